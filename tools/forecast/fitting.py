"""Fitting the network to games, by TD(λ) and Adam."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from supperclub.games.foodie_frenzy.bots.features import PLAYER_FEATURES, TABLE_FEATURES
from supperclub.games.foodie_frenzy.bots.win_forecast import Array, Network, layers, split
from tools.forecast.games import Played

FIRST, SECOND = 128, 48
GAMES_A_BATCH = 12
LAMBDA = 0.8
"""How far a position's target is the next one's target, and not the forecast for it."""
LEAD_WEIGHT = 0.3
"""The lead says more about each game than the win does, so learning it too sharpens both."""
RATE, DECAY = 0.003, 0.02


def fit(games: Sequence[Played], epochs: int) -> Network:
    rng, scale = np.random.default_rng(0), _Scale(games)
    network = untrained(rng)
    mean = {name: np.zeros_like(each) for name, each in network.items()}
    square = {name: np.zeros_like(each) for name, each in network.items()}
    step = 0
    for epoch in range(epochs):
        batches = list(_batches(games, rng))
        for number, place in enumerate(rng.permutation(len(batches))):
            batch, step = batches[place], step + 1
            table, players = scale.standard(np.concatenate([g.rows for g in batch], dtype="f4"))
            pace = RATE * min(step / 100, 1 - (epoch + number / len(batches)) / epochs)
            for name, slope in gradient(network, table, players, batch).items():
                mean[name] += 0.1 * (slope - mean[name])
                square[name] += max(0.002, 1 / step) * (slope * slope - square[name])
                network[name] -= pace * (
                    mean[name] / (np.sqrt(square[name]) + 1e-8) + DECAY * network[name]
                )
    return scale.folded_into(network)


def untrained(rng: np.random.Generator) -> Network:
    shapes = {
        "table": (TABLE_FEATURES, FIRST),
        "player": (PLAYER_FEATURES, FIRST),
        "own": (FIRST, SECOND),
        "company": (FIRST, SECOND),
        "out": (SECOND, 2),
    }
    network = {name: rng.normal(0, 0.7 / shape[0] ** 0.5, shape) for name, shape in shapes.items()}
    network |= {"first_bias": np.zeros(FIRST), "second_bias": np.zeros(SECOND)}
    return {name: each.astype(np.float32) for name, each in network.items()}


def gradient(network: Network, table: Array, players: Array, games: Sequence[Played]) -> Network:
    """Of the winner's log loss, plus the squared error of the leads."""
    first, second, chances, leads = layers(network, table, players)
    forecast = np.stack([chances, leads], axis=-1)
    out = (forecast - targets(forecast, games)) / np.float32(len(table))
    out[..., 1] *= LEAD_WEIGHT
    to_second = (_flat(out) @ network["out"].T).reshape(second.shape) * (second > 0)
    to_company = to_second.sum(axis=1)
    to_first = (_flat(to_second) @ network["own"].T).reshape(first.shape)
    to_first += (to_company @ network["company"].T)[:, None] / players.shape[1]
    to_first *= first > 0
    to_table = to_first.sum(axis=1)
    return {
        "out": _flat(second).T @ _flat(out),
        "own": _flat(first).T @ _flat(to_second),
        "company": first.mean(axis=1).T @ to_company,
        "second_bias": to_company.sum(axis=0),
        "player": _flat(players).T @ _flat(to_first),
        "table": table.T @ to_table,
        "first_bias": to_table.sum(axis=0),
    }


def targets(forecast: Array, games: Sequence[Played]) -> Array:
    """The λ-returns. What follows an exploring move says nothing of the position before it."""
    ends = np.cumsum([len(game.rows) for game in games]) - 1
    strayed = np.concatenate([game.strayed for game in games])
    target = (1 - LAMBDA) * np.roll(forecast, -1, axis=0)
    carried = np.full((len(forecast), 1, 1), LAMBDA, np.float32)
    target[ends], carried[ends] = [game.outcome for game in games], 0
    target[strayed], carried[strayed] = forecast[strayed], 0
    # Each row takes its share of the next, with the reach doubling so that numpy does the loop.
    reach = 1
    while carried.any():
        target[:-reach] += carried[:-reach] * target[reach:]
        carried[:-reach] *= carried[reach:]
        reach *= 2
    return target


def _flat(by_seat: Array) -> Array:
    return by_seat.reshape(-1, by_seat.shape[-1])


def _batches(games: Sequence[Played], rng: np.random.Generator) -> Iterator[list[Played]]:
    """Each has games for one number of players."""
    waiting: defaultdict[int, list[Played]] = defaultdict(list)
    for place in rng.permutation(len(games)):
        players = len(games[place].outcome)
        waiting[players].append(games[place])
        if len(waiting[players]) == GAMES_A_BATCH:
            yield waiting.pop(players)


class _Scale:
    """Training is quicker on features with a mean of 0 and a spread of 1."""

    def __init__(self, games: Sequence[Played]) -> None:
        parts = [split(game.rows.astype(np.float32)) for game in games[:: 1 + len(games) // 2000]]
        table = np.concatenate([table for table, _ in parts], dtype="f8")
        players = np.concatenate([_flat(players) for _, players in parts], dtype="f8")
        self._means = [each.mean(axis=0).astype("f4") for each in (table, players)]
        self._spreads = [
            np.maximum(each.std(axis=0), 0.2).astype("f4") for each in (table, players)
        ]

    def standard(self, rows: Array) -> tuple[Array, Array]:
        table, players = split(rows)
        means, spreads = self._means, self._spreads
        return (table - means[0]) / spreads[0], (players - means[1]) / spreads[1]

    def folded_into(self, network: Network) -> Network:
        """The same network, for the features as they come."""
        raw = {name: each.copy() for name, each in network.items()}
        for name, mean, spread in zip(("table", "player"), self._means, self._spreads, strict=True):
            raw[name] /= spread[:, None]
            raw["first_bias"] -= mean @ raw[name]
        return raw
