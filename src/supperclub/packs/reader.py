"""A pack's tables, read into a game's own Structs, with every problem collected on the way."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct, inspect, structs

from supperclub.engine.errors import did_you_mean
from supperclub.packs.artwork import Artwork, Pictures
from supperclub.packs.cells import BadCell, IgnoredCell, fold, is_blank, quoted, read_cell
from supperclub.packs.export_tables import Column, Table, columns_of, table_of
from supperclub.packs.headers import HeaderLayout
from supperclub.packs.limits import MAX_CARDS
from supperclub.packs.options_sheet import RuleRow, rules_table
from supperclub.packs.pack_files import File, PackFiles
from supperclub.packs.problems import PackError, Problem
from supperclub.packs.sheets import Sheet, open_sheets

# Each search for a near name reads every name, which is slow when thousands are wrong.
_MOST_SUGGESTIONS = 100
_TAKEN = "taken from the built-in pack."

CardT = TypeVar("CardT", bound=Struct, covariant=True)
T = TypeVar("T")
ArtworkT = TypeVar("ArtworkT", bound=Artwork)


@dataclass(frozen=True)
class Row(Generic[CardT]):
    sheet: str
    number: int
    card: CardT


class PackReader:
    """A game's `read_pack` asks for each table, adds its own checks, and calls `close`."""

    def __init__(self, source: Path | Sequence[File], built_in: Path | None = None) -> None:
        self.errors: list[Problem] = []
        self.warnings: list[Problem] = []
        self.notices: list[Problem] = []
        self.tables: dict[str, Table] = {}
        """All that has been read, in the form in which it is exported."""
        files = PackFiles(source)
        self.pictures = Pictures(files)
        self._sheets = open_sheets(files.spreadsheets())
        self._built_in = open_sheets(PackFiles(built_in).spreadsheets()) if built_in else []
        self._refused: set[tuple[str | None, int | None, str | None]] = set()
        """Cells by sheet, row and column, each of which gets one error. With no row, a column."""
        self._option_rows: dict[str, Row[RuleRow]] = {}

    @property
    def sheet_names(self) -> set[str]:
        return {fold(sheet.name) for sheet in self._sheets}

    def table(
        self, name: str, card_type: type[CardT], built_in: Sequence[CardT] = ()
    ) -> list[Row[CardT]]:
        """The table's rows. Each field is a column, optional if the field has a default.

        A refused cell gets a harmless value, so that the rest of its row is checked too.
        `built_in` stands in for the built-in pack's sheet, for cards that are defined in code.
        """
        rows = []
        if built_in and not any(fold(sheet.name) == name for sheet in self._sheets):
            rows = [Row(name, number, card) for number, card in enumerate(built_in, start=2)]
            if self._built_in:
                self.notices.append(Problem(_TAKEN, name))
        columns = columns_of(card_type)
        for number, cells in self._find_rows(name, columns):
            values = {each.field: _harmless(each.kind, number) for each in columns if each.required}
            rows.append(
                Row(name, number, card_type(**values | self._read_row(name, number, cells)))
            )
        self.tables[name] = table_of(name, card_type, (row.card for row in rows))
        return rows

    def named_table(
        self, name: str, card_type: type[CardT], built_in: Sequence[CardT] = ()
    ) -> list[Row[CardT]]:
        """As `table`, refusing a repeated name at once, for rows that may never become cards."""
        rows = self.table(name, card_type, built_in)
        self.refuse_repeats(rows)
        return rows

    def rules(self, options_type: type[Struct]) -> dict[str, Any]:
        """The options that the `rules` table sets to anything but their usual value."""
        options = {fold(column.field): column for column in columns_of(options_type)}
        usual = options_type()
        rows = self.table("rules", RuleRow)
        self.refuse_repeats(rows, "option")
        rules = {}
        for row in rows:
            name, text = row.card.option, row.card.value
            if (option := options.get(fold(name))) is None:
                near = did_you_mean(name, options_type.__struct_fields__)
                self.refuse(f"there is no option {quoted(name)}.{near}", row, "option")
            elif text:
                self._option_rows[option.field] = row
                try:
                    if (value := read_cell(text, option.kind)) != getattr(usual, option.field):
                        rules[option.field] = value
                except BadCell as error:
                    self.refuse(str(error), row, "value")
        rules = dict(sorted(rules.items()))
        self.tables["rules"] = rules_table(options_type, rules)
        return rules

    def refuse_option(self, message: str, option: str) -> None:
        """At the row that sets it. One cell may have several such errors."""
        row = self._option_rows.get(option)
        self.errors.append(_problem(message, row or "rules", "value" if row else None))

    def is_sound(self, table: str, *columns: str) -> bool:
        """Whether those columns could all be read, so that it makes sense to count by them.
        For `rules`, name options."""
        if table == "rules":
            rows = [self._option_rows[each] for each in columns if each in self._option_rows]
            return not any(self._is_refused(row, "value") for row in rows)
        return not any(sheet == table and at in (None, *columns) for sheet, _, at in self._refused)

    def lacks(self, table: str, column: str) -> bool:
        return (table, None, column) in self._refused

    def with_artwork(self, card: ArtworkT, row: Row[Artwork]) -> Row[ArtworkT]:
        """The card that a row makes, with that row's picture and second name."""
        cell, second_name = row.card.picture, row.card.second_name
        picture = (cell and self.read(self.pictures.id_of, cell, row, "picture")) or ""
        drawn = structs.replace(card, picture=picture, second_name=second_name)
        return Row(row.sheet, row.number, drawn)

    def add_help(self, name: str, row_type: type[CardT], rows: Iterable[CardT]) -> None:
        """A sheet that is exported for the designer to read, and passed over when it comes back."""
        self.tables[name] = table_of(name, row_type, rows)

    def read(self, read: Callable[[str], T], text: str, row: Row[Struct], column: str) -> T | None:
        """A cell that the game reads in its own way. None if that raises BadCell."""
        try:
            return read(text)
        except BadCell as error:
            self.refuse(str(error), row, column)
            return None

    def refuse_repeats(self, rows: Iterable[Row[Struct]], column: str = "name") -> None:
        first_seen: dict[str, Row[Struct]] = {}
        for row in (row for row in rows if not self._is_refused(row, column)):
            first = first_seen.setdefault(fold(str(getattr(row.card, column))), row)
            if first is not row:
                name = quoted(str(getattr(first.card, column)))
                where = "" if first.sheet == row.sheet else f"{first.sheet}, "
                self.refuse(f"{name} is also in {where}row {first.number}.", row, column)

    def look_up(self, name: str, known: Mapping[str, str], row: Row[Struct], column: str) -> str:
        """The printed name that a cell refers to. `known` maps folded names to printed ones."""
        if fold(name) not in known:
            names = known.values() if len(self.errors) < _MOST_SUGGESTIONS else ()
            self.refuse(f"there is no {quoted(name)}.{did_you_mean(name, names)}", row, column)
        return known.get(fold(name), name)

    def refuse(self, message: str, where: Row[Struct] | str, column: str | None = None) -> None:
        if isinstance(where, str) or not self._is_refused(where, column):
            self._add_error(_problem(message, where, column))

    def warn(self, message: str, where: Row[Struct] | str, column: str | None = None) -> None:
        self.warnings.append(_problem(message, where, column))

    def note(self, message: str, where: Row[Struct] | str, column: str | None = None) -> None:
        self.notices.append(_problem(message, where, column))

    def warn_of_hidden_words(
        self, rows: Iterable[Row[Struct]], column: str, known: Collection[str]
    ) -> None:
        """Of a list's entry such as "pork and shrimp", which counts as neither."""
        # A script with no letter case may also write no space around a word.
        patterns = (
            re.escape(word) if word.upper() == word.lower() else rf"\b{re.escape(word)}\b"
            for word in sorted(known, key=lambda word: (-len(word), word))
        )
        find_known = re.compile("|".join(patterns) or "(?!)").findall
        for row in rows:
            entries = getattr(row.card, column)
            for entry in entries:
                hidden = [] if entry in known else find_known(entry)
                if missed := [quoted(word) for word in hidden if word not in entries]:
                    self.warn(
                        f"{quoted(entry)} is one entry, so it does not count as"
                        f" {' or '.join(missed)}. Put a comma between entries.",
                        row,
                        column,
                    )

    def close(self) -> None:
        """Raises PackError with every error so far, in the order in which a designer meets them."""
        names = list(self.tables)
        ignored = [sheet.name for sheet in self._sheets if fold(sheet.name) not in names]
        for name in ignored:
            near = did_you_mean(name, names)
            self.notices.append(Problem(f"this sheet was ignored.{near}", name[:40]))
        if len(ignored) == len(self._sheets):
            self.refuse(f"No sheet or CSV file is named for a table: {', '.join(names)}.", "")
        places: dict[str | None, int] = {name: place for place, name in enumerate(names)}
        self.errors.sort(key=lambda error: (places.get(error.sheet, -1), error.row or 0))
        if self.errors:
            raise PackError(self.errors)

    def _add_error(self, error: Problem) -> None:
        self.errors.append(error)
        self._refused.add((error.sheet, error.row, error.column))

    def _is_refused(self, row: Row[Struct], column: str | None) -> bool:
        cell, whole_column = (row.sheet, row.number, column), (row.sheet, None, column)
        return column is not None and not self._refused.isdisjoint([cell, whole_column])

    def _find_rows(
        self, name: str, columns: list[Column]
    ) -> list[tuple[int, list[tuple[Column, str]]]]:
        if (sheet := self._find_sheet(name)) is None:
            return []
        try:
            layout = HeaderLayout(name, sheet.grids(), columns)
        except PackError as error:
            self.refuse(str(error), name)
            return []
        self.notices += layout.notices()
        self.errors += layout.errors()
        self._refused |= {(name, None, column.title) for column in layout.unread}
        if 2 * len(layout.unread) > sum(column.required for column in columns):
            self._refused.add((name, None, None))  # These are not the table's headings.
            return []
        self.warnings += layout.warnings()
        if len(rows := list(layout.rows())) > MAX_CARDS:
            self.refuse(f"{len(rows):,} rows are too many: a pack holds {MAX_CARDS:,} cards.", name)
            return []
        return rows

    def _find_sheet(self, name: str) -> Sheet | None:
        found = [sheet for sheet in self._sheets if fold(sheet.name) == name]
        if len(found) > 1:
            self.refuse(f"{len(found)} sheets or files have this name. Keep one.", name)
        if not found and (found := [sheet for sheet in self._built_in if sheet.name == name]):
            self.notices.append(Problem(_TAKEN, name))
        return found[0] if found else None

    def _read_row(
        self, sheet: str, number: int, cells: list[tuple[Column, str]]
    ) -> dict[str, object]:
        values = {}
        for column, text in cells:
            try:
                if column.required and not text:
                    raise BadCell("this cell is empty.")
                if column.required or not is_blank(text):
                    values[column.field] = read_cell(text, column.kind)
            except IgnoredCell as remark:
                self.warnings.append(Problem(str(remark), sheet, number, column.title))
            except BadCell as error:
                self._add_error(Problem(str(error), sheet, number, column.title))
        return values


def _harmless(kind: inspect.Type, row: int) -> object:
    return max(kind.ge or 0, 1) if isinstance(kind, inspect.IntType) else f"row {row}"


def _problem(message: str, where: Row[Struct] | str, column: str | None) -> Problem:
    if isinstance(where, str):
        return Problem(message, where or None, None, column)
    return Problem(message, where.sheet, where.number, column)
