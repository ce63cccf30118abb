"""Rough guesses, in points, at what a card is worth, with no game played."""

from math import sqrt
from statistics import fmean, median

from supperclub.games.base.cards import Who
from supperclub.games.foodie_frenzy.cards.effects.base import FrenzyEffect
from supperclub.games.foodie_frenzy.cards.effects.money import PayYou
from supperclub.games.foodie_frenzy.cards.invented import read_ability
from supperclub.games.foodie_frenzy.model.pack import Character, FrenzyPack

# Fitted to the leads of 54 characters, most of them random, in 4,000 games. The guess at such a
# character is then out by about 0.7 of a point.
_TURNS, _PURCHASES, _CHOICES = 8, 3.3, 3.6
"""In a usual game. Each purchase is the best of so many dishes."""
_A_DOLLAR_OF_PRICE = 0.15
_THE_FIRST_DOLLAR = 0.55
"""A tray fills up, so more money is worth as its square root."""
_USUAL_POINTS_A_DOLLAR = 0.75
"""What the price of a dish buys, among the built-in ones."""
_AMOUNTS = {"points": 1.0, "slots": 2.5, "cards": 0.6}
_WITH_NO_AMOUNT = 2.0
_LEAD_GIVEN = {Who.YOU: 1.0, Who.EACH_RIVAL: -1.0, Who.EVERYONE: 0.0}
_BY_ONE_RIVAL = -1 / 3


def guess(pack: FrenzyPack, card: str) -> float:
    if card in pack.character:
        return _character(pack, pack.character[card])
    if card in pack.dish:
        surplus = {
            each.name: each.points - _USUAL_POINTS_A_DOLLAR * each.price for each in pack.dishes
        }
        return surplus[card] - median(surplus.values())
    return sum(map(_effect, pack.effects[card]))


def _character(pack: FrenzyPack, who: Character) -> float:
    worths = sorted(
        0
        if who.restrictions(dish)
        else max(0, who.score(dish).total - _A_DOLLAR_OF_PRICE * dish.price)
        for dish in pack.dishes
    )
    count = len(worths)
    best_on_sale = sum(
        worth * (((place + 1) / count) ** _CHOICES - (place / count) ** _CHOICES)
        for place, worth in enumerate(worths)
    )
    return _PURCHASES * best_on_sale + (_ability(pack, who.ability) if who.ability else 0)


def _ability(pack: FrenzyPack, text: str) -> float:
    ability = read_ability(text)
    on_buying = _PURCHASES * fmean(map(ability.follows_buying, pack.dishes))
    times = _TURNS if ability.food is None else on_buying
    return sum(_effect(effect, times) for effect in ability.effects)


def _effect(effect: FrenzyEffect, times: float = 1) -> float:
    worth = times * sum(each * getattr(effect, name, 0) for name, each in _AMOUNTS.items())
    worth += _THE_FIRST_DOLLAR * sqrt(times * getattr(effect, "dollars", 0))
    worth = worth or times * _WITH_NO_AMOUNT
    lead = _LEAD_GIVEN.get(effect.who, _BY_ONE_RIVAL) * (-worth if effect.harmful else worth)
    # What rivals pay also comes to the card's player.
    return 3 * lead if isinstance(effect, PayYou) else lead
