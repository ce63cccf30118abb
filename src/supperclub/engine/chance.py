"""Every shuffle, die and random draw goes through a Chance, so that it can be recorded."""

from collections.abc import Sequence
from random import Random, SystemRandom
from typing import Any, TypeVar

T = TypeVar("T")

Outcome = int | list[int]
"""A number that was drawn, or the order that a shuffle left."""


class Chance:
    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def below(self, limit: int) -> int:
        return self.rng.randrange(limit)

    def shuffle(self, cards: list[Any]) -> None:
        self.rng.shuffle(cards)

    def roll(self) -> int:
        return self.below(6) + 1

    def choice(self, among: Sequence[T]) -> T:
        return among[self.below(len(among))]

    def shuffled(self, cards: Sequence[T]) -> list[T]:
        pile = list(cards)
        self.shuffle(pile)
        return pile


class RecordedChance(Chance):
    """Notes each outcome. With no generator, it draws from the operating system."""

    def __init__(self, rng: Random | None = None) -> None:
        super().__init__(rng or SystemRandom())
        self.outcomes: list[Outcome] = []

    def below(self, limit: int) -> int:
        drawn = super().below(limit)
        self.outcomes.append(drawn)
        return drawn

    def shuffle(self, cards: list[Any]) -> None:
        order = list(range(len(cards)))
        super().shuffle(order)
        self.outcomes.append(order)
        cards[:] = [cards[place] for place in order]
