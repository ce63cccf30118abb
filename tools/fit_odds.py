"""Fits the weights by which Recipe for Disaster's `expert` judges an imagined round.

    python -m tools.fit_odds

Each is a conditional logit, on games among four `regular` bots.
"""

from collections import deque
from collections.abc import Sequence
from typing import Self

import msgspec
import numpy as np

from supperclub.games.recipe_for_disaster.bots import win_probability
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.plugin import PLUGIN
from supperclub.workshop.simulation.plan import make_plan
from supperclub.workshop.simulation.playout import PlayedGame
from supperclub.workshop.simulation.runner import run

GAMES, SEED, PLAYERS = 1500, 1, 4
_NEWTON_STEPS = 12

Contest = tuple[list[tuple[float, ...]], int]
"""Each chef's features, and which of them won."""


class Contests:
    def __init__(self) -> None:
        self.rounds: list[Contest] = []
        self.games: list[Contest] = []

    def watch(self, game: PlayedGame) -> None:
        short, cards = [game.config.options.turnips] * PLAYERS, [0] * PLAYERS
        for event in game.events:
            match event:
                case ev.Drew(seat, _, count):
                    cards[seat] += count
                case ev.Salvaged(seat):
                    cards[seat] += 1
                case ev.WentToMarket(seat, _, paid):
                    cards[seat] += 1 - paid
                case ev.CheckedFridge(seat) | ev.PlayedSpecial(seat) | ev.Garnished(seat):
                    cards[seat] -= 1
                case ev.Presented(seat, _, served):
                    cards[seat] -= len(served)
                case ev.TurnipAwarded(seat):
                    short[seat] -= 1
                case ev.RoundBegan():
                    self.games.append(
                        ([*map(win_probability.game_features, short, cards)], game.winners[0])
                    )
                case ev.RoundEnded(result) if len(result.dishes) == PLAYERS:
                    dishes = sorted(result.dishes, key=lambda dish: dish.seat)
                    chefs = [
                        win_probability.round_features(dish.dish_points, dish.struck)
                        for dish in dishes
                    ]
                    assert result.winner is not None
                    self.rounds.append((chefs, result.winner))

    def merge(self, later: Self) -> None:
        self.rounds += later.rounds
        self.games += later.games


def fit(contests: Sequence[Contest]) -> list[float]:
    """The likeliest weights, by Newton's method."""
    features = np.array([chefs for chefs, _ in contests], dtype=float)
    winners = np.array([chefs[winner] for chefs, winner in contests], dtype=float)
    weights = np.zeros(features.shape[2])
    for _ in range(_NEWTON_STEPS):
        chances = np.exp(features @ weights)
        chances /= chances.sum(axis=1, keepdims=True)
        expected = np.einsum("cs,csf->cf", chances, features)
        spread = features - expected[:, None]
        curvature = np.einsum("cs,csf,csg->fg", chances, spread, spread)
        weights += np.linalg.solve(curvature, (winners - expected).sum(axis=0))
    return [round(float(weight), 2) for weight in weights]


def play(games: int) -> Contests:
    bots, pack = ["regular"] * PLAYERS, PLUGIN.built_in_pack
    plan = make_plan(PLUGIN.game.name, bots, games=games, seed=SEED, pack=pack)
    return deque(run(plan, Contests, jobs=1), maxlen=1)[0]


def main() -> None:
    contests = play(GAMES)
    fitted = win_probability.Weights(fit(contests.rounds), fit(contests.games))
    win_probability.WEIGHTS_FILE.write_bytes(msgspec.json.encode(fitted) + b"\n")
    print(fitted)


if __name__ == "__main__":
    main()
