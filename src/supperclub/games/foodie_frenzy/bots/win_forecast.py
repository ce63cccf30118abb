"""Each player's chance of winning an imagined game, from a small neural network.

One layer reads each player with the table, and a second sets that beside the other players', so the
same weights serve any number of them. `tools/forecast` fits the weights.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from supperclub.games.foodie_frenzy.bots.features import PLAYER_FEATURES, TABLE_FEATURES, Features
from supperclub.games.foodie_frenzy.model.state import Frenzy

Array = NDArray[np.float32]
Network = dict[str, Array]

FITTED = Path(__file__).with_name("forecast.npz")
_LEAD_WORTH = 0.03
"""What a lead of one average dish adds to a chance of winning, so that it never gives up."""


class Forecast:
    """For one seat in one game."""

    def __init__(self, seat: int) -> None:
        self._seat, self._network = seat, fitted()
        self._features: Features | None = None
        self.holding: list[list[float]] = self._network["holding"].tolist()
        """By a card's history and its sort, the odds that a rival holds it."""

    def worths(self, worlds: list[Frenzy]) -> list[float]:
        """Each must be over, or be asking for a turn."""
        features = self._features = self._features or Features(worlds[0])
        rows = [features.of(world) for world in worlds if world.asked]
        forecasts: Iterator[float] = iter(())
        if rows:
            _, _, chances, leads = layers(self._network, *split(np.array(rows, np.float32)))
            forecasts = iter((chances + _LEAD_WORTH * leads)[:, self._seat].tolist())
        return [
            next(forecasts) if world.asked else self._final(features, world) for world in worlds
        ]

    def _final(self, features: Features, world: Frenzy) -> float:
        share, lead = features.outcome(world)[self._seat]
        return share + _LEAD_WORTH * lead


@cache
def fitted() -> Network:
    with np.load(FITTED) as saved:
        return {name: saved[name].astype(np.float32) for name in saved.files}


def split(rows: Array) -> tuple[Array, Array]:
    """The features by world, and by world and seat."""
    players = rows[:, TABLE_FEATURES:].reshape(len(rows), -1, PLAYER_FEATURES)
    return rows[:, :TABLE_FEATURES], players


def layers(network: Network, table: Array, players: Array) -> tuple[Array, Array, Array, Array]:
    """By world and seat: both hidden layers, the chance of winning, and the final lead over the
    average player, in average dishes."""
    setting = table @ network["table"] + network["first_bias"]
    first = np.maximum(players @ network["player"] + setting[:, None], 0)
    company = first.mean(axis=1) @ network["company"] + network["second_bias"]
    second = np.maximum(first @ network["own"] + company[:, None], 0)
    out = second @ network["out"]
    out -= out.mean(axis=1, keepdims=True)
    odds = np.exp(out[..., 0] - out[..., 0].max(axis=1, keepdims=True))
    return first, second, odds / odds.sum(axis=1, keepdims=True), out[..., 1]
