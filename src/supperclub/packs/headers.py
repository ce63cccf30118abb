"""Finding a table's columns in a sheet that may have a title, notes and an order of its own."""

from collections.abc import Iterator, Sequence

from supperclub.engine.errors import did_you_mean
from supperclub.packs.cell_grid import Grid, column_letters
from supperclub.packs.cells import fold, tidy
from supperclub.packs.export_tables import Column
from supperclub.packs.problems import Problem

_MOST_TITLE_ROWS = 50
_MOST_LISTED = 20


class HeaderLayout:
    """Takes the grid, and the row in it, that shows the most of the table's columns."""

    def __init__(self, sheet: str, grids: list[Grid], columns: Sequence[Column]) -> None:
        self._sheet = sheet
        self._wanted = {fold(column.title): column for column in columns}
        candidates = (
            (grid, place) for grid in grids for place in range(len(grid[:_MOST_TITLE_ROWS]))
        )
        grid, place = max(
            candidates, key=lambda at: self._header_score(at[0][at[1]]), default=([[]], 0)
        )
        self.grid_number = next((at for at, each in enumerate(grids) if each is grid), 0)
        self.width = max(map(len, grid))
        self._header = [tidy(title) for title in grid[place]]
        self.header_row = place + 1
        self._body = list(enumerate(grid[place + 1 :], start=place + 2))
        self._places = {
            place: self._wanted[fold(title)]
            for place, title in enumerate(self._header)
            if fold(title) in self._wanted
        }

    def rows(self) -> Iterator[tuple[int, list[tuple[Column, str]]]]:
        """The number and the cells of each row that says anything."""
        unread = self.unread
        places = [(place, column) for place, column in self._places.items() if column not in unread]
        for number, row in self._body:
            cells = [(column, _cell(row, place)) for place, column in places]
            if any(text for _, text in cells):
                yield number, cells

    @property
    def places(self) -> dict[str, int]:
        """Of the columns that it has, by title."""
        return {column.title: place for place, column in self._places.items()}

    @property
    def unread(self) -> list[Column]:
        """The columns that it has twice, and the required ones that it lacks."""
        counts = [(each, [*self._places.values()].count(each)) for each in self._wanted.values()]
        return [each for each, count in counts if count > 1 or (each.required and not count)]

    def errors(self) -> Iterator[Problem]:
        placed = [column.title for column in self._places.values()]
        titles = [title[:40] for title in self._header if title]
        unknown = [title for title in titles if fold(title) not in self._wanted]
        for column in self._wanted.values():
            if placed.count(column.title) > 1:
                message = "two columns have this heading. Keep one."
                yield Problem(message, self._sheet, self.header_row, column.title)
            elif column.required and column.title not in placed:
                found = ", ".join(titles[:_MOST_LISTED]) or "none"
                message = f"there is no “{column.title}” column. The columns found: {found}."
                near = [title for title in unknown if did_you_mean(title, [column.title])]
                advice = f" Did you mean “{column.title}” for “{near[0]}”?" if near else ""
                yield Problem(message + advice, self._sheet, self.header_row)

    def notices(self) -> Iterator[Problem]:
        absent = [each.title for each in self._wanted.values() if each not in self._places.values()]
        for place, title in enumerate(self._header):
            if title and place not in self._places:
                near = did_you_mean(title, absent)
                yield Problem(f"this column was ignored.{near}", self._sheet, None, title[:40])

    def warnings(self) -> Iterator[Problem]:
        """In a CSV file, a cell under no heading is often the end of a list that lacks quotes."""
        strays: dict[int, Problem] = {}
        for number, row in self._body:
            for place, text in enumerate(row):
                if text and place not in strays and not _cell(self._header, place):
                    letters, shown = column_letters(place), tidy(text)[:40]
                    message = f"column {letters} has no heading, so “{shown}” was ignored."
                    strays[place] = Problem(message, self._sheet, number)
        yield from strays.values()

    def _header_score(self, row: list[str]) -> tuple[int, bool]:
        return len(self._wanted.keys() & map(fold, row)), sum(map(bool, row)) > 1


def _cell(row: list[str], place: int) -> str:
    return row[place] if place < len(row) else ""
