"""A chef's chance of winning the game, judged as prep ends. `tools.fit_odds` fits the weights."""

from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

import msgspec

from supperclub.games.recipe_for_disaster.bots.rated_hand import RatedHand
from supperclub.games.recipe_for_disaster.model.pack import DISH_SIZE
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen

WEIGHTS_FILE = Path(__file__).with_name("odds.json")
_FULL_HAND = 20
"""More cards than this hardly make a better dish."""


class Weights(msgspec.Struct, frozen=True):
    """What each feature adds to a chef's log odds."""

    round: list[float]
    game: list[float]


@cache
def weights() -> Weights:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)


def round_features(points: int, strikes: int) -> tuple[float, ...]:
    return points, strikes > 0, max(strikes - 1, 0)


def game_features(turnips_short: int, cards: int) -> tuple[float, ...]:
    """As a round begins."""
    return turnips_short, turnips_short == 1, min(cards, _FULL_HAND)


def chance_of_winning(kitchen: Kitchen, seat: int) -> float:
    """Before any dish is served, or as a round begins. It averages over who wins the reviews."""
    if kitchen.winners:
        return (seat in kitchen.winners) / len(kitchen.winners)
    options, chefs = kitchen.config.options, kitchen.chefs
    short = [options.turnips - chef.turnips for chef in chefs]
    if kitchen.step != "present":
        return _share(seat, short, [chef.hand_size for chef in chefs])
    odds, cards = {}, [_cards_after_restock(kitchen, chef) for chef in chefs]
    for rival in kitchen.lineup:
        hand = RatedHand(kitchen.recipe, chefs[rival].ingredients, options)
        odds[rival] = _round_odds(hand.points, chefs[rival].strikes)
        short[rival] -= not hand.missing
    chance = 0.0
    for winner, its_odds in odds.items():
        short[winner] -= 1
        if (least := min(short)) > 0 and kitchen.orders:
            chance += its_odds * _share(seat, short, cards)
        elif short[winner] == least:
            chance += its_odds * (seat == winner)
        else:
            chance += its_odds * (short[seat] == least) / short.count(least)
        short[winner] += 1
    return chance / sum(odds.values())


def _cards_after_restock(kitchen: Kitchen, chef: Chef) -> int:
    options = kitchen.config.options
    kept = len(chef.ingredients) if chef.shut_down else max(len(chef.ingredients) - DISH_SIZE, 0)
    if options.restock_to:
        return max(kept, options.restock_to) + len(chef.specials)
    return kept + len(chef.specials) + (0 if chef.shut_down else options.restock_draws)


def _share(seat: int, short: Sequence[int], cards: Sequence[int]) -> float:
    odds = [*map(_game_odds, short, cards)]
    return odds[seat] / sum(odds)


@cache
def _round_odds(points: int, strikes: int) -> float:
    return exp(sum(map(mul, weights().round, round_features(points, strikes))))


@cache
def _game_odds(turnips_short: int, cards: int) -> float:
    return exp(sum(map(mul, weights().game, game_features(turnips_short, cards))))
