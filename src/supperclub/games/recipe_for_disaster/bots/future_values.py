"""What cards are worth for the orders still to come."""

from collections import Counter
from collections.abc import Sequence

from supperclub.games.recipe_for_disaster.model.pack import Recipe

_MOST_ORDERS = 60
"""Bounds the work for a very large pack."""
_STEP_TO_PERFECT = (0.8, 1.0, 1.5, 3.0)
"""What an ordered card adds, in stand-ins, by how many of the order's others are held."""
_A_ROUND_LATER = 0.3
"""The share of its worth that a card has while it waits behind another of its group."""


class FutureValues:
    def __init__(self, recipes: Sequence[Recipe], group_of: dict[str, str]) -> None:
        recipes = recipes[:_MOST_ORDERS]
        self._orders = max(len(recipes), 1)
        self._group_of = group_of
        self._wanted_by: dict[str, list[frozenset[str]]] = {}
        self._places: Counter[tuple[str, int]] = Counter()
        """How many orders have a place for a group's first card, its second, and so on."""
        for recipe in recipes:
            for card in recipe.ingredients:
                self._wanted_by.setdefault(card, []).append(recipe.perfect)
            for group, count in Counter(recipe.groups).items():
                self._places.update((group, held) for held in range(count))

    def worth(self, card: str, others: Sequence[str]) -> float:
        """Roughly the points that it adds to the next dish of a hand that holds `others`."""
        group_of, group = self._group_of, self._group_of[card]
        held = sum([group_of[other] == group for other in others])
        worth = self._places[group, held] + _A_ROUND_LATER * self._places[group, max(held - 1, 0)]
        if card not in others:
            for order in self._wanted_by.get(card, ()):
                worth += _STEP_TO_PERFECT[len(order.intersection(others))]
        return worth / self._orders

    def worth_of_keeping(self, card: str, cards: list[str]) -> float:
        """`card` is one of `cards`."""
        others = cards.copy()
        others.remove(card)
        return self.worth(card, others)

    def cheapest(self, cards: list[str], count: int) -> list[str]:
        left, given_up = cards.copy(), []
        for _ in range(count):
            given_up.append(min(dict.fromkeys(left), key=lambda c: self.worth_of_keeping(c, left)))
            left.remove(given_up[-1])
        return given_up
