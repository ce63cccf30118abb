"""Fits the forecast that Foodie Frenzy's `expert` goes by: python -m tools.forecast.train

It takes about 25 CPU-minutes and 3 GB of memory.
"""

from collections.abc import Sequence

import numpy as np

from supperclub.games.foodie_frenzy.bots.win_forecast import FITTED, Network, layers, split
from tools.forecast.fitting import fit
from tools.forecast.games import GAMES_A_TABLE, Played, play, table
from tools.forecast.holding import fit_holding

TABLES, HOLDING_TABLES = 16000, 1200
HELD_OUT = 1000
EPOCHS = 5


def games_at(tables: range) -> list[Played]:
    games = []
    for number in tables:
        config, players = table(number)
        seeds = range(number * GAMES_A_TABLE, (number + 1) * GAMES_A_TABLE)
        games += [play(config, players, seed) for seed in seeds]
    return games


def log_loss(network: Network, games: Sequence[Played]) -> float:
    """Of the winner, over every turn of the games for four. Guessing gives 1.39."""
    losses = []
    for game in games:
        if len(game.outcome) == 4:
            chances = layers(network, *split(game.rows.astype(np.float32)))[2]
            losses.append(-np.log(chances + 1e-9) @ game.outcome[:, 0])
    return float(np.concatenate(losses).mean())


def train(games: Sequence[Played]) -> None:
    network = fit(games[HELD_OUT:], EPOCHS)
    print(f"Log loss on held-out games: {log_loss(network, games[:HELD_OUT]):.3f}")
    network["holding"] = fit_holding(map(table, range(HOLDING_TABLES)))
    np.savez_compressed(FITTED, **network)  # type: ignore[arg-type]


if __name__ == "__main__":
    train(games_at(range(TABLES)))
