"""What the seat that is asked may do, and why it may not do the rest."""

from collections.abc import Callable

from supperclub.engine.prompts import Offer, Pick
from supperclub.games.base.narration import counted
from supperclub.games.recipe_for_disaster.cards.playing import orders_shown
from supperclub.games.recipe_for_disaster.model.pack import DISH_SIZE, PITCH_LENGTH
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.rules.fridge import top_cards
from supperclub.games.recipe_for_disaster.rules.scoring import star_cards
from supperclub.games.recipe_for_disaster.rules.tie_break import tied_round
from supperclub.games.recipe_for_disaster.rules.turn import may_ring

_PITCH = Pick(text=PITCH_LENGTH)
_each_kind = dict.fromkeys


def offers(kitchen: Kitchen, seat: int) -> list[Offer]:
    return _BY_STEP[kitchen.step](kitchen, kitchen.chefs[seat])


def unavailable(kitchen: Kitchen, chef: Chef) -> dict[str, str]:
    """For each action that a turn does not offer, the reason."""
    reasons, price = {}, kitchen.config.options.market_cost
    if not chef.ingredients:
        reasons["check_fridge"] = "No ingredient to discard"
    if not kitchen.market:
        reasons["market"] = "Sold out until the restock"
    elif len(chef.ingredients) < price:
        reasons["market"] = f"Costs {counted(price, 'ingredient')}"
    if not kitchen.dumpster:
        reasons["dive"] = "The Dumpster is empty"
    if may_ring(kitchen, chef):
        reasons["pass"] = "Take an action, or ring the bell"
    elif kitchen.bell is None:
        reasons["ring_bell"] = "Not on your first turn"
    else:
        reasons["ring_bell"] = "The bell has already rung"
    seats = len(kitchen.chefs)
    for card in kitchen.config.pack.special.playable:
        if card.name in chef.specials and not card.offers(kitchen, chef.seat, seats):
            reasons[card.key] = card.why_barred(kitchen, chef.seat, seats)
    return reasons


def _turn(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    actions, hand, price = [], chef.ingredients, kitchen.config.options.market_cost
    if hand:
        actions.append(Offer("check_fridge", {"discard": Pick([*_each_kind(hand)])}))
    if kitchen.market and len(hand) >= price:
        picks = {"take": Pick([*_each_kind(kitchen.market)]), "discard": Pick(hand.copy(), price)}
        actions.append(Offer("market", picks))
    if kitchen.dumpster:
        actions.append(Offer("dive"))
    if chef.specials:
        for card in kitchen.config.pack.special.playable:
            if card.name in chef.specials:
                actions += card.offers(kitchen, chef.seat, len(kitchen.chefs))
    actions.append(Offer("ring_bell" if may_ring(kitchen, chef) else "pass"))
    return actions


def _dive(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    found = [*filter(kitchen.config.pack.group_of.__contains__, _each_kind(kitchen.dumpster))]
    if not found:
        return [Offer("close_lid")]
    return [Offer("take", {"card": Pick(found)}), Offer("close_lid")]


def _choose_order(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    return [Offer("choose_order", {"order": Pick(orders_shown(kitchen))})]


def _stack_fridge(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    cards = top_cards(kitchen)
    return [Offer("stack_fridge", {"cards": Pick(cards, len(cards), ordered=True)})]


def _present(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    hand = chef.ingredients
    cards = Pick(hand.copy(), DISH_SIZE if len(hand) > DISH_SIZE else len(hand))
    return [Offer("present", {"cards": cards, "pitch": _PITCH})]


def _review(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    dishes = len(kitchen.lineup) - (not chef.shut_down)
    return [Offer("review", {"stars": Pick(star_cards(len(kitchen.chefs)), dishes, ordered=True)})]


def _garnish(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    return [Offer("garnish", {"card": Pick([*_each_kind(chef.ingredients)]), "pitch": _PITCH})]


def _vote(kitchen: Kitchen, chef: Chef) -> list[Offer]:
    return [Offer("vote", {"target": Pick(sorted(tied_round(kitchen).tied))})]


_BY_STEP: dict[str, Callable[[Kitchen, Chef], list[Offer]]] = {
    "turn": _turn,
    "dive": _dive,
    "choose_order": _choose_order,
    "stack_fridge": _stack_fridge,
    "present": _present,
    "review": _review,
    "garnish": _garnish,
    "vote": _vote,
}
