"""A trained head: multinomial logistic regression from features to kinds of pitch."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import dist, exp, hypot

import msgspec

from supperclub.games.recipe_for_disaster.critic.lexicon import DATA
from supperclub.games.recipe_for_disaster.critic.verdict import Kind


class Head(msgspec.Struct, frozen=True, dict=True):
    biases: dict[Kind, float]
    weights: dict[Kind, list[float]]

    def probabilities(self, features: Sequence[float]) -> dict[Kind, float]:
        """Python 3.11 has a quick distance and no quick dot product. They give the same odds,
        since 2 w·x = |w|² + |x|² - |w - x|², and |x|² is the same for every kind."""
        odds = [exp(start - dist(weights, features) ** 2 / 2) for weights, start in self._rows]
        total = sum(odds)
        return {kind: each / total for kind, each in zip(self.weights, odds, strict=True)}

    @cached_property
    def _rows(self) -> list[tuple[tuple[float, ...], float]]:
        return [
            (tuple(weights), self.biases[kind] + hypot(*weights) ** 2 / 2)
            for kind, weights in self.weights.items()
        ]


@cache
def trained_head(name: str) -> Head:
    """One of those that `python -m tools.critic.train` writes."""
    return msgspec.json.decode((DATA / f"{name}.json").read_bytes(), type=Head)
