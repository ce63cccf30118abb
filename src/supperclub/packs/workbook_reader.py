"""Reading a workbook, having first made sure that it is of a size to read."""

import io
import zlib
from pathlib import PurePosixPath
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook

from supperclub.packs.cell_grid import Grid, fill_merges, make_grid
from supperclub.packs.limits import MAX_UNPACKED_BYTES, megabytes
from supperclub.packs.merges_and_formulas import Markup, ods_markup, xlsx_markup
from supperclub.packs.problems import PackError, refusal

_BAD_ZIP = (BadZipFile, EOFError, RuntimeError, UnicodeError, zlib.error)
_DAMAGED = (*_BAD_ZIP, CalamineError, ElementTree.ParseError, LookupError)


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
        self.is_ods = "content.xml" in self._archive.namelist()

    def read(self, sheet: str) -> list[Grid]:
        try:
            markup = self.markup_of(sheet)
            cells = self._book.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
            rows = [[_as_text(cell) for cell in row] for row in cells]
            for (row, place), fault in markup.faults.items():
                rows += [[] for _ in range(len(rows), row + 1)]
                rows[row] += [""] * (place + 1 - len(rows[row]))
                rows[row][place] = fault
            grid = make_grid(rows)
            fill_merges(grid, markup.merges)
        except PackError:
            raise
        except (*_DAMAGED, ValueError):
            raise self._unreadable from None
        return [grid]

    def markup_of(self, sheet: str) -> Markup:
        if self.is_ods:
            return ods_markup(self._archive.read("content.xml"), sheet)
        settings = self._entries("workbook.xml", "calcPr")
        uncalculated = any(each.get("fullCalcOnLoad") in ("1", "true") for each in settings)
        return xlsx_markup(self._part(self.path_of_sheet(sheet)), uncalculated)

    def path_of_sheet(self, sheet: str) -> str:
        ids = {
            value
            for entry in self._entries("workbook.xml", "sheet")
            for key, value in entry.items()
            if entry.get("name") == sheet and key.endswith("}id")
        }
        links = self._entries("workbook.xml.rels", "Relationship")
        targets = [link.get("Target", "") for link in links if link.get("Id") in ids]
        return self.path_of(targets[0])

    def _entries(self, part: str, tag: str) -> list[dict[str, str]]:
        xml = self._part(self.path_of(part))
        found = ElementTree.fromstring(xml).findall(f".//{{*}}{tag}") if xml else []
        return [element.attrib for element in found]

    def path_of(self, part: str) -> str:
        """In the archive, or nothing if no file there has that last name."""
        name = "/" + PurePosixPath(part).name
        return next((each for each in self._archive.namelist() if each.endswith(name)), "")

    def _part(self, path: str) -> bytes:
        return self._archive.read(path) if path else b""


def _as_text(cell: object) -> str:
    """calamine gives every number as a float, of which a spreadsheet shows 15 digits."""
    return f"{cell + 0:.15g}" if isinstance(cell, float) else str(cell)
