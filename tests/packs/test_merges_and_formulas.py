"""Merged cells, and formulas with no result, in both kinds of workbook."""

import io
import re
from zipfile import ZipFile

import pytest

from supperclub.packs.pack_files import File
from tests.packs.samples import (
    OdsCell,
    as_csv,
    as_ods,
    as_workbook,
    errors_in,
    read,
    remarks_on,
    seaside,
    with_cell,
)

NO_RESULT = "this cell’s formula has no saved result."
FAILED = "this cell’s formula has failed"


def merged(tables, *ranges, sheet="dishes"):
    listed = "".join(f'<mergeCell ref="{each}"/>' for each in ranges)
    return edited(tables, sheet, "</sheetData>", f"</sheetData><mergeCells>{listed}</mergeCells>")


def edited(tables, sheet, pattern, replacement):
    """A workbook with one change to a sheet's XML."""
    part, file = f"xl/worksheets/sheet{[*tables].index(sheet) + 1}.xml", io.BytesIO()
    with ZipFile(io.BytesIO(as_workbook(tables)[0].data)) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            xml = old.read(name).decode()
            if name == part:
                xml, changes = re.subn(pattern, replacement, xml)
                assert changes == 1
            new.writestr(name, xml)
    return [File("cards.xlsx", file.getvalue())]


def test_a_cell_merged_down_belongs_to_each_of_its_rows_whatever_it_covers():
    tables = with_cell(seaside(), "dishes", 2, "contains", "pork")
    dishes = read(merged(tables, "F2:F4")).dishes
    assert [dish.contains for dish in dishes[:4]] == [("pork",)] * 3 + [("fish", "dairy")]


def test_a_cell_merged_across_belongs_to_each_of_its_columns():
    stew = read(merged(with_cell(seaside(), "dishes", 2, "points", ""), "C2:D2")).dishes[0]
    assert (stew.price, stew.points) == (6, 6)


def test_merging_that_only_makes_room_changes_nothing():
    tables = seaside()
    heading, first, *rest = ([*row[:5], "", row[5]] for row in tables["dishes"])
    tables["dishes"] = [["Seaside"], heading, [], first, [], *rest]
    tall = [f"{column}{row}:{column}{row + 1}" for column in "ABCDG" for row in (2, 4)]
    files = merged(tables, "A1:XFD1", "E2:F3", "E4:F5", "J1048570:K1048576", *tall)
    assert read(files) == read(as_csv(seaside()))
    assert remarks_on(files, "warnings") == []


def test_merged_cells_that_overlap_are_a_damaged_workbook():
    (error,) = errors_in(merged(seaside(), "A1:F9", "A1:F9"))
    assert error.startswith("dishes: cards.xlsx is not a workbook that can be read")


def test_an_opendocument_cell_merged_down_belongs_to_each_of_its_rows():
    pork = (
        '<table:table-cell office:value-type="string" table:number-rows-spanned="2">'
        "<text:p>pork</text:p></table:table-cell>"
    )
    tables = with_cell(seaside(), "dishes", 2, "contains", OdsCell(pork))
    with_cell(tables, "dishes", 3, "contains", OdsCell("<table:covered-table-cell/>"))
    dishes = read(as_ods(tables)).dishes
    assert [dish.contains for dish in dishes[:3]] == [("pork",), ("pork",), ()]


def with_bonus(cell):
    return edited(seaside(), "characters", r'<c r="E5">.*?</c>', cell)


@pytest.mark.parametrize(
    ("cell", "said"),
    [
        ('<c r="E5"><f>1+1</f></c>', NO_RESULT),
        ('<c r="E5"><f>1+1</f><v/></c>', NO_RESULT),
        ('<c r="E5"><f>1+1</f><v>0</v></c>', NO_RESULT),
        ('<c r="E5" t="str"><f>A1</f></c>', NO_RESULT),
        ('<c r="E5" t="e"><f t="array" ref="E5">A1</f><v>#CALC!</v></c>', FAILED),
        ('<c t="e" r="E5"><f t="shared" si="0"/><v>#N/A</v></c>', FAILED),
        ('<c r="D5"/><c t="e"><v>#REF!</v></c>', FAILED),
    ],
)
def test_a_formula_with_no_usable_result_is_named(cell, said):
    (error,) = errors_in(with_bonus(cell))
    assert error.startswith(f"characters, row 5, bonus: {said}")


def test_a_formula_with_no_result_is_named_in_a_row_that_has_nothing_else():
    row = '<row r="12"><c r="C12"><f>1+1</f></c></row></sheetData>'
    errors = errors_in(edited(seaside(), "dishes", "</sheetData>", row))
    assert any(error.startswith(f"dishes, row 12, price: {NO_RESULT}") for error in errors)


def test_a_formula_may_give_empty_text_or_once_calculated_0():
    assert read(with_bonus('<c r="E5" t="str"><f>""</f><v></v></c>')).characters[3].bonus == 0

    def calculated(workbook):
        workbook.calc_on_load = False
        workbook.get_worksheet_by_name("dishes").write_formula("E2", "=1-1", None, 0)

    assert read(as_workbook(seaside(), then=calculated)).dishes[0].spice == 0


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("/>", NO_RESULT),
        (
            ' office:value-type="string" office:string-value="" calcext:value-type="error">'
            "<text:p>#DIV/0!</text:p></table:table-cell>",
            FAILED,
        ),
    ],
)
def test_an_opendocument_formula_with_no_usable_result_is_named(rest, said):
    cell = OdsCell(f'<table:table-cell table:formula="of:=1/0"{rest}')
    (error,) = errors_in(as_ods(with_cell(seaside(), "characters", 5, "bonus", cell)))
    assert error.startswith(f"characters, row 5, bonus: {said}")
