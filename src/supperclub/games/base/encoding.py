"""A game as numbers, for programs that learn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from supperclub.engine.events import Events
from supperclub.engine.game import AnyConfig
from supperclub.engine.prompts import WireMove


class Encoding(Protocol):
    """Made as `Encoding(config, players)`, which fixes every size."""

    @property
    def cards(self) -> Sequence[str]:
        """Every name that a pick can hold."""

    @property
    def layout(self) -> Sequence[tuple[str, int]]:
        """The name and length of each part of an observation, in order."""

    def observe(self, state: Any, seat: int) -> bytearray:
        """What that seat may know and no more, with itself first and the others in seat order.
        A number that would pass 255 stops there."""


MakeEncoding = Callable[[AnyConfig, int], Encoding]


class Features(ABC):
    """What one learning seat is told, from its view alone, in numbers that are about 1 in size.

    Made as `Features(pack)`: no size depends on the options or on how many play.
    """

    layout: Sequence[tuple[str, int]]
    """The name and length of each part of an observation, in order."""
    named_cards: Sequence[str]
    """The cards that have an action of their own. Others are picked by their rank."""
    most_ranked = 0
    """The most cards that one pick could have to rank."""
    description_size = 0

    @abstractmethod
    def players(self, view: Any) -> int: ...

    @abstractmethod
    def observe(self, view: Any, move: WireMove) -> list[float]:
        """`move` is the seat's own, as far as it has been picked."""

    def describe(self, view: Any, move: WireMove, pick: str, card: str) -> Sequence[float] | None:
        """What picking that card next would mean, or None for a named one. The greatest
        description is ranked first."""
        return None

    def write(self, view: Any, move: WireMove) -> WireMove:
        """The text picks of a move that is otherwise whole. The same for the same view."""
        return {}

    def points(self, score: int, events: Events, seat: int) -> float:
        """What a reward for score counts, from the seat's score and the game's events so far."""
        return score


MakeFeatures = Callable[[Any], Features]


def padded(numbers: Sequence[float], length: int) -> list[float]:
    """Cut to that length, or filled up with zeros."""
    return [*numbers[:length], *[0.0] * (length - len(numbers))]


def counts(places: Mapping[str, int], names: Iterable[str], each: float = 1.0) -> list[float]:
    numbers = [0.0] * len(places)
    for name in names:
        numbers[places[name]] += each
    return numbers


def places_of(names: Iterable[str]) -> dict[str, int]:
    return {name: place for place, name in enumerate(names)}
