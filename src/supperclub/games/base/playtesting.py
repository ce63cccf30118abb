"""What a game tells a designer of how its cards were used."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from supperclub.engine.events import Events

Takers = dict[str, list[int]]
"""For each card that could be taken in one game, the seats that took it."""


@dataclass(frozen=True, kw_only=True)
class Uptake:
    """Cards that players may take or leave."""

    cards: str
    """As in "Dishes"."""
    taken: str
    """As in "bought"."""
    offered: str
    """As in "on sale"."""
    takers: Callable[[Any, Events], Takers]
    """From the pack, and a finished game's events with nothing hidden."""


class Pile(Struct, frozen=True):
    title: str
    cards: list[str]


@dataclass(frozen=True, kw_only=True)
class Playtesting:
    piles: Callable[[Any], list[Pile]] = lambda pack: []
    """The cards of a pack that a player may call their favourite, or the worst."""
    holdings: Callable[[Events, int], list[str]] = lambda events, seat: []
    """What that seat had to show for a finished game."""
    uptakes: Sequence[Uptake] = ()
    typed: Mapping[str, int] = field(default_factory=dict)
    """The picks of a move that hold a player's own words, with their greatest length."""
    incidental_options: Collection[str] = ()
    """Games that differ only in these are counted together."""

    def cards(self, pack: Any) -> set[str]:
        return {card for pile in self.piles(pack) for card in pile.cards}
