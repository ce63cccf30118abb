"""The end of a round: turnips, then either the restock or the end of the game."""

from typing import Literal

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.model.pack import TIMES_UP
from supperclub.games.recipe_for_disaster.model.results import DishScore, RoundResult
from supperclub.games.recipe_for_disaster.model.state import Kitchen
from supperclub.games.recipe_for_disaster.rules import fridge
from supperclub.games.recipe_for_disaster.rules.setup import open_round


def award_turnip(
    kitchen: Kitchen, dish: DishScore, reason: Literal["perfect", "round"]
) -> ev.TurnipAwarded:
    chef = kitchen.chefs[dish.seat]
    chef.turnips += 1
    dish.turnips += 1
    return ev.TurnipAwarded(chef.seat, reason, chef.turnips)


def award_round(kitchen: Kitchen, result: RoundResult, winner: int, chance: Chance) -> Events:
    result.winner = winner
    awarded = award_turnip(kitchen, result.dish_of(winner), "round")
    return [awarded, *end_round(kitchen, result, chance)]


def end_round(kitchen: Kitchen, result: RoundResult, chance: Chance) -> Events:
    kitchen.result, kitchen.previous = None, result
    ended = ev.RoundEnded(result.copy())
    if max([chef.turnips for chef in kitchen.chefs]) >= kitchen.config.options.turnips:
        return [ended, _end_game(kitchen, result, "turnips")]
    if not kitchen.orders:
        return [ended, _end_game(kitchen, result, "no_orders")]
    _clear_up(kitchen)
    restocked = _restock(kitchen, result, chance)
    first = kitchen.left_of(kitchen.first if result.winner is None else result.winner)
    return [ended, *restocked, open_round(kitchen, first)]


def _clear_up(kitchen: Kitchen) -> None:
    for chef in kitchen.chefs:
        kitchen.dumpster += chef.dish or ()
        if chef.garnish is not None:
            kitchen.dumpster.append(chef.garnish)
    kitchen.chefs = [chef.for_next_round() for chef in kitchen.chefs]
    kitchen.old_orders.append(kitchen.order)
    kitchen.bell, kitchen.lineup = None, []


def _restock(kitchen: Kitchen, result: RoundResult, chance: Chance) -> Events:
    draws = _draws(kitchen, result)
    events: Events = []
    if len(kitchen.fridge) - kitchen.fridge.count(TIMES_UP) < sum(draws.values()):
        events.append(fridge.remake(kitchen, chance))
    for seat, count in draws.items():
        events += fridge.draw(kitchen, kitchen.chefs[seat], count, "restock", chance)
    return events + fridge.fill_market(kitchen, chance)


def _draws(kitchen: Kitchen, result: RoundResult) -> dict[int, int]:
    """By seat. Under the house rule against hoarding, a card that was kept is one not drawn."""
    options = kitchen.config.options
    if options.restock_to:
        short = {chef.seat: options.restock_to - len(chef.ingredients) for chef in kitchen.chefs}
        return {seat: count for seat, count in short.items() if count > 0}
    return {dish.seat: options.restock_draws + (dish.seat in result.tied) for dish in result.dishes}


def _end_game(
    kitchen: Kitchen, last: RoundResult, reason: Literal["turnips", "no_orders"]
) -> ev.GameEnded:
    points = {dish.seat: dish.total for dish in last.dishes}
    standings = [
        (chef.turnips, chef.seat == last.winner, points.get(chef.seat, 0)) for chef in kitchen.chefs
    ]
    best = max(standings)
    kitchen.winners = [seat for seat, standing in enumerate(standings) if standing == best]
    kitchen.step, kitchen.waiting = "over", []
    return ev.GameEnded(reason, kitchen.winners[:], [chef.turnips for chef in kitchen.chefs])
