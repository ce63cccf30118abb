"""New values, and new sheets, in an .ods workbook."""

from typing import cast
from xml.dom.minidom import Document, Element

from supperclub.packs.editing.parts import (
    Cells,
    add_child,
    drop_attributes,
    named,
    parse,
    with_members,
    written,
)
from supperclub.packs.export_tables import Value

_CONTENT = "content.xml"
_ROWS, _COLUMNS = "table:number-rows-repeated", "table:number-columns-repeated"
_VALUE = ("office:value", "office:string-value", "office:currency")
_TYPE = ("office:value-type", "calcext:value-type")


def set_ods_cells(data: bytes, sheet: str, cells: Cells) -> bytes:
    """Adds the sheet if there is none of that name."""
    document = parse(data, _CONTENT)
    table = _table(document, sheet)
    for (row, place), value in sorted(cells.items()):
        line = _single(table, named(table, "table-row"), row, "table-row", _ROWS)
        in_line = [each for each in line.childNodes if isinstance(each, Element)]
        _write(_single(line, in_line, place, "table-cell", _COLUMNS), value)
    return with_members(data, {_CONTENT: written(document)})


def _table(document: Document, name: str) -> Element:
    tables = named(document, "table")
    for table in tables:
        if table.getAttribute("table:name") == name:
            return table
    parent, after_last = cast(
        "tuple[Element, Element]", (tables[-1].parentNode, tables[-1].nextSibling)
    )
    table = add_child(parent, "table:table", after_last)
    table.setAttribute("table:name", name)
    add_child(table, "table:table-column")
    return table


def _single(parent: Element, runs: list[Element], place: int, tag: str, repeats: str) -> Element:
    """The row or cell at that place, split off from any run of equal ones, or else added."""
    for run in runs:
        length = int(run.getAttribute(repeats) or 1)
        if place < length:
            _repeat(run, place, repeats, before=run)
            _repeat(run, length - place - 1, repeats, before=cast("Element", run.nextSibling))
            drop_attributes(run, repeats)
            return run
        place -= length
    added = [add_child(parent, f"table:{tag}") for _ in range(place + 1)]
    return added[-1]


def _repeat(run: Element, times: int, repeats: str, before: Element | None) -> None:
    if times:
        twin = cast("Element", run.cloneNode(deep=True))
        twin.setAttribute(repeats, str(times))
        cast("Element", run.parentNode).insertBefore(twin, before)


def _write(cell: Element, value: Value) -> None:
    """A comment on the cell stays, and so does a number's currency."""
    for line in [each for each in cell.childNodes if each.nodeName == "text:p"]:
        cell.removeChild(line)
    if not (isinstance(value, int) and cell.hasAttribute("office:value")):
        drop_attributes(cell, *_VALUE, *_TYPE)
    if value != "":
        add_child(cell, "text:p", text=str(value))
        if not cell.hasAttribute("office:value-type"):
            cell.setAttribute("office:value-type", "float" if isinstance(value, int) else "string")
    if isinstance(value, int):
        cell.setAttribute("office:value", str(value))
