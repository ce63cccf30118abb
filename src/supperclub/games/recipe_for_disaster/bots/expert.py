"""The strong opponent. It tries each sensible action in imagined rounds that `regular` finishes.

Its dishes, pitches, reviews and votes are `regular`'s own: spite would win games and spoil them.
"""

from collections.abc import Iterator, Sequence
from random import Random

from supperclub.bots.search import best_by_trial
from supperclub.engine.events import Event
from supperclub.engine.prompts import Prompt
from supperclub.games.recipe_for_disaster.bots import strategy
from supperclub.games.recipe_for_disaster.bots.memory import KitchenMemory
from supperclub.games.recipe_for_disaster.bots.regular import Regular
from supperclub.games.recipe_for_disaster.bots.rollout import Rollout
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.model.view import KitchenView

_PLAIN: dict[str, moves.KitchenMove] = {"dive": moves.Dive(), "ring_bell": moves.RingBell()}


class Expert(Regular):
    thinks_hard = reads_events = True
    budget = 5000
    """The imagined moves that it plays to choose an action."""
    doubt = 0.3

    def __init__(self, pack: KitchenPack, seat: int, rng: Random) -> None:
        super().__init__(pack, seat, rng)
        self.memory = KitchenMemory(pack, seat)

    def choose(
        self, view: KitchenView, prompt: Prompt, events: Sequence[Event]
    ) -> moves.KitchenMove:
        self.memory.learn(events)
        return super().choose(view, prompt, events)

    def prep(self, view: KitchenView, prompt: Prompt) -> moves.KitchenMove:
        usual = super().prep(view, prompt)
        if view.step != "turn":
            return usual
        others = [move for move in _sensible(self.turn(view, prompt)) if move != usual]
        return best_by_trial(
            [usual, *others],
            lambda: Rollout(self.memory.imagine(view, self.rng), self.notes.actions, self.rng),
            Rollout.try_out,
            self.budget,
            self.doubt,
        )


def _sensible(turn: strategy.Turn) -> Iterator[moves.KitchenMove]:
    """One way to take each kind of action."""
    yield from (move for kind, move in _PLAIN.items() if kind in turn.kinds)
    specials = turn.specials
    yield from (strategy.play_special(turn, card) for card in specials if not card.aimed_at)
    if buy := strategy.purchase(turn):
        yield buy
    if spare := turn.hand.spare():
        yield moves.CheckFridge(spare[0])
    yield from (strategy.play_special(turn, card) for card in specials if card.aimed_at)
