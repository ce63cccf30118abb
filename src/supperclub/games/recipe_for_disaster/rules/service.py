"""Presenting the dishes, and reviewing them."""

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.results import RoundResult
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.rules import restock, tie_break
from supperclub.games.recipe_for_disaster.rules.dish_points import card_points, is_perfect
from supperclub.games.recipe_for_disaster.rules.scoring import score_round


def begin(kitchen: Kitchen, chance: Chance) -> Events:
    chefs = kitchen.clockwise_from(kitchen.bell or 0)
    kitchen.lineup = [chef.seat for chef in chefs if not chef.shut_down]
    if not kitchen.lineup:
        return restock.end_round(kitchen, RoundResult(kitchen.round, kitchen.order, [], []), chance)
    kitchen.ask("present", kitchen.lineup[0])
    return [ev.ServiceBegan(kitchen.lineup.copy())]


def present(kitchen: Kitchen, chef: Chef, move: moves.Present, chance: Chance) -> Events:
    for card in move.cards:
        chef.ingredients.remove(card)
    recipe = kitchen.recipe
    points = card_points(recipe, move.cards, kitchen.config.options)
    chef.dish, chef.card_points, chef.pitch = move.cards.copy(), points.copy(), move.pitch
    if chef.seat == kitchen.lineup[-1]:
        _call_for_reviews(kitchen)
    else:
        kitchen.ask("present", kitchen.lineup[kitchen.lineup.index(chef.seat) + 1])
    perfect = is_perfect(recipe, move.cards)
    return [ev.Presented(chef.seat, move.pitch, move.cards.copy(), points, sum(points), perfect)]


def _call_for_reviews(kitchen: Kitchen) -> None:
    kitchen.step = "review"
    kitchen.waiting = [chef.seat for chef in kitchen.chefs if kitchen.lineup != [chef.seat]]


def review(kitchen: Kitchen, chef: Chef, move: moves.Review, chance: Chance) -> Events:
    chef.review = move.stars.copy()
    kitchen.waiting.remove(chef.seat)
    if kitchen.waiting:
        return [ev.Reviewed(chef.seat)]
    return [ev.Reviewed(chef.seat), *_reveal(kitchen, chance)]


def _reveal(kitchen: Kitchen, chance: Chance) -> Events:
    result = score_round(kitchen)
    events: Events = [ev.Scored([dish.copy() for dish in result.dishes])]
    for dish in result.dishes:
        if dish.perfect:
            events.append(restock.award_turnip(kitchen, dish, "perfect"))
    most = max([dish.total for dish in result.dishes])
    leaders = [dish.seat for dish in result.dishes if dish.total == most]
    if len(leaders) > 1:
        return events + tie_break.begin(kitchen, result, leaders, chance)
    return events + restock.award_round(kitchen, result, leaders[0], chance)
