"""How a bot judges other people's dishes. Who cooked one, and who is winning, never count."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from supperclub.games.recipe_for_disaster.bots.temperaments import Taste
from supperclub.games.recipe_for_disaster.critic.rounds import Verdicts
from supperclub.games.recipe_for_disaster.critic.verdict import Verdict
from supperclub.games.recipe_for_disaster.model.pack import Ingredient, KitchenPack
from supperclub.games.recipe_for_disaster.model.view import KitchenView

# In dish points.
_PITCH = 3.0
_FAVOURITE_SIGNAL = 2.5
_FAVOURITE_CARD = 1.0
_UNBEATABLE_LEAD = 4

_GOOD_PITCH = 0.75
"""The score that earns all of `_PITCH`."""


class Reviewer:
    def __init__(
        self, pack: KitchenPack, view: KitchenView, taste: Taste, verdicts: Verdicts
    ) -> None:
        self._pack = pack
        self._view = view
        self._taste = taste
        self._verdicts = verdicts

    def rank(self, seats: Sequence[int], rng: Random) -> list[int]:
        """Best first, with equals in a random order. No talk or taste makes up four points."""
        chefs = self._view.chefs
        points = {seat: sum(chefs[seat].card_points or ()) for seat in seats}
        left = sorted(seats, key=lambda seat: (-self._merit(seat, points[seat]), rng.random()))
        ranked = []
        while points:
            beaten = max(points.values()) - _UNBEATABLE_LEAD
            for seat in left:
                if points[seat] > beaten:
                    break
            ranked.append(seat)
            left.remove(seat)
            del points[seat]
        return ranked

    def _merit(self, seat: int, points: int) -> float:
        verdicts, taste = self._verdicts[seat], self._taste
        fits, named = self._view.matches, self._pack.ingredient_named
        talk, liked = 0.0, 0
        for verdict in verdicts:
            talk += self._worth(verdict)
        # The last verdict's dish has the garnish too.
        for card in verdicts[-1].dish.cards:
            liked += likes(taste, named[card], fits.get(card, "wild"))
        return points + talk / len(verdicts) + _FAVOURITE_CARD * liked

    def _worth(self, verdict: Verdict) -> float:
        """A language that the critic cannot read is no handicap: it gets this round's average."""
        worth = appeal(verdict, self._taste)
        if verdict.kind != "foreign":
            return worth
        others = [each for own in self._verdicts.values() for each in own if each is not verdict]
        return max(worth, fmean([appeal(each, self._taste) for each in others or [verdict]]))


def likes(taste: Taste, card: Ingredient, fit: str) -> bool:
    return fit in taste.likes or not taste.likes.isdisjoint(card.tags)


def appeal(verdict: Verdict, taste: Taste) -> float:
    """What a pitch adds to a dish's merit."""
    signal: float = getattr(verdict.signals, taste.listens_for)
    return _PITCH * min(verdict.score / _GOOD_PITCH, 1) + _FAVOURITE_SIGNAL * signal
