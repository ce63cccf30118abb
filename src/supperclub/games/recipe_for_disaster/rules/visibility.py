"""Builds a seat's view from the state, field by field."""

from msgspec import structs

from supperclub.games.recipe_for_disaster.cards.playing import orders_shown
from supperclub.games.recipe_for_disaster.model.pack import TIMES_UP
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.model.view import (
    ChefView,
    KitchenView,
    OrderChoice,
    Phase,
    Plate,
    Step,
)
from supperclub.games.recipe_for_disaster.rules import previews
from supperclub.games.recipe_for_disaster.rules.dish_points import is_perfect, open_roles
from supperclub.games.recipe_for_disaster.rules.fridge import times_up_warning, top_cards
from supperclub.games.recipe_for_disaster.rules.offers import unavailable
from supperclub.games.recipe_for_disaster.rules.scoring import dishes_to_review, star_cards
from supperclub.games.recipe_for_disaster.rules.turn import had_last_turn

_PHASES: dict[Step, Phase] = {
    "turn": "prep",
    "dive": "prep",
    "choose_order": "prep",
    "stack_fridge": "prep",
    "present": "present",
    "review": "review",
    "garnish": "tie_break",
    "vote": "tie_break",
    "over": "over",
}


def seat_view(public: KitchenView, kitchen: Kitchen, seat: int) -> KitchenView:
    seen, chef = structs.replace(public, seat=seat), kitchen.chefs[seat]
    _add_own_cards(seen, kitchen, chef)
    seen.my_review = None if chef.review is None else chef.review.copy()
    seen.my_vote = chef.vote
    _add_previews(seen, kitchen, chef)
    return seen


def bot_view(kitchen: Kitchen, seat: int) -> KitchenView:
    """For `regular`, which reads no preview, changes nothing that it is shown, and looks at the
    other chefs only to take a turn or to judge them."""
    looks_round = kitchen.step in {"turn", "review", "vote"}
    seen = _table(kitchen, _chefs(kitchen) if looks_round else [])
    seen.seat = seat
    _add_own_cards(seen, kitchen, kitchen.chefs[seat])
    return seen


def public_view(kitchen: Kitchen) -> KitchenView:
    seen = _table(kitchen, _chefs(kitchen))
    seen.waiting_on, seen.market = seen.waiting_on.copy(), seen.market.copy()
    seen.lineup, seen.winners = seen.lineup.copy(), seen.winners.copy()
    seen.tie_break = seen.tie_break and seen.tie_break.copy()
    seen.previous_round = seen.previous_round and seen.previous_round.copy()
    seen.matches = seen.matches.copy()
    for chef in seen.chefs:
        if chef.dish is not None and chef.card_points is not None:
            chef.dish, chef.card_points = chef.dish.copy(), chef.card_points.copy()
    return seen


def _table(kitchen: Kitchen, chefs: list[ChefView]) -> KitchenView:
    """What everyone can see. Its lists are still the state's own."""
    step = kitchen.step
    turn = None if step in {"review", "vote", "over"} else kitchen.waiting[0]
    # With many more keywords, Python would take the slow way and build a dict for the call.
    return KitchenView(
        None,
        kitchen.config.options,
        kitchen.round,
        _PHASES[step],
        step,
        kitchen.first,
        turn,
        kitchen.waiting,
        kitchen.order,
        len(kitchen.orders),
        kitchen.market,
        [],
        len(kitchen.fridge),
        len(kitchen.dumpster),
        kitchen.bell,
        chefs,
        kitchen.lineup,
        star_cards=star_cards(len(kitchen.chefs)),
        tie_break=kitchen.result,
        previous_round=kitchen.previous,
        winners=kitchen.winners,
        matches=kitchen.recipe.fits,
    )


def _chefs(kitchen: Kitchen) -> list[ChefView]:
    return [
        ChefView(
            chef.hand_size,
            chef.strikes,
            chef.turnips,
            chef.shut_down,
            chef.had_turn,
            chef.dish,
            chef.card_points,
            chef.dish is not None and is_perfect(kitchen.recipe, chef.dish),
            chef.pitch,
            chef.garnish,
            chef.garnish_pitch,
        )
        for chef in kitchen.chefs
    ]


def _add_own_cards(seen: KitchenView, kitchen: Kitchen, chef: Chef) -> None:
    seen.hand = chef.ingredients + chef.specials
    match kitchen.step:
        case "dive" if chef.seat == seen.turn:
            seen.heap = kitchen.dumpster.copy()
        case "review":
            seen.to_review = dishes_to_review(kitchen, chef.seat)
        case "choose_order" if chef.seat == seen.turn:
            seen.order_choices = [
                OrderChoice(order, _best_dish(kitchen, chef, order))
                for order in orders_shown(kitchen)
            ]
        case "stack_fridge" if chef.seat == seen.turn:
            seen.fridge_top = top_cards(kitchen)


def _add_previews(seen: KitchenView, kitchen: Kitchen, chef: Chef) -> None:
    """What follows from the rest, so that a client need know no rules."""
    if chef.dish is None and not chef.shut_down:
        recipe = kitchen.recipe
        seen.best_dish = previews.best_dish(recipe, chef.ingredients, seen.options)
        if seen.phase == "present" or had_last_turn(kitchen, chef):
            seen.can_draft = True
            seen.plates = previews.plates(recipe, chef.ingredients, seen.options)
            seen.roles = open_roles(recipe, chef.ingredients, seen.options)
    if seen.step == "turn" and chef.seat == seen.turn:
        seen.unavailable = unavailable(kitchen, chef)
    if seen.fridge_top and TIMES_UP in seen.fridge_top:
        seen.if_on_top = {TIMES_UP: times_up_warning(kitchen)}


def _best_dish(kitchen: Kitchen, chef: Chef, order: str) -> Plate:
    recipe = kitchen.config.pack.recipes[order]
    return previews.best_dish(recipe, chef.ingredients, kitchen.config.options)
