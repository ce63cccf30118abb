"""The moves that are played in imagined games: those worth trying out, and the usual one."""

from collections.abc import Iterator, Sequence

from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer, first_moves
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator, Weights
from supperclub.games.foodie_frenzy.bots.situation import situation_in_world
from supperclub.games.foodie_frenzy.bots.strategy import (
    as_move,
    best_move,
    dish_to_give_up,
    names,
    only_move,
    sensible_plays,
)
from supperclub.games.foodie_frenzy.model import moves
from supperclub.games.foodie_frenzy.model.state import Frenzy
from supperclub.games.foodie_frenzy.rules.game import GAME

MOST_MOVES = 12
_GETTING = {"buy": moves.Buy, "take_dish": moves.TakeDish}
_WEIGHTS = Weights()


def usual_move(world: Frenzy) -> Move:
    """What `regular` would do for the first seat that is asked."""
    seat = world.asked[0]
    choices = GAME.offers(world, seat)
    return only_move(choices) or best_move(evaluator_in(world, seat), choices)


def evaluator_in(world: Frenzy, seat: int, weights: Weights = _WEIGHTS) -> Evaluator:
    return Evaluator(situation_in_world(world, seat), world.config.pack, weights)


def candidate_moves(evaluator: Evaluator, choices: Sequence[Offer]) -> Iterator[Move]:
    """The legal moves, less those that give up or aim at a plainly worse dish."""
    for offer in reversed(choices):
        if evaluator.pack.action.offered(offer):
            for play in sensible_plays(evaluator, [offer]):
                yield as_move(evaluator.pack, play)
        elif offer.kind in _GETTING:
            give_up = dish_to_give_up(evaluator, offer)
            seat = evaluator.situation.seat
            for dish in names(offer, "dish"):
                if give_up is None or evaluator.worth(seat, dish) >= evaluator.worth(seat, give_up):
                    yield _GETTING[offer.kind](dish, give_up)
        elif offer.kind != "lose_dish":
            for picks in first_moves(offer, MOST_MOVES):
                yield GAME.moves[picks.pop("kind")](**picks)
