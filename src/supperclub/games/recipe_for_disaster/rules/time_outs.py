"""The move that is played for a chef whose clock runs out. A late dive is not a move at all."""

from supperclub.engine.chance import Chance
from supperclub.games.recipe_for_disaster.cards.playing import orders_shown
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.rules.dish_points import best_plate
from supperclub.games.recipe_for_disaster.rules.fridge import top_cards
from supperclub.games.recipe_for_disaster.rules.scoring import dishes_to_review, star_cards
from supperclub.games.recipe_for_disaster.rules.tie_break import tied_round
from supperclub.games.recipe_for_disaster.rules.turn import may_ring


def default_move(kitchen: Kitchen, chef: Chef, chance: Chance) -> moves.KitchenMove:
    match kitchen.step:
        case "choose_order":
            return moves.ChooseOrder(orders_shown(kitchen)[0])
        case "stack_fridge":
            return moves.StackFridge(top_cards(kitchen))
        case "present":
            best = best_plate(kitchen.recipe, chef.ingredients, kitchen.config.options)
            return moves.Present(best.cards)
        case "review":
            return moves.Review(deal_stars(kitchen, chef, {}, chance))
        case "garnish":
            return moves.Garnish(chef.ingredients[0])
        case "vote":
            return moves.Vote(_best_first(kitchen, tied_round(kitchen).tied, chance)[0])
        case _:
            return moves.RingBell() if may_ring(kitchen, chef) else moves.Pass()


def deal_stars(kitchen: Kitchen, chef: Chef, dealt: dict[int, int], chance: Chance) -> list[int]:
    """A review that keeps the stars `dealt` by seat, and gives the best left to the best dish."""
    rivals = dishes_to_review(kitchen, chef.seat)
    waiting = _best_first(kitchen, [rival for rival in rivals if rival not in dealt], chance)
    left = [stars for stars in star_cards(len(kitchen.chefs)) if stars not in dealt.values()]
    stars = dealt | dict(zip(waiting, left, strict=False))
    return [stars[rival] for rival in rivals]


def _best_first(kitchen: Kitchen, seats: list[int], chance: Chance) -> list[int]:
    """By dish points, with ties at random."""
    points = {seat: sum(kitchen.chefs[seat].card_points or ()) for seat in seats}
    return sorted(chance.shuffled(seats), key=points.__getitem__, reverse=True)
