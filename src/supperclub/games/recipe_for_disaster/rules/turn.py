"""A turn in prep: the Fridge, the Market and the bell, and whose turn comes next."""

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.rules import service
from supperclub.games.recipe_for_disaster.rules.fridge import draw_in_prep


def check_fridge(kitchen: Kitchen, chef: Chef, move: moves.CheckFridge, chance: Chance) -> Events:
    _discard(kitchen, chef, move.discard)
    return [
        ev.CheckedFridge(chef.seat, move.discard),
        *draw_in_prep(kitchen, chef, "fridge", chance),
        *end_turn(kitchen, chef, chance),
    ]


def go_to_market(kitchen: Kitchen, chef: Chef, move: moves.Market, chance: Chance) -> Events:
    for card in move.discard:
        _discard(kitchen, chef, card)
    kitchen.market.remove(move.take)
    chef.ingredients.append(move.take)
    bought = ev.WentToMarket(chef.seat, move.take, len(move.discard), move.discard.copy())
    return [bought, *end_turn(kitchen, chef, chance)]


def ring_bell(kitchen: Kitchen, chef: Chef, move: moves.RingBell, chance: Chance) -> Events:
    kitchen.bell = chef.seat
    return [ev.BellRang(chef.seat, False), *end_turn(kitchen, chef, chance)]


def pass_turn(kitchen: Kitchen, chef: Chef, move: moves.Pass, chance: Chance) -> Events:
    return [ev.Passed(chef.seat), *end_turn(kitchen, chef, chance)]


def _discard(kitchen: Kitchen, chef: Chef, card: str) -> None:
    chef.ingredients.remove(card)
    kitchen.dumpster.append(card)


def end_turn(kitchen: Kitchen, chef: Chef, chance: Chance) -> Events:
    """Play goes clockwise until it comes back to the bell, or no kitchen is open."""
    chef.had_turn = True
    chefs, seat = kitchen.chefs, chef.seat
    for _ in chefs:
        seat = (seat + 1) % len(chefs)
        if seat == kitchen.bell:
            break
        if not chefs[seat].shut_down:
            kitchen.step, kitchen.waiting = "turn", [seat]
            return []
    return service.begin(kitchen, chance)


def may_ring(kitchen: Kitchen, chef: Chef) -> bool:
    return chef.had_turn and kitchen.bell is None


def had_last_turn(kitchen: Kitchen, chef: Chef) -> bool:
    """In prep: whether the chef will not play again before service."""
    if kitchen.bell is None:
        return False
    seats = len(kitchen.chefs)
    return (chef.seat - kitchen.bell) % seats < (kitchen.waiting[0] - kitchen.bell) % seats
