"""The strong opponent. It tries its sensible moves in imagined games, which `regular` finishes."""

from collections.abc import Iterator, Sequence
from math import tanh
from random import Random

from supperclub.bots.search import Trial, best_by_trial
from supperclub.engine.chance import Chance
from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer, Prompt, legal_moves
from supperclub.games.foodie_frenzy import answers, moves, offers, scoring
from supperclub.games.foodie_frenzy.actions import CARD_FOR_MOVE
from supperclub.games.foodie_frenzy.bots import strategy
from supperclub.games.foodie_frenzy.bots.memory import FrenzyMemory
from supperclub.games.foodie_frenzy.bots.outlook import Outlook
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.bots.scene import scene_in_world
from supperclub.games.foodie_frenzy.game import GAME
from supperclub.games.foodie_frenzy.pack import FrenzyPack
from supperclub.games.foodie_frenzy.state import Frenzy
from supperclub.games.foodie_frenzy.view import FrenzyView

World = tuple[Frenzy, float]
"""A game, and the seed of its luck to come."""

_GETTING = {"buy": moves.Buy, "take_dish": moves.TakeDish}
_MOST_MOVES = 12
_WORK_TO_SET_UP = 5
_CLEAR_LEAD = 4
"""In points. Crediting the margin, up to about this, is far less noisy than counting wins."""


class Expert(Regular):
    thinks_hard = True
    budget = 8000
    """The imagined moves that it plays for each real one."""
    doubt = 1.0

    def __init__(self, pack: FrenzyPack, seat: int, rng: Random) -> None:
        super().__init__(pack, seat, rng)
        self._seat, self._rng = seat, rng
        self._memory = FrenzyMemory(pack, seat)

    def choose(self, view: FrenzyView, prompt: Prompt, events: Sequence[Event]) -> Move:
        self._memory.learn(events)
        usual = super().choose(view, prompt, events)
        others = [move for move in _sensible(self.size_up(view), prompt.offers) if move != usual]
        return best_by_trial(
            [usual, *others][:_MOST_MOVES],
            lambda: (self._memory.imagine(view, self._rng), self._rng.random()),
            self._try_out,
            self.budget,
            self.doubt,
        )

    def _try_out(self, world: World, move: Move) -> Trial:
        game, chance = world[0].copy(), Chance(Random(world[1]))
        answers.apply(game, self._seat, move, chance)
        work = _WORK_TO_SET_UP
        while game.asked:
            seat = game.asked[0]
            answers.apply(game, seat, self._usual_move(game, seat), chance)
            work += 1
        return self._result(game), work

    def _usual_move(self, game: Frenzy, seat: int) -> Move:
        choices = offers.offers(game, seat)
        return strategy.only_move(choices) or strategy.best_move(
            Outlook(scene_in_world(game, seat), self.pack, self.weights), choices
        )

    def _result(self, game: Frenzy) -> float:
        scores = [scoring.score(game, player) for player in game.players]
        lead = scores.pop(self._seat) - max(scores)
        # Half a point for winning settles a tie, as money does.
        return tanh((lead + (self._seat in scoring.winners(game)) - 0.5) / _CLEAR_LEAD)


def _sensible(outlook: Outlook, choices: Sequence[Offer]) -> Iterator[Move]:
    """The legal moves, less those that give up or aim at a plainly worse dish."""
    for offer in reversed(choices):
        if offer.kind in CARD_FOR_MOVE:
            yield from map(strategy.as_move, strategy.sensible_plays(outlook, [offer]))
        elif offer.kind in _GETTING:
            give_up = strategy.dish_to_give_up(outlook, offer)
            seat = outlook.scene.seat
            for dish in strategy.names(offer, "dish"):
                if give_up is None or outlook.worth(seat, dish) >= outlook.worth(seat, give_up):
                    yield _GETTING[offer.kind](dish, give_up)
        elif offer.kind != "lose_dish":
            for picks in legal_moves(Prompt(0, [offer])):
                yield GAME.moves[picks.pop("kind")](**picks)
