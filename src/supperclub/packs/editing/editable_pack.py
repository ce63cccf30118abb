"""A designer's files, with the place of each card's cells in them."""

import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Protocol
from zipfile import ZipFile

from msgspec import structs

from supperclub.packs.cells import fold
from supperclub.packs.csv_files import SEPARATORS, write_csv
from supperclub.packs.editing.csv_cells import set_csv_cells
from supperclub.packs.editing.ods_cells import set_ods_cells
from supperclub.packs.editing.parts import Cells, with_members
from supperclub.packs.editing.xlsx_cells import set_xlsx_cells
from supperclub.packs.export_tables import Table, Value
from supperclub.packs.headers import HeaderLayout
from supperclub.packs.pack_files import File, PackFiles
from supperclub.packs.sheets import open_sheets
from supperclub.packs.workbook_reader import Workbook

_NAME = "name"


class NewValue(Protocol):
    @property
    def table(self) -> str: ...
    @property
    def card(self) -> str: ...
    @property
    def column(self) -> str: ...
    @property
    def new(self) -> Value: ...


class EditablePack:
    def __init__(self, files: Sequence[File], tables: Mapping[str, Table]) -> None:
        """The files must pass. `tables` is what was read from them, or from the built-in pack."""
        self._files, self._tables = files, tables
        self._spreadsheets = PackFiles(files).spreadsheets()
        self._sheets = {fold(sheet.name): sheet for sheet in open_sheets(self._spreadsheets)}

    def has(self, table: str) -> bool:
        return table in self._sheets

    def fixed_cells(self) -> Iterator[tuple[str, str, str | None]]:
        """By table, card and column: merged cells, which other cards share, and formulas. A number
        that is a formula fixes its whole card (column None), since it may depend on the others."""
        for name, table in self._tables.items():
            if self.has(name) and not _is_csv((sheet := self._sheets[name]).file):
                markup = Workbook(sheet.file.name, sheet.file.data).markup_of(sheet.tab)
                layout = self._layout(name)
                numbers = {each.title for each in table.columns if each.is_number}
                for card, row in _rows(layout).items():
                    for column, place in layout.places.items():
                        if (row, place) in markup.formulas:
                            yield name, card, None if column in numbers else column
                        elif any(row in it.rows and place in it.places for it in markup.merges):
                            yield name, card, column

    def edited(self, changes: Iterable[NewValue]) -> list[File]:
        """The same files, and one more for each changed table that a set of CSV files lacks."""
        by_table = defaultdict(list)
        for change in changes:
            by_table[change.table].append(change)
        data = {file: file.data for file in self._spreadsheets}
        workbook = next((file for file in data if not _is_csv(file)), None)
        added = {}
        for name, its_changes in by_table.items():
            if self.has(name):
                file = self._sheets[name].file
                data[file] = self._with_cells(data[file], name, its_changes)
            elif workbook:
                whole = _all_cells(_with_values(self._tables[name], its_changes))
                data[workbook] = _set_workbook_cells(data[workbook], name, whole)
            else:
                added[f"{name}.csv"] = write_csv(_with_values(self._tables[name], its_changes))
        files = [_replaced(file, data, added) for file in self._files]
        return files + [File(*each) for each in added.items()]

    def _layout(self, table: str) -> HeaderLayout:
        return HeaderLayout(table, self._sheets[table].grids(), self._tables[table].columns)

    def _with_cells(self, data: bytes, table: str, changes: list[NewValue]) -> bytes:
        sheet, layout = self._sheets[table], self._layout(table)
        rows, places, width = _rows(layout), layout.places, layout.width
        cells: dict[tuple[int, int], Value] = {}
        for change in changes:
            if change.column not in places:
                places[change.column], width = width, width + 1
                cells[layout.header_row - 1, places[change.column]] = change.column
            cells[rows[fold(change.card)], places[change.column]] = change.new
        if _is_csv(sheet.file):
            return set_csv_cells(data, SEPARATORS[layout.grid_number], cells)
        return _set_workbook_cells(data, sheet.tab, cells)


def _is_csv(file: File) -> bool:
    return file.name.lower().endswith(".csv")


def _rows(layout: HeaderLayout) -> dict[str, int]:
    """By each card's folded name, counting from 0."""
    return {
        fold(text): number - 1
        for number, cells in layout.rows()
        for column, text in cells
        if column.title == _NAME
    }


def _set_workbook_cells(data: bytes, sheet: str, cells: Cells) -> bytes:
    set_cells = set_ods_cells if Workbook("", data).is_ods else set_xlsx_cells
    return set_cells(data, sheet, cells)


def _with_values(table: Table, changes: list[NewValue]) -> Table:
    titles = [column.title for column in table.columns]
    new = {(change.card, change.column): change.new for change in changes}
    rows = [
        [
            new.get((str(row[titles.index(_NAME)]), at), old)
            for at, old in zip(titles, row, strict=True)
        ]
        for row in table.rows
    ]
    return structs.replace(table, rows=rows)


def _all_cells(table: Table) -> Cells:
    rows: list[Sequence[Value]] = [[column.title for column in table.columns], *table.rows]
    return {(row, at): value for row, cells in enumerate(rows) for at, value in enumerate(cells)}


def _replaced(file: File, data: Mapping[File, bytes], added: dict[str, bytes]) -> File:
    """`data` knows a file by its last name and old content. A zip takes what is in `added`."""
    path = PurePosixPath(file.name)
    if path.suffix.lower() != ".zip":
        return File(file.name, data.get(File(path.name, file.data), file.data))
    names, members = {each.name for each in data}, {}
    with ZipFile(io.BytesIO(file.data)) as archive:
        for member in archive.namelist():
            if (inside := PurePosixPath(member)).name in names:
                old = File(inside.name, archive.read(member))
                members[member] = data.get(old, old.data)
                members |= {str(inside.with_name(name)): added.pop(name) for name in [*added]}
    return File(file.name, with_members(file.data, members))
