"""Fitting the odds that a rival holds a card, given what it has been kept through."""

from collections.abc import Iterable, Iterator
from random import Random

import numpy as np

from supperclub.engine.chance import Chance
from supperclub.games.foodie_frenzy.bots.candidates import usual_move
from supperclub.games.foodie_frenzy.bots.hand_reading import HISTORIES, SORTS, HandReader
from supperclub.games.foodie_frenzy.bots.win_forecast import Array
from supperclub.games.foodie_frenzy.model.state import Frenzy, FrenzyConfig
from supperclub.games.foodie_frenzy.rules.game import GAME

SAMPLED = 0.1
LEAST_ODDS = 0.02
"""Beside the likeliest card's. People do not always play as `regular` does."""

Sample = tuple[int, int, list[int]]
"""A card's history, its sort, and how many of each sort it might have been."""


def fit_holding(tables: Iterable[tuple[FrenzyConfig, int]]) -> Array:
    """From a game among `regular` bots at each table, by iterative scaling."""
    samples = [each for seed, table in enumerate(tables) for each in _samples(*table, seed)]
    histories, sorts, stocks = (np.array(column) for column in zip(*samples, strict=True))
    odds = np.ones((HISTORIES, SORTS))
    for history, row in enumerate(odds):
        stock = stocks[histories == history]
        held = np.bincount(sorts[histories == history], minlength=SORTS)
        for _ in range(30):
            expected = (stock * row / (stock @ row)[:, None]).sum(axis=0)
            row *= (held + 1) / (expected + row)
    floor = LEAST_ODDS * odds.max(axis=1, keepdims=True)
    return np.array(np.maximum(odds, floor), np.float32)


def _samples(config: FrenzyConfig, players: int, seed: int) -> Iterator[Sample]:
    rng, reader = Random(f"holding {seed}"), HandReader(config.pack)
    game, news = GAME.deal(config, players, Chance(rng))
    while game.asked:
        reader.learn(news)
        seat = game.asked[0]
        if rng.random() < SAMPLED:
            yield from _unknown_to(seat, game, reader, rng)
        news = GAME.apply(game, seat, usual_move(game), Chance(rng))


def _unknown_to(seat: int, game: Frenzy, reader: HandReader, rng: Random) -> Iterator[Sample]:
    """In the way that they are dealt to an imagined game: in any order, from what is left."""
    held = [
        (player.seat, newer, card)
        for player in game.players
        if player.seat != seat
        for newer, card in enumerate(reversed(player.hand))
    ]
    rng.shuffle(held)
    left = [card for card in game.deck if card in game.config.pack.action]
    for holder, newer, card in held:
        left.append(card)
        stock = [0] * SORTS
        for each in left:
            stock[reader.sort(holder, each)] += 1
        yield reader.history(holder, newer), reader.sort(holder, card), stock
