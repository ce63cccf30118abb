"""What a game lets the balance search change in a pack, and its first guess at what that does."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from msgspec import Struct

from supperclub.engine.game import PackT
from supperclub.games.base.card_language import renumbered
from supperclub.packs.export_tables import Value, cell_value

REMOVAL = 2.5
"""The size of taking a card out of the game, which is the last resort."""


class Change(Struct, frozen=True):
    """One cell of a pack, with its values as a sheet has them."""

    table: str
    card: str
    column: str
    old: Value
    new: Value
    size: float = 0
    """How much a designer would mind it, beside minding any change at all, which counts as 1."""


Edit = tuple[Change, ...]
"""Changes to different cells of one card."""


@dataclass(frozen=True, kw_only=True)
class Tuning(Generic[PackT]):
    """By default no cell may change, and a report's fixes are all house rules."""

    changes: Callable[[PackT, str], Iterable[Change]] = lambda pack, card: ()
    """Each other value that each of a card's cells could take. For any other name, none."""
    edited: Callable[[PackT, Edit], PackT] = lambda pack, edit: pack
    """The pack that the edited sheets would be read as. Raises BadCell if they would be refused."""
    guess: Callable[[PackT, str], float] = lambda pack, card: 0.0
    """The points that a card is worth to its seat, beyond its price if it has one. This only picks
    what to try first: the search learns from its games how wrong the guess is."""
    house_rules: Mapping[str, Sequence[tuple[str, Any]]] = field(default_factory=dict)
    """By the name of a row in a report, the options and values that bear on it, mildest first."""


def other_numbers(table: str, card: str, column: str, old: int, among: range) -> Iterator[Change]:
    for new in among:
        if new != old:
            yield Change(table, card, column, old, new, abs(new - old) / (2 * len(among)))


def other_words(
    table: str, card: str, column: str, old: object, among: Iterable[object], size: float
) -> Iterator[Change]:
    for new in map(cell_value, among):
        if new != cell_value(old):
            yield Change(table, card, column, cell_value(old), new, size)


def other_sentences(table: str, card: str, column: str, old: str) -> Iterator[Change]:
    for new, share in renumbered(old):
        yield Change(table, card, column, old, new, share / 2)


def removal(table: str, card: str, copies: int) -> Change:
    return Change(table, card, "copies", copies, 0, REMOVAL)


def new_values(edit: Edit) -> dict[str, Any]:
    """By the name of each column's field."""
    return {change.column.replace(" ", "_"): change.new for change in edit}
