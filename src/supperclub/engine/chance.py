"""Every shuffle, die and random draw goes through a Chance, so that it can be recorded."""

import struct
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import repeat, starmap
from math import floor
from random import Random, SystemRandom
from typing import Any, TypeVar

from supperclub.engine.errors import BadRecord

T = TypeVar("T")

Outcome = int | list[int]
"""A number that was drawn, or the order that a shuffle left."""

_SYSTEM = SystemRandom()


class Chance:
    """Draws with `random()` alone: it is the quickest method, and the one whose sequence Python
    promises to keep from version to version."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def below(self, limit: int) -> int:
        return floor(self.rng.random() * limit)

    def shuffle(self, cards: list[Any]) -> None:
        # A random key for each card, drawn with no call into Python: `next` ignores the card.
        draws = starmap(self.rng.random, repeat(()))
        cards.sort(key=partial(next, draws))

    def roll(self) -> int:
        return self.below(6) + 1

    def choice(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def shuffled(self, cards: Sequence[T]) -> list[T]:
        pile = list(cards)
        self.shuffle(pile)
        return pile


class RecordedChance(Chance):
    """Notes each outcome."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.outcomes: list[Outcome] = []

    def below(self, limit: int) -> int:
        drawn = super().below(limit)
        self.outcomes.append(drawn)
        return drawn

    def shuffle(self, cards: list[Any]) -> None:
        order = self._order(len(cards))
        self.outcomes.append(order)
        cards[:] = [cards[place] for place in order]

    def _order(self, count: int) -> list[int]:
        order = list(range(count))
        super().shuffle(order)
        return order


class SystemChance(RecordedChance):
    """Draws from the operating system, so that there is no seed to find."""

    def __init__(self) -> None:
        super().__init__(_SYSTEM)

    def _order(self, count: int) -> list[int]:
        # Every card's key comes from one system call, where `random()` would make one for each.
        keys = struct.unpack(f"{count}Q", self.rng.randbytes(8 * count))
        return sorted(range(count), key=keys.__getitem__)


class ReplayedChance(Chance):
    """Gives back a step's recorded outcomes, and refuses any that could not have happened."""

    def __init__(self, outcomes: Iterable[Outcome]) -> None:
        self._outcomes = iter(outcomes)

    def below(self, limit: int) -> int:
        drawn = next(self._outcomes, None)
        if not isinstance(drawn, int) or not 0 <= drawn < limit:
            raise BadRecord(f"Its chance lacks a number below {limit}, which the rules draw.")
        return drawn

    def shuffle(self, cards: list[Any]) -> None:
        order = next(self._outcomes, None)
        if not isinstance(order, list) or sorted(order) != list(range(len(cards))):
            raise BadRecord(f"Its chance lacks a shuffle of {len(cards)}, which the rules make.")
        cards[:] = [cards[place] for place in order]

    def check_spent(self) -> None:
        if next(self._outcomes, None) is not None:
            raise BadRecord("Its chance holds more outcomes than the rules draw.")
