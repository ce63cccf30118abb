"""Reading a workbook, having first made sure that it is of a size to read."""

import io
import re
import zlib
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook

from supperclub.packs.grid import Grid, column_place, make_grid, out_of_bounds
from supperclub.packs.limits import LAST_COLUMN, LAST_ROW, MAX_UNPACKED_BYTES, megabytes
from supperclub.packs.problems import refusal

_DAMAGED = (BadZipFile, CalamineError, ElementTree.ParseError, EOFError, RuntimeError, zlib.error)
_FILLED_CELL = re.compile(rb"""[<:]c\s[^<>]*?\br=["']([A-Z]{1,3})(\d{1,9})[^<>]*(?<!/)><(?!/)""")


class Workbook:
    def __init__(self, name: str, data: bytes) -> None:
        self._unreadable = refusal(
            f"{name} is not a workbook that can be read. Save it as .xlsx, with no password."
        )
        try:
            self._archive = ZipFile(io.BytesIO(data))
            if sum(part.file_size for part in self._archive.infolist()) > MAX_UNPACKED_BYTES:
                raise refusal(f"{name} unpacks to over {megabytes(MAX_UNPACKED_BYTES)}.")
            self._book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        except _DAMAGED:
            raise self._unreadable from None
        self.sheet_names = self._book.sheet_names

    def read(self, sheet: str) -> list[Grid]:
        try:
            self._check_bounds(sheet)
            rows = self._book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
        except _DAMAGED:
            raise self._unreadable from None
        return [make_grid([_as_text(cell) for cell in row] for row in rows)]

    def _check_bounds(self, sheet: str) -> None:
        """calamine makes room for every cell up to the furthest, so one stray cell costs dear."""
        for letters, digits in _FILLED_CELL.findall(self._xml_of(sheet)):
            row, place = int(digits), column_place(letters.decode())
            if row > LAST_ROW or place >= LAST_COLUMN:
                raise out_of_bounds(row, place)

    def _xml_of(self, sheet: str) -> bytes:
        """Nothing, unless it is an .xlsx file."""
        ids = {
            value
            for entry in self._entries("workbook.xml", "sheet")
            for key, value in entry.items()
            if entry.get("name") == sheet and key.endswith("}id")
        }
        links = self._entries("workbook.xml.rels", "Relationship")
        targets = [link.get("Target", "") for link in links if link.get("Id") in ids]
        return self._part(targets[0]) if targets else b""

    def _entries(self, part: str, tag: str) -> list[dict[str, str]]:
        xml = self._part(part)
        found = ElementTree.fromstring(xml).findall(f".//{{*}}{tag}") if xml else []
        return [element.attrib for element in found]

    def _part(self, path: str) -> bytes:
        name = "/" + PurePosixPath(path).name
        found = [each for each in self._archive.namelist() if each.endswith(name)]
        return self._archive.read(found[0]) if found else b""


def _as_text(cell: object) -> str:
    """calamine gives every number as a float."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
