"""A hand weighed against an order: what it scores, what it lacks, and what it can spare."""

from collections.abc import Sequence
from itertools import filterfalse

from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import DISH_SIZE, Recipe
from supperclub.games.recipe_for_disaster.rules.dishes import roles


class RatedHand:
    __slots__ = ("_roles", "cards", "gaps", "missing", "options", "points", "recipe")

    def __init__(self, recipe: Recipe, cards: list[str], options: Options) -> None:
        self.recipe = recipe
        self.cards = cards
        self.options = options
        self._roles: dict[int, str] | None = None
        self.missing = missing = [*filterfalse(cards.__contains__, recipe.ingredients)]
        self.gaps = gaps = recipe.groups.copy()
        """The food groups in which not even a stand-in is held."""
        for group in filter(gaps.__contains__, map(recipe.group_of.__getitem__, cards)):
            gaps.remove(group)
        exact, stand_ins = DISH_SIZE - len(missing), len(missing) - len(gaps)
        self.points = exact * options.exact_points + stand_ins * options.group_points

    def gain(self, card: str) -> int:
        """The points that one more card would add."""
        fills_a_gap = self.recipe.group_of.get(card) in self.gaps
        if card in self.missing:
            return self.options.exact_points - (0 if fills_a_gap else self.options.group_points)
        return self.options.group_points if fills_a_gap else 0

    def best_of(self, cards: Sequence[str]) -> str:
        """Of equal gains, a step towards the perfect dish, then a kind that is not yet held."""
        return self.most_useful(cards) or next(
            filterfalse(self.cards.__contains__, cards), cards[0]
        )

    def most_useful(self, cards: Sequence[str]) -> str | None:
        """The best of those ingredients that add points or are missing, if any do or are."""
        missing, group_of = self.missing, self.recipe.group_of
        if self.gaps and self.options.group_points:
            gaps = self.gaps
            useful = [card for card in cards if card in missing or group_of[card] in gaps]
        else:
            useful = [*filter(missing.__contains__, cards)]
        if len(useful) < 2:
            return useful[0] if useful else None
        return max(useful, key=self._merit)

    def _merit(self, card: str) -> tuple[int, bool, bool]:
        return self.gain(card), card in self.missing, card not in self.cards

    def adding(self, card: str) -> "RatedHand":
        return RatedHand(self.recipe, [*self.cards, card], self.options)

    def roles(self) -> dict[int, str]:
        if self._roles is None:
            self._roles = roles(self.recipe, self.cards)
        return self._roles

    def dish(self) -> list[str]:
        cards = [*map(self.cards.__getitem__, self.roles())]
        return cards if len(cards) == DISH_SIZE else (cards + self.spare())[:DISH_SIZE]

    def spare(self) -> list[str]:
        """The cards with no part in the dish, least useful for later orders first."""
        unused, group_of = self.cards.copy(), self.recipe.group_of
        for place in sorted(self.roles(), reverse=True):
            del unused[place]
        groups = [*map(group_of.__getitem__, unused)]
        plenty = {card: (unused.count(card), groups.count(group_of[card])) for card in unused}
        return sorted(unused, key=plenty.__getitem__, reverse=True)
