"""What calamine leaves out of a sheet: which cells are merged, and which are formulas.

It gives merged cells, and formulas with no result, as empty cells, which would quietly take their
defaults.
"""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse

from msgspec import Struct

from supperclub.packs.cell_grid import Merge, column_place, out_of_bounds
from supperclub.packs.cells import FAILED, UNCALCULATED
from supperclub.packs.limits import LAST_COLUMN, LAST_ROW

_REFERENCE = re.compile(r"([A-Z]{1,3})(\d{1,9})")
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


class Markup(Struct):
    """Rows and columns count from 0."""

    merges: list[Merge] = []
    faults: dict[tuple[int, int], str] = {}
    """What to read in place of each formula that has no usable result."""
    formulas: set[tuple[int, int]] = set()


def xlsx_markup(xml: bytes, uncalculated: bool) -> Markup:
    """A script that writes a workbook leaves each result out, or else gives it as 0 and marks the
    workbook as `uncalculated`."""
    markup, row, place = Markup(), -1, -1
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        match event, element.tag.rpartition("}")[2]:
            case "start", "row":
                row, place = int(element.get("r", row + 2)) - 1, -1
            case "end", "c":
                row, place = _cell_at(at) if (at := element.get("r")) else (row, place + 1)
                if len(element):
                    _check_bounds(row, place)
                    if element.find("{*}f") is not None:
                        markup.formulas.add((row, place))
                    if fault := _xlsx_fault(element, uncalculated):
                        markup.faults[row, place] = fault
                element.clear()
            case "end", "row":
                element.clear()
            case "end", "mergeCell":
                first, _, last = element.get("ref", "").partition(":")
                (top, left), (bottom, right) = _cell_at(first), _cell_at(last or first)
                markup.merges.append(Merge(range(top, bottom + 1), range(left, right + 1)))
    return markup


def _xlsx_fault(cell: Element, uncalculated: bool) -> str | None:
    kind, result = cell.get("t", "n"), cell.findtext("{*}v")
    if kind == "e":
        return result or FAILED
    if cell.find("{*}f") is None or kind == "inlineStr":
        return None
    if result is None or (kind == "n" and (not result or (uncalculated and result == "0"))):
        return UNCALCULATED
    return None


def _cell_at(reference: str) -> tuple[int, int]:
    if not (found := _REFERENCE.fullmatch(reference)):
        raise ValueError(f"{reference!r} is not a cell")
    return int(found[2]) - 1, column_place(found[1])


def ods_markup(xml: bytes, sheet: str) -> Markup:
    markup, row = Markup(), 0
    for element in _ods_rows(xml, sheet):
        rows, place = range(row, row + _count(element, "rows-repeated")), 0
        for cell in element:
            places = range(place, place + _count(cell, "columns-repeated"))
            if len(cell) or f"{_TABLE}formula" in cell.attrib:
                _check_bounds(rows.stop - 1, places.stop - 1)
                if f"{_TABLE}formula" in cell.attrib:
                    markup.formulas |= {(each, other) for each in rows for other in places}
                if fault := _ods_fault(cell):
                    markup.faults |= {(each, other): fault for each in rows for other in places}
            height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if height * width > 1:
                markup.merges.append(Merge(range(row, row + height), range(place, place + width)))
            place = places.stop
        row = rows.stop
    return markup


def _ods_rows(xml: bytes, sheet: str) -> Iterator[Element]:
    """One file holds every sheet."""
    name = None
    for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
        if event == "start" and element.tag == f"{_TABLE}table":
            name = element.get(f"{_TABLE}name")
        elif event == "end" and element.tag == f"{_TABLE}table-row":
            if name == sheet:
                yield element
            element.clear()


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _ods_fault(cell: Element) -> str | None:
    if cell.get(f"{_CALC}value-type") == "error":
        return cell.findtext("{*}p") or FAILED
    has_result = len(cell) or any(name.startswith(_OFFICE) for name in cell.attrib)
    return None if has_result else UNCALCULATED


def _check_bounds(row: int, place: int) -> None:
    """calamine makes room for every cell up to the furthest, so one stray cell costs dear."""
    if row >= LAST_ROW or place >= LAST_COLUMN:
        raise out_of_bounds(row + 1, place)
