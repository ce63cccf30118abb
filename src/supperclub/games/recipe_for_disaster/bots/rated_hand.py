"""A hand weighed against an order: what it scores, what it lacks, and what it can spare."""

from collections.abc import Sequence

from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import DISH_SIZE, Recipe
from supperclub.games.recipe_for_disaster.rules.dish_points import roles


class RatedHand:
    __slots__ = ("_roles", "cards", "gaps", "missing", "options", "points", "recipe")

    def __init__(self, recipe: Recipe, cards: list[str], options: Options) -> None:
        self.recipe = recipe
        self.cards = cards
        self.options = options
        self._roles: dict[int, str] | None = None
        self.missing = missing = recipe.ingredients.copy()
        self.gaps = gaps = recipe.groups.copy()
        """The food groups in which not even a stand-in is held."""
        group_of, fits = recipe.group_of, recipe.fits
        for card in cards:
            if card in fits:
                if card in missing:
                    missing.remove(card)
                if group_of[card] in gaps:
                    gaps.remove(group_of[card])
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
        if useful := self.most_useful(cards):
            return useful
        for card in cards:
            if card not in self.cards:
                return card
        return cards[0]

    def most_useful(self, cards: Sequence[str]) -> str | None:
        """The best of those ingredients that add points or are missing, if any do or are."""
        missing, group_of = self.missing, self.recipe.group_of
        if self.gaps and self.options.group_points:
            gaps = self.gaps
            useful = [card for card in cards if card in missing or group_of[card] in gaps]
        else:
            useful = [card for card in cards if card in missing]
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
        cards = [self.cards[place] for place in self.roles()]
        return cards if len(cards) == DISH_SIZE else (cards + self.spare())[:DISH_SIZE]

    def spare(self) -> list[str]:
        """The cards with no part in the dish, least useful for later orders first."""
        unused, group_of = self.cards.copy(), self.recipe.group_of
        for place in sorted(self.roles(), reverse=True):
            del unused[place]
        if len(unused) < 2:
            return unused
        groups = [group_of[card] for card in unused]
        plenty = {card: (unused.count(card), groups.count(group_of[card])) for card in unused}
        return sorted(unused, key=plenty.__getitem__, reverse=True)
