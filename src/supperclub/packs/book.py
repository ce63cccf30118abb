"""A pack's tables, read into a game's own Structs, with every problem collected on the way."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct, inspect

from supperclub.engine.errors import did_you_mean
from supperclub.packs.cells import BadCell, fold, is_blank, read_cell
from supperclub.packs.problems import PackError, Problem
from supperclub.packs.sheets import Grid, Sheet, open_sheets

MAX_ROWS = 2000

CardT = TypeVar("CardT", bound=Struct, covariant=True)


@dataclass(frozen=True)
class Row(Generic[CardT]):
    sheet: str
    number: int
    card: CardT


class _RuleRow(Struct):
    option: str
    value: str


class Book:
    """A game's `read_pack` asks for each table, adds its own checks, and calls `close`."""

    def __init__(self, path: Path, built_in: Path | None = None) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.notices: list[Problem] = []
        self._unread = open_sheets(path)
        self._sheet_count = len(self._unread)
        self._built_in = built_in
        self._tables: list[str] = []

    def table(self, name: str, card_type: type[CardT]) -> list[Row[CardT]]:
        """The table's sound rows. Each field is a column, optional if the field has a default."""
        sheet = self._take_sheet(name)
        if sheet is None:
            return []
        fields = {_column(field): field for field in _fields(card_type)}
        grid, header = _find_header(sheet, fields)
        if len(grid) > header + 1 + MAX_ROWS and any(map(any, grid[header + 1 + MAX_ROWS :])):
            self.refuse(f"there are over {MAX_ROWS} rows.", name)
            return []
        places = self._place_columns(name, grid[header] if grid else [], fields)
        if places is None:
            return []
        rows = []
        for number, cells in enumerate(grid[header + 1 :], start=header + 2):
            texts = {column: "".join(cells[place : place + 1]) for column, place in places.items()}
            if any(texts.values()) and (values := self._read_row(name, number, texts, fields)):
                rows.append(Row(name, number, card_type(**values)))
        return rows

    def rules(self, options_type: type[Struct]) -> dict[str, Any]:
        """The `rules` table: this pack's defaults for the table options."""
        fields = {fold(field.name): field for field in _fields(options_type)}
        rules = {}
        rows = self.table("rules", _RuleRow)
        self.refuse_repeats(rows, "option")
        for row in rows:
            if field := fields.get(fold(row.card.option)):
                try:
                    rules[field.name] = read_cell(row.card.value, field.type)
                except BadCell as error:
                    self.refuse(str(error), row, "value")
            else:
                near = did_you_mean(row.card.option, options_type.__struct_fields__)
                self.refuse(f"there is no option “{row.card.option}”.{near}", row, "option")
        return rules

    def refuse_repeats(self, rows: Iterable[Row[Struct]], column: str = "name") -> None:
        first_seen: dict[str, Row[Struct]] = {}
        for row in rows:
            name = str(getattr(row.card, column))
            first = first_seen.setdefault(fold(name), row)
            if first is not row:
                where = "" if first.sheet == row.sheet else f"{first.sheet}, "
                name = getattr(first.card, column)
                self.refuse(f"“{name}” is also in {where}row {first.number}.", row, column)

    def look_up(self, name: str, known: Mapping[str, str], row: Row[Struct], column: str) -> str:
        """The printed name that a cell refers to. `known` maps folded names to printed ones."""
        if fold(name) not in known:
            self.refuse(f"there is no “{name}”.{did_you_mean(name, known.values())}", row, column)
        return known.get(fold(name), name)

    def refuse(self, message: str, where: Row[Struct] | str, column: str | None = None) -> None:
        self.errors.append(_problem(message, where, column))

    def warn(self, message: str, where: Row[Struct] | str, column: str | None = None) -> None:
        self.warnings.append(_problem(message, where, column))

    def close(self) -> None:
        """Raises PackError with every error so far."""
        if len(self._unread) == self._sheet_count:
            tables = ", ".join(self._tables)
            self.errors.append(Problem(f"No sheet or CSV file is named for a table: {tables}."))
        for sheet in self._unread:
            near = did_you_mean(sheet.name, self._tables)
            self.notices.append(Problem(f"this sheet was ignored.{near}", sheet.name))
        if self.errors:
            raise PackError(self.errors)

    def _take_sheet(self, name: str) -> Sheet | None:
        self._tables.append(name)
        found = [sheet for sheet in self._unread if fold(sheet.name) == name]
        self._unread = [sheet for sheet in self._unread if fold(sheet.name) != name]
        if len(found) > 1:
            self.refuse(f"{len(found)} sheets or files have this name. Keep one.", name)
        if not found and self._built_in:
            self.notices.append(Problem("taken from the built-in pack.", name))
            found = [sheet for sheet in open_sheets(self._built_in) if sheet.name == name]
        return found[0] if found else None

    def _place_columns(
        self, sheet: str, header: list[str], fields: Mapping[str, inspect.Field]
    ) -> dict[str, int] | None:
        columns = {fold(column): column for column in fields}
        places: dict[str, int] = {}
        for place, title in enumerate(header):
            if (column := columns.get(fold(title))) in places:
                self.refuse("two columns have this heading. Keep one.", sheet, column)
            elif column:
                places[column] = place
            elif title:
                near = did_you_mean(title, fields)
                self.notices.append(Problem(f"this column was ignored.{near}", sheet, None, title))
        missing = [name for name, field in fields.items() if field.required and name not in places]
        found = ", ".join(title for title in header[:20] if title) or "none"
        for column in missing:
            self.refuse(f"there is no “{column}” column. The columns found: {found}.", sheet)
        return None if missing else places

    def _read_row(
        self, sheet: str, number: int, texts: Mapping[str, str], fields: Mapping[str, inspect.Field]
    ) -> dict[str, object] | None:
        values, errors = {}, []
        for column, text in texts.items():
            field = fields[column]
            try:
                if field.required and not text:
                    raise BadCell("this cell is empty.")
                if field.required or not is_blank(text):
                    values[field.name] = read_cell(text, field.type)
            except BadCell as error:
                errors.append(Problem(str(error), sheet, number, column))
        self.errors += errors
        return None if errors else values


def _fields(struct: type[Struct]) -> tuple[inspect.Field, ...]:
    info = inspect.type_info(struct)
    assert isinstance(info, inspect.StructType)
    return info.fields


def _column(field: inspect.Field) -> str:
    return field.name.replace("_", " ")


def _find_header(sheet: Sheet, columns: Iterable[str]) -> tuple[Grid, int]:
    """The reading, and the row in it, that shows the most of the table's columns."""
    wanted = set(map(fold, columns))

    def candidates() -> Iterator[tuple[int, Grid, int]]:
        for grid in sheet.readings:
            for place, row in enumerate(grid[:50]):
                yield len(wanted.intersection(map(fold, row))), grid, place

    _, grid, place = max(candidates(), key=lambda each: each[0], default=(0, [], 0))
    return grid, place


def _problem(message: str, where: Row[Struct] | str, column: str | None) -> Problem:
    if isinstance(where, str):
        return Problem(message, where, None, column)
    return Problem(message, where.sheet, where.number, column)
