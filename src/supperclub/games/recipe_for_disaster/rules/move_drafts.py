"""Finishing what a chef had begun when their time ran out. A dive is never finished for them."""

from collections.abc import Callable

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.engine.prompts import WireMove
from supperclub.games.base.move_drafts import Drafting
from supperclub.games.recipe_for_disaster.model.events import TimedOut
from supperclub.games.recipe_for_disaster.model.pack import DISH_SIZE, PITCH_LENGTH
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.rules.dish_points import plate
from supperclub.games.recipe_for_disaster.rules.fridge import top_cards
from supperclub.games.recipe_for_disaster.rules.scoring import dishes_to_review, star_cards
from supperclub.games.recipe_for_disaster.rules.tie_break import tied_round
from supperclub.games.recipe_for_disaster.rules.time_outs import deal_stars


class KitchenDrafting(Drafting[Kitchen]):
    early_kinds = ("present",)

    def early_decision(self, state: Kitchen, seat: int) -> str | None:
        chef = state.chefs[seat]
        return f"dish-{state.round}" if chef.dish is None and not chef.shut_down else None

    def asks_early_move(self, state: Kitchen) -> bool:
        return state.step == "present"

    def finish(self, state: Kitchen, seat: int, draft: WireMove, chance: Chance) -> WireMove | None:
        finish = _FINISHERS.get(state.step)
        if finish is None or draft.get("kind") != state.step:
            return None
        picks = finish(state, state.chefs[seat], draft, chance)
        return picks and {"kind": state.step, **picks}

    def out_of_time(self, state: Kitchen, seat: int) -> Events:
        return [] if state.step == "dive" else [TimedOut(seat, state.step)]


def _dish(kitchen: Kitchen, chef: Chef, draft: WireMove, chance: Chance) -> WireMove:
    """Keeps what was plated and is still held, and adds whatever scores most beside it."""
    dish, rest = _take(_listed(draft, "cards"), chef.ingredients, DISH_SIZE)
    while rest and len(dish) < DISH_SIZE:
        points = {
            card: plate(kitchen.recipe, [*dish, card], kitchen.config.options).points
            for card in rest
        }
        dish.append(max(points, key=points.__getitem__))
        rest.remove(dish[-1])
    return {"cards": dish, "pitch": _pitch(draft)}


def _garnish(kitchen: Kitchen, chef: Chef, draft: WireMove, chance: Chance) -> WireMove:
    chosen, rest = _take([draft.get("card")], chef.ingredients, 1)
    return {"card": (chosen or rest)[0], "pitch": _pitch(draft)}


def _review(kitchen: Kitchen, chef: Chef, draft: WireMove, chance: Chance) -> WireMove:
    cards, dealt = star_cards(len(kitchen.chefs)), {}
    rivals = dishes_to_review(kitchen, chef.seat)
    for rival, stars in zip(rivals, _listed(draft, "stars"), strict=False):
        if type(stars) is int and stars in cards:
            cards.remove(stars)
            dealt[rival] = stars
    return {"stars": deal_stars(kitchen, chef, dealt, chance)}


def _vote(kitchen: Kitchen, chef: Chef, draft: WireMove, chance: Chance) -> WireMove | None:
    target = draft.get("target")
    is_tied = type(target) is int and target in tied_round(kitchen).tied
    return {"target": target} if is_tied else None


def _stack(kitchen: Kitchen, chef: Chef, draft: WireMove, chance: Chance) -> WireMove:
    shown = top_cards(kitchen)
    stacked, rest = _take(_listed(draft, "cards"), shown, len(shown))
    return {"cards": stacked + rest}


_FINISHERS: dict[str, Callable[[Kitchen, Chef, WireMove, Chance], WireMove | None]] = {
    "present": _dish,
    "garnish": _garnish,
    "review": _review,
    "vote": _vote,
    "stack_fridge": _stack,
}


def _listed(draft: WireMove, pick: str) -> list[object]:
    values = draft.get(pick)
    return values if isinstance(values, list) else []


def _take(wanted: list[object], cards: list[str], most: int) -> tuple[list[str], list[str]]:
    """Those of `wanted` that are among the cards, each copy once, and the cards that are left."""
    taken: list[str] = []
    rest = cards[:]
    for card in wanted:
        if isinstance(card, str) and card in rest and len(taken) < most:
            rest.remove(card)
            taken.append(card)
    return taken, rest


def _pitch(draft: WireMove) -> str:
    typed = draft.get("pitch")
    # Encoding drops half of an emoji, which no move may hold.
    return typed.encode(errors="ignore").decode()[:PITCH_LENGTH] if isinstance(typed, str) else ""
