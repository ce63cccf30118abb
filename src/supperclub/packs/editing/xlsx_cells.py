"""New values, and new sheets, in an .xlsx workbook."""

from itertools import count
from pathlib import PurePosixPath
from xml.dom.minidom import Element

from supperclub.packs.cell_grid import column_letters, column_place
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
from supperclub.packs.workbook_reader import Workbook

_TYPES = "[Content_Types].xml"
_SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"


def set_xlsx_cells(data: bytes, sheet: str, cells: Cells) -> bytes:
    """Adds the sheet if there is none of that name."""
    if sheet not in Workbook("", data).sheet_names:
        data = _with_empty_sheet(data, sheet)
    workbook = Workbook("", data)
    path, book_path = workbook.path_of_sheet(sheet), workbook.path_of("workbook.xml")
    document, book = parse(data, path), parse(data, book_path)
    (body,) = named(document, "sheetData")
    rows = _numbered(named(body, "row"))
    for (row, place), value in sorted(cells.items()):
        if row not in rows:
            rows[row] = add_child(body, "row", _next_after(rows, row))
            rows[row].setAttribute("r", str(row + 1))
        _write(_cell(rows[row], row, place), value)
    for extent in named(document, "dimension"):  # It is optional, and may now be too small.
        extent.parentNode.removeChild(extent)  # type: ignore[union-attr]
    for settings in named(book, "calcPr"):
        # Excel recalculates what an older version saved, and so what depends on the new values.
        drop_attributes(settings, "calcId")
    return with_members(data, {path: written(document), book_path: written(book)})


def _numbered(elements: list[Element]) -> dict[int, Element]:
    """Rows or cells, from 0. One that does not give its place follows the one before."""
    found, place = {}, -1
    for element in elements:
        reference = element.getAttribute("r")
        letters = reference.rstrip("0123456789")
        place = column_place(letters) if letters else int(reference or place + 2) - 1
        found[place] = element
    return found


def _next_after(elements: dict[int, Element], place: int) -> Element | None:
    return next((elements[later] for later in sorted(elements) if later > place), None)


def _cell(element: Element, row: int, place: int) -> Element:
    cells = _numbered(named(element, "c"))
    if place not in cells:
        cells[place] = add_child(element, "c", _next_after(cells, place))
        cells[place].setAttribute("r", f"{column_letters(place)}{row + 1}")
        drop_attributes(element, "spans")
    return cells[place]


def _write(cell: Element, value: Value) -> None:
    """Text goes in the cell itself, where it is never taken for a formula."""
    cell.childNodes.clear()
    drop_attributes(cell, "t")
    if isinstance(value, int):
        add_child(cell, "v", text=str(value))
    elif value:
        cell.setAttribute("t", "inlineStr")
        add_child(add_child(cell, "is"), "t", text=value)


def _with_empty_sheet(data: bytes, name: str) -> bytes:
    workbook = Workbook("", data)
    book_path, links_path = workbook.path_of("workbook.xml"), workbook.path_of("workbook.xml.rels")
    book, links, types = (parse(data, path) for path in (book_path, links_path, _TYPES))
    number = next(n for n in count(1) if not workbook.path_of(f"sheet{n}.xml"))
    target = f"worksheets/sheet{number}.xml"
    path = str(PurePosixPath(book_path).parent / target)
    sheets, relations = named(book, "sheet"), named(links, "Relationship")
    taken = {each.getAttribute("Id") for each in relations}
    link_id = next(f"rId{n}" for n in count(1) if f"rId{n}" not in taken)
    sheet_type = next(
        kind for each in relations if (kind := each.getAttribute("Type")).endswith("/worksheet")
    )
    sheet_id = 1 + max(int(each.getAttribute("sheetId")) for each in sheets)
    entry = {"name": name, "sheetId": str(sheet_id), "r:id": link_id}
    _list(
        named(book, "sheets")[0],
        "sheet",
        entry | {"xmlns:r": sheet_type.removesuffix("/worksheet")},
    )
    _list(
        named(links, "Relationships")[0],
        "Relationship",
        {"Id": link_id, "Type": sheet_type, "Target": target},
    )
    _list(
        named(types, "Types")[0], "Override", {"PartName": f"/{path}", "ContentType": _SHEET_TYPE}
    )
    empty = f'<worksheet xmlns="{sheets[0].namespaceURI}"><sheetData/></worksheet>'
    listings = {book_path: book, links_path: links, _TYPES: types}
    return with_members(
        data, {path: empty.encode()} | {at: written(each) for at, each in listings.items()}
    )


def _list(parent: Element, name: str, attributes: dict[str, str]) -> None:
    entry = add_child(parent, name)
    for attribute, value in attributes.items():
        entry.setAttribute(attribute, value)
