"""A Monte Carlo rollout: `regular` finishes a sampled round's prep, and the outcome is scored."""

from random import Random

from supperclub.bots.characters import STEADY
from supperclub.bots.search import Trial
from supperclub.engine.chance import Chance
from supperclub.games.recipe_for_disaster.bots import strategy
from supperclub.games.recipe_for_disaster.bots.rated_hand import RatedHand
from supperclub.games.recipe_for_disaster.bots.temperaments import HABITS, Habits
from supperclub.games.recipe_for_disaster.bots.win_probability import chance_of_winning
from supperclub.games.recipe_for_disaster.cards.playing import orders_shown
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.state import Kitchen
from supperclub.games.recipe_for_disaster.rules.fridge import top_cards
from supperclub.games.recipe_for_disaster.rules.game import apply
from supperclub.games.recipe_for_disaster.rules.offers import offers

_WORK_TO_SET_UP = 3
_USUAL_HABITS = HABITS[STEADY.temperament]
"""Nobody's temperament is in a view, so every rival is imagined with middling habits."""


class _FixedDie(Chance):
    """One chef's own die. It falls the same in each rollout, whatever the others do, so that
    moves are compared on their merits and not on who got caught."""

    def __init__(self, rng: Random, rolls: list[int]) -> None:
        super().__init__(rng)
        self._rolls = rolls
        self._used = 0

    def roll(self) -> int:
        if self._used == len(self._rolls):
            self._rolls.append(super().roll())
        self._used += 1
        return self._rolls[self._used - 1]


class Rollout:
    def __init__(self, start: Kitchen, actions_so_far: int, habits: Habits, rng: Random) -> None:
        self._habits = habits
        self._start = start
        self._actions_so_far = actions_so_far
        self._rng = rng
        self._rolls: list[list[int]] = [[] for _ in start.chefs]

    def try_out(self, move: moves.KitchenMove) -> Trial:
        kitchen, seat = self._start.copy(), self._start.waiting[0]
        dice = [_FixedDie(self._rng, rolls) for rolls in self._rolls]
        apply(kitchen, seat, move, dice[seat])
        actions, work = self._actions_so_far + 1, _WORK_TO_SET_UP
        while kitchen.step not in {"present", "over"} and kitchen.round == self._start.round:
            mover = kitchen.waiting[0]
            habits = self._habits if mover == seat else _USUAL_HABITS
            move = _usual_move(kitchen, actions // len(kitchen.chefs), habits)
            actions += kitchen.step == "turn"
            work += 1
            apply(kitchen, mover, move, dice[mover])
        return chance_of_winning(kitchen, seat), work


def _usual_move(kitchen: Kitchen, laps: int, habits: Habits) -> moves.KitchenMove:
    """What `regular` would do in an imagined game, with no view built."""
    chef = kitchen.chefs[kitchen.waiting[0]]
    hand = RatedHand(kitchen.recipe, chef.ingredients, kitchen.config.options)
    match kitchen.step:
        case "turn":
            choices = offers(kitchen, chef.seat)
            turn = strategy.Turn(
                chef.seat,
                kinds=[offer.kind for offer in choices],
                specials=strategy.specials_in(kitchen.config.pack, choices)
                if chef.specials
                else {},
                hand=hand,
                market=kitchen.market,
                chefs=kitchen.chefs,
                is_last=kitchen.bell is not None,
                laps=laps,
                worth_diving=not kitchen.config.pack.special_names.issuperset(kitchen.dumpster),
                previous=kitchen.previous,
                habits=habits,
            )
            return strategy.take_turn(turn)
        case "dive":
            return strategy.rummage(hand, kitchen.dumpster)
        case "choose_order":
            return strategy.choose_order(hand, kitchen.config.pack, orders_shown(kitchen))
        case _:
            return strategy.stack_fridge(hand, top_cards(kitchen))
