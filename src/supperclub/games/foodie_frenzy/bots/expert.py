"""The strong opponent. It tries its moves in imagined games, with `regular` in every seat."""

from collections.abc import Iterator, Sequence
from random import Random

from supperclub.bots.search import Trial, best_by_trial
from supperclub.engine.chance import Chance
from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer, Prompt, first_moves
from supperclub.games.foodie_frenzy.bots import strategy
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.bots.forecast import standing
from supperclub.games.foodie_frenzy.bots.memory import FrenzyMemory
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.bots.situation import Situation, situation_in_world
from supperclub.games.foodie_frenzy.model import moves
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import Frenzy, Turn
from supperclub.games.foodie_frenzy.model.view import FrenzyView
from supperclub.games.foodie_frenzy.rules import apply_move, offers
from supperclub.games.foodie_frenzy.rules.game import GAME

World = tuple[Frenzy, float]
"""A game, and the seed of its luck to come."""

_GETTING = {"buy": moves.Buy, "take_dish": moves.TakeDish}
_MOST_MOVES = 12
_WORK_TO_SET_UP = 3
_ROUNDS_AHEAD = 2
"""Further on, luck drowns the difference between two moves: a forecast does better."""


class Expert(Regular):
    thinks_hard = reads_events = True
    budget = 6000
    """The imagined moves that it plays for each real one."""
    doubt = 1.0

    def __init__(self, pack: FrenzyPack, seat: int, rng: Random) -> None:
        super().__init__(pack, seat, rng)
        self._seat, self._rng = seat, rng
        self._memory = FrenzyMemory(pack, seat)

    def choose(self, view: FrenzyView | Situation, prompt: Prompt, events: Sequence[Event]) -> Move:
        assert isinstance(view, FrenzyView)
        self._memory.learn(events)
        usual = super().choose(view, prompt, events)
        others = [
            move
            for move in _candidate_moves(self.evaluator_for(view), prompt.offers)
            if move != usual
        ]
        return best_by_trial(
            [usual, *others][:_MOST_MOVES],
            lambda: (self._memory.imagine(view, self._rng), self._rng.random()),
            self._roll_out,
            self.budget,
            self.doubt,
        )

    def _roll_out(self, world: World, move: Move) -> Trial:
        game, chance = world[0].copy(), Chance(Random(world[1]))
        apply_move.apply(game, self._seat, move, chance)
        work = _WORK_TO_SET_UP
        horizon = (world[0].round + _ROUNDS_AHEAD, world[0].turn, Turn)
        while game.asked and (game.round, game.turn, type(game.pending[-1])) != horizon:
            seat = game.asked[0]
            apply_move.apply(game, seat, self._usual_move(game, seat), chance)
            work += 1
        return standing(game, self._seat, self.weights), work

    def _usual_move(self, game: Frenzy, seat: int) -> Move:
        choices = offers.offers(game, seat)
        return strategy.only_move(choices) or strategy.best_move(
            Evaluator(situation_in_world(game, seat), self.pack, self.weights), choices
        )


def _candidate_moves(evaluator: Evaluator, choices: Sequence[Offer]) -> Iterator[Move]:
    """The legal moves, less those that give up or aim at a plainly worse dish."""
    for offer in reversed(choices):
        if evaluator.pack.action.offered(offer):
            for play in strategy.sensible_plays(evaluator, [offer]):
                yield strategy.as_move(evaluator.pack, play)
        elif offer.kind in _GETTING:
            give_up = strategy.dish_to_give_up(evaluator, offer)
            seat = evaluator.situation.seat
            for dish in strategy.names(offer, "dish"):
                if give_up is None or evaluator.worth(seat, dish) >= evaluator.worth(seat, give_up):
                    yield _GETTING[offer.kind](dish, give_up)
        elif offer.kind != "lose_dish":
            for picks in first_moves(offer, _MOST_MOVES):
                yield GAME.moves[picks.pop("kind")](**picks)
