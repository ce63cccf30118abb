"""What is kept of many games: six sums for each row of each measure, and a sample of outcomes."""

from collections import defaultdict
from typing import Self

import msgspec
from msgspec import Struct

from supperclub.games.base.metrics import Holding, Measure

_LARGEST_SAMPLE = 10_000


class Sums(Struct, gc=False):
    """Enough for a ratio and its variance, with the game as the unit of chance."""

    games: int = 0
    value: float = 0
    out_of: float = 0
    value_squared: float = 0
    out_of_squared: float = 0
    product: float = 0

    def add_game(self, value: float, out_of: float) -> None:
        self.games += 1
        self.value += value
        self.out_of += out_of
        self.value_squared += value * value
        self.out_of_squared += out_of * out_of
        self.product += value * out_of

    def merge(self, other: Self) -> None:
        for name in self.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


class GameTotals:
    """One game's notes. Its seats and rounds are added up first, since they are not independent."""

    def __init__(self) -> None:
        self.rows: dict[tuple[str, str], tuple[float, float]] = {}

    def note(self, measure: Measure, name: str, value: float, out_of: float = 1) -> None:
        if out_of:
            key = measure.title, name
            value_so_far, out_of_so_far = self.rows.get(key, (0, 0))
            self.rows[key] = value_so_far + value, out_of_so_far + out_of


class RunTotals:
    def __init__(self) -> None:
        self._sums: defaultdict[tuple[str, str], Sums] = defaultdict(Sums)

    def add_game(self, game_totals: GameTotals) -> None:
        for key, (value, out_of) in game_totals.rows.items():
            self._sums[key].add_game(value, out_of)

    def merge(self, later: Self) -> None:
        for key, sums in later._sums.items():
            self._sums[key].merge(sums)

    def rows(self, measure: Measure) -> dict[str, Sums]:
        return {name: sums for (title, name), sums in self._sums.items() if title == measure.title}


class Outcome(Struct, array_like=True, gc=False):
    """One game, as the regression on cards needs it. The lists are by seat."""

    scores: list[int]
    wins: list[float]
    characters: list[str]
    holdings: dict[str, list[Holding]]
    """By the title of a CardEffect's measure."""


class Sample:
    """The first games' outcomes. They are kept encoded, at about a kilobyte each."""

    def __init__(self) -> None:
        self._games: list[bytes] = []

    def add_game(self, outcome: Outcome) -> None:
        self._games.append(msgspec.msgpack.encode(outcome))

    def merge(self, later: Self) -> None:
        self._games += later._games[: _LARGEST_SAMPLE - len(self._games)]

    def outcomes(self) -> list[Outcome]:
        return [*map(msgspec.msgpack.Decoder(Outcome).decode, self._games)]
