"""The everyday opponent, which also gives hints."""

from collections.abc import Sequence
from random import Random

from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Prompt
from supperclub.games.foodie_frenzy.bots import hints
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator, Weights
from supperclub.games.foodie_frenzy.bots.situation import Situation, situation_in_view
from supperclub.games.foodie_frenzy.bots.strategy import best_move, only_move
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.view import FrenzyView


class Regular:
    weights = Weights()
    reads_events = False

    def __init__(self, pack: FrenzyPack, seat: int, rng: Random) -> None:
        self.pack = pack

    def choose(self, view: FrenzyView | Situation, prompt: Prompt, events: Sequence[Event]) -> Move:
        return only_move(prompt.offers) or best_move(self.evaluator_for(view), prompt.offers)

    def explain(self, view: FrenzyView, move: Move) -> str:
        return hints.explain(self.evaluator_for(view), move)

    def evaluator_for(self, view: FrenzyView | Situation) -> Evaluator:
        situation = view if type(view) is Situation else situation_in_view(view)
        return Evaluator(situation, self.pack, self.weights)
