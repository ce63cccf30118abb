"""A workbook, or some CSV files, as named sheets that are read only when wanted."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct, structs

from supperclub.packs.cell_grid import Grid
from supperclub.packs.cells import fold
from supperclub.packs.csv_files import read_csv
from supperclub.packs.pack_files import File
from supperclub.packs.workbook_reader import Workbook

# Google Sheets downloads a tab as "Workbook - Tab.csv", and browsers number a second download.
_CSV_NAME = re.compile(r"(?:.* - )?(.*?)(?: ?\(\d+\))?\.csv", re.IGNORECASE | re.DOTALL)
# Numbers exports each table as "Sheet-Table". The half that nobody renamed is "Table 1" or
# "Sheet 1", in the computer's language.
_UNNAMED = r"(?:[^\W\d]+ |[^\W\da-zA-Z]+)\d+"
_NUMBERS_NAME = re.compile(rf"(.+?) ?- ?(?:{_UNNAMED}|\1)|{_UNNAMED} ?- ?(.+)", re.IGNORECASE)
_LONGEST_NAME = 100


class Sheet(Struct, frozen=True):
    name: str
    grids: Callable[[], list[Grid]]
    """A CSV file has one for each separator: the right one is that which reveals the headers."""
    file: File
    tab: str = ""
    """Its name in a workbook, as it is there."""


def open_sheets(files: Sequence[File]) -> list[Sheet]:
    sheets = [sheet for file in files for sheet in _sheets_in(file)]
    names = {fold(sheet.name) for sheet in sheets}
    return [structs.replace(sheet, name=_own_name(sheet.name, names)) for sheet in sheets]


def _own_name(name: str, taken: set[str]) -> str:
    """Without what Numbers adds, unless that leaves another sheet's name."""
    found = _NUMBERS_NAME.fullmatch(name) if len(name) <= _LONGEST_NAME else None
    short = (found[1] or found[2]) if found else name
    return name if fold(short) in taken else short


def _sheets_in(file: File) -> list[Sheet]:
    if named := _CSV_NAME.fullmatch(file.name):
        return [Sheet(named[1], partial(read_csv, file.name, file.data), file)]
    workbook = Workbook(file.name, file.data)
    return [Sheet(name, partial(workbook.read, name), file, name) for name in workbook.sheet_names]
