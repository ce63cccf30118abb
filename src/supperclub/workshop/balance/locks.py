"""The cells that a designer wants left as they are."""

from collections.abc import Iterable, Sequence

from supperclub.engine.errors import BadSetup, did_you_mean
from supperclub.games.base.tuning import Change
from supperclub.packs.cells import fold, quoted
from supperclub.packs.export_tables import Table

Lock = tuple[str | None, str | None, str | None]
"""A table, a card and a column, each folded. None stands for any."""


class Locks:
    def __init__(self, locks: Iterable[Lock] = ()) -> None:
        self._locks = set(locks)

    def add(self, table: str, card: str | None = None, column: str | None = None) -> None:
        self._locks.add((fold(table), card and fold(card), column and fold(column)))

    def allow(self, change: Change) -> bool:
        cell = [*map(fold, (change.table, change.card, change.column))]
        return not any(
            all(part in (None, its) for part, its in zip(lock, cell, strict=True))
            for lock in self._locks
        )


def read_locks(words: Iterable[str], tables: Sequence[Table]) -> Locks:
    """Each is a table, a card or a column, or one of the first two with a column: "Hafiz:spice"."""
    return Locks(lock for text in words for lock in _read_lock(text, tables))


def _read_lock(text: str, tables: Sequence[Table]) -> list[Lock]:
    whole, (first, _, column) = fold(text), map(fold, text.rpartition(":"))
    locks: list[Lock] = []
    for table in tables:
        name, cards = fold(table.name), {fold(card) for card in _names(table)}
        columns = {fold(each.title) for each in table.columns}
        meanings: list[tuple[bool, Lock]] = [
            (whole == name, (name, None, None)),
            (whole in cards, (name, whole, None)),
            (whole in columns, (name, None, whole)),
            (first == name and column in columns, (name, None, column)),
            (first in cards and column in columns, (name, first, column)),
        ]
        locks += [lock for meant, lock in meanings if meant]
    if not locks:
        raise BadSetup(
            f"There is no card, table or column {quoted(text)} to lock.{_near(text, tables)}"
            " For one cell, write its card and its column, with a colon between."
        )
    return locks


def _names(table: Table) -> list[str]:
    titles = [column.title for column in table.columns]
    return [str(row[titles.index("name")]) for row in table.rows] if "name" in titles else []


def _near(text: str, tables: Sequence[Table]) -> str:
    known = [
        f"{owner}:{column.title}" if ":" in text else word
        for table in tables
        for owner in (table.name, *_names(table))
        for column in table.columns
        for word in (owner, column.title)
    ]
    return did_you_mean(text[:100], set(known))
