"""The strong opponent. It tries each sensible action in imagined rounds that `regular` finishes.

Its dishes, pitches, reviews and votes are `regular`'s own: spite would win games and spoil them.
"""

from collections.abc import Iterator, Sequence
from math import exp
from random import Random

from supperclub.bots.search import Trial, best_by_trial
from supperclub.engine.chance import Chance
from supperclub.engine.events import Event
from supperclub.engine.prompts import Prompt
from supperclub.games.recipe_for_disaster import moves
from supperclub.games.recipe_for_disaster.bots import habits
from supperclub.games.recipe_for_disaster.bots.larder import Larder
from supperclub.games.recipe_for_disaster.bots.memory import KitchenMemory
from supperclub.games.recipe_for_disaster.bots.regular import Regular
from supperclub.games.recipe_for_disaster.fridge import top_cards
from supperclub.games.recipe_for_disaster.game import apply
from supperclub.games.recipe_for_disaster.offers import offers
from supperclub.games.recipe_for_disaster.pack import SPECIALS, KitchenPack
from supperclub.games.recipe_for_disaster.specials import orders_shown
from supperclub.games.recipe_for_disaster.state import Kitchen
from supperclub.games.recipe_for_disaster.time_outs import default_move
from supperclub.games.recipe_for_disaster.view import KitchenView

World = tuple[Kitchen, float]
"""A game, and the seed of its luck to come."""

_PLAIN: dict[str, moves.KitchenMove] = {
    "dive": moves.Dive(),
    "ring_bell": moves.RingBell(),
    "change_of_mind": moves.ChangeOfMind(),
    "cook_the_books": moves.CookTheBooks(),
}
_WORK_TO_SET_UP = 5

# How a chef's odds of winning grow, fitted to games between `regular` bots.
_PER_TURNIP = 1.0
_PER_CARD = 0.15


class Expert(Regular):
    thinks_hard = True
    budget = 6000
    """The imagined moves that it plays to choose an action."""
    doubt = 0.3

    def __init__(self, pack: KitchenPack, seat: int, rng: Random) -> None:
        super().__init__(pack, seat, rng)
        self.memory = KitchenMemory(pack, seat)

    def watch(self, events: Sequence[Event]) -> None:
        super().watch(events)
        self.memory.learn(events)

    def prep(self, view: KitchenView, prompt: Prompt) -> moves.KitchenMove:
        usual = super().prep(view, prompt)
        if view.step != "turn":
            return usual
        others = [move for move in _sensible(self.turn(view, prompt)) if move != usual]
        return best_by_trial(
            [usual, *others],
            lambda: (self.memory.imagine(view, self.rng), self.rng.random()),
            self._try_out,
            self.budget,
            self.doubt,
        )

    def _try_out(self, world: World, move: moves.KitchenMove) -> Trial:
        kitchen, chance = world[0].copy(), Chance(Random(world[1]))
        apply(kitchen, self.seat, move, chance)
        actions, work = self.tally.actions + 1, _WORK_TO_SET_UP
        while kitchen.waiting and kitchen.round == world[0].round:
            move = usual_move(kitchen, actions // len(kitchen.chefs), chance)
            actions += kitchen.step == "turn"
            work += 1
            apply(kitchen, kitchen.waiting[0], move, chance)
        return _chance_of_winning(kitchen, self.seat), work


def _sensible(turn: habits.Turn) -> Iterator[moves.KitchenMove]:
    """One way to take each kind of action."""
    yield from (move for kind, move in _PLAIN.items() if kind in turn.kinds)
    if buy := habits.purchase(turn):
        yield buy
    if spare := turn.larder.spare():
        yield moves.CheckFridge(spare[0])
    if "rats" in turn.kinds:
        yield moves.Rats(habits.biggest_threat(turn))


def usual_move(kitchen: Kitchen, laps: int, chance: Chance) -> moves.KitchenMove:
    """What `regular` would do in an imagined game, with no view built and no pitch written."""
    chef = kitchen.chefs[kitchen.waiting[0]]
    if kitchen.step in ("review", "garnish", "vote"):
        return default_move(kitchen, chef, chance)
    larder = Larder(kitchen.recipe, chef.ingredients, kitchen.box.options)
    match kitchen.step:
        case "turn":
            turn = habits.Turn(
                chef.seat,
                kinds=[offer.kind for offer in offers(kitchen, chef.seat)],
                larder=larder,
                market=kitchen.market,
                chefs=kitchen.chefs,
                is_last=kitchen.bell is not None,
                laps=laps,
                pickings=not SPECIALS.issuperset(kitchen.dumpster),
                previous=kitchen.previous,
            )
            return habits.take_turn(turn)
        case "dive":
            return habits.rummage(larder, kitchen.dumpster)
        case "choose_order":
            return habits.choose_order(larder, kitchen.box.pack, orders_shown(kitchen))
        case "stack_fridge":
            return habits.stack_fridge(larder, top_cards(kitchen))
        case _:
            return moves.Present(larder.dish())


def _chance_of_winning(kitchen: Kitchen, seat: int) -> float:
    if kitchen.winners:
        return (seat in kitchen.winners) / len(kitchen.winners)
    odds = [
        exp(_PER_TURNIP * chef.turnips + _PER_CARD * len(chef.ingredients + chef.specials))
        for chef in kitchen.chefs
    ]
    return odds[seat] / sum(odds)
