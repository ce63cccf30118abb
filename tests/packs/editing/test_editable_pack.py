"""Each form of a pack gets its new values, and keeps all else."""

import io
from zipfile import ZipFile

import pytest
from PIL import Image
from python_calamine import CalamineWorkbook

from supperclub.games.base.tuning import Change
from supperclub.packs.editing.editable_pack import EditablePack
from supperclub.packs.pack_files import File
from supperclub.packs.reader import PackReader
from tests.packs.samples import (
    FRENZY,
    OdsCell,
    as_csv,
    as_ods,
    as_workbook,
    read,
    seaside,
    with_cell,
)

POINTS = Change("dishes", "Cockles", "points", 1, 7)
NO_ALLERGY = Change("characters", "Seal", "allergy", "egg", "")
BONUS = Change("characters", "Gull", "bonus", 0, 2)
BONUS_FOR = Change("characters", "Gull", "bonus for", "", "fish")
NEW_COLUMN = Change("characters", "Otter", "ability", "", "when you buy a dish, you gain $1")
BUILT_IN = Change("risks", "Surprise Ang Pow", "amount", 5, 2)


def editable(files):
    reader = PackReader(files, built_in=FRENZY.cards)
    FRENZY.read_pack(reader)
    return EditablePack(files, reader.tables)


def zipped(files, **others):
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in {**{f"cards/{f.name}": f.data for f in files}, **others}.items():
            archive.writestr(name, content)
    return [File("cards.zip", data.getvalue())]


def members(file):
    with ZipFile(io.BytesIO(file.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


FORMS = {
    "csv": as_csv,
    "semicolons": lambda tables: as_csv(tables, "utf-8-sig", "Menu - {}.csv", delimiter=";"),
    "xlsx": as_workbook,
    "xlsx, not in the corner": lambda tables: as_workbook(tables, at=(3, 2)),
    "ods": as_ods,
    "zipped csv": lambda tables: zipped(as_csv(tables)),
    "zipped xlsx": lambda tables: zipped(as_workbook(tables)),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_is_read_back_with_the_changes_and_no_others(form):
    files = FORMS[form](seaside())
    changes = [POINTS, NO_ALLERGY, BONUS, BONUS_FOR, NEW_COLUMN, BUILT_IN]
    expected = read(files)
    for edit in (POINTS,), (NO_ALLERGY,), (BONUS, BONUS_FOR), (NEW_COLUMN,), (BUILT_IN,):
        expected = FRENZY.tuning.edited(expected, edit)
    edited = editable(files).edited(changes)
    assert read(edited) == expected != read(files)
    added = ["risks.csv"] if form in ("csv", "semicolons") else []
    assert [file.name for file in edited] == [file.name for file in files] + added


def test_a_csv_file_changes_in_one_line_only():
    lines = ["\ufeffOur menu;;\r\n", "Notes;Points;NAME;price;cuisine;spice\r\n"]
    lines += [f'"two\nlines; really";1; Dish {n};$2;Thai;0\n' for n in range(8)]
    files = [File("dishes.csv", "".join(lines).encode())]
    (edited,) = editable(files).edited([Change("dishes", "Dish 3", "points", 1, 4)])
    lines[5] = '"two\nlines; really";4;Dish 3;$2;Thai;0\n'
    assert edited.data.decode() == "".join(lines)


def test_a_workbook_keeps_its_pictures_formulas_and_other_sheets():
    Image.new("RGB", (2, 2)).save(picture := io.BytesIO(), "PNG")

    def decorate(workbook):
        dishes = workbook.get_worksheet_by_name("dishes")
        dishes.write_column(0, 6, ["my notes", "too salty"])
        dishes.write_formula(2, 6, "=C3*2", None, 6)
        dishes.insert_image("J2", "logo.png", {"image_data": picture})
        workbook.add_worksheet("ideas").write("A1", "More fish")

    files = as_workbook(seaside(), then=decorate)
    (edited,) = editable(files).edited([POINTS])
    old, new = members(files[0]), members(edited)
    assert list(new) == list(old)
    changed = {name for name in old if old[name] != new[name]}
    assert changed == {"xl/worksheets/sheet1.xml", "xl/workbook.xml"}
    assert b"<f>C3*2</f>" in new["xl/worksheets/sheet1.xml"]
    rows = CalamineWorkbook.from_filelike(io.BytesIO(edited.data)).get_sheet_by_index(0).to_python()
    assert [row[6] for row in rows[:3]] == ["my notes", "too salty", 6]


def test_a_zip_keeps_its_other_files():
    files = zipped(as_csv(seaside()), **{"art/read me.txt": b"Ours"})
    (edited,) = editable(files).edited([POINTS, BUILT_IN])
    assert members(edited)["art/read me.txt"] == b"Ours"
    assert members(edited).keys() - members(files[0]).keys() == {"cards/risks.csv"}


def test_one_of_a_run_of_equal_cells_changes_alone():
    run = 'table:number-columns-repeated="3" office:value-type="float" office:value="1"'
    tables = seaside()
    tables["dishes"][9] = ["Rock", "English", OdsCell(f"<table:table-cell {run}/>")]
    edited = editable(as_ods(tables)).edited([Change("dishes", "Rock", "points", 1, 3)])
    rock = read(edited).dish["Rock"]
    assert (rock.price, rock.points, rock.spice) == (1, 3, 1)


def test_text_that_looks_like_a_formula_stays_text():
    change = Change("characters", "Gull", "cuisine", "English", "=1+1")
    for files in as_csv(seaside()), as_workbook(seaside()):
        assert read(editable(files).edited([change])).character["Gull"].cuisine == "=1+1"
    assert b"'=1+1" in editable(as_csv(seaside())).edited([change])[1].data


def test_formulas_and_merged_cells_are_fixed():
    def decorate(workbook):
        workbook.get_worksheet_by_name("dishes").write_formula("D2", "=C2-2", None, 4)
        workbook.get_worksheet_by_name("characters").merge_range("B4:B5", 4)

    files = as_workbook(with_cell(seaside(), "characters", 5, "spice", ""), then=decorate)
    assert set(editable(files).fixed_cells()) == {
        ("dishes", "caldeirada", None),
        ("characters", "crab", "spice"),
        ("characters", "puffin", "spice"),
    }
