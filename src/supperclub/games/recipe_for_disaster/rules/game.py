"""The rules, as the engine calls on them."""

from collections.abc import Callable, Iterator
from functools import reduce
from operator import attrgetter, or_
from typing import Any

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.engine.game import Game
from supperclub.games.base.summary import Summary
from supperclub.games.recipe_for_disaster.cards import playing
from supperclub.games.recipe_for_disaster.cards.specials import SPECIAL_FOR_MOVE
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.events import KitchenEvent
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import PLAYERS, KitchenPack
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.model.view import KitchenView
from supperclub.games.recipe_for_disaster.rules import dumpster, service, setup, tie_break, turn
from supperclub.games.recipe_for_disaster.rules.offers import offers
from supperclub.games.recipe_for_disaster.rules.time_outs import default_move
from supperclub.games.recipe_for_disaster.rules.visibility import public_view, seat_view

_Handler = Callable[[Kitchen, Chef, Any, Chance], Events]

_review_of = attrgetter("review")

_ANSWERS: dict[type, _Handler] = {
    moves.ChooseOrder: playing.choose_order,
    moves.StackFridge: playing.stack_fridge,
}


def _special_moves() -> Iterator[tuple[type, _Handler]]:
    for card in SPECIAL_FOR_MOVE.values():
        yield card.move, playing.play_special
        if card.answer:
            yield card.answer, _ANSWERS[card.answer]


# Their order numbers the actions of the PettingZoo environment.
_HANDLERS: dict[type, _Handler] = {
    moves.CheckFridge: turn.check_fridge,
    moves.Market: turn.go_to_market,
    moves.Dive: dumpster.dive,
    moves.Take: dumpster.take,
    moves.CloseLid: dumpster.close_lid,
    moves.RingBell: turn.ring_bell,
    moves.Pass: turn.pass_turn,
    **dict(_special_moves()),
    moves.Present: service.present,
    moves.Review: service.review,
    moves.Garnish: tie_break.garnish,
    moves.Vote: tie_break.vote,
    moves.PlayCard: playing.play_special,
}


def apply(kitchen: Kitchen, seat: int, move: moves.KitchenMove, chance: Chance) -> Events:
    return _HANDLERS[type(move)](kitchen, kitchen.chefs[seat], move, chance)


def time_out(kitchen: Kitchen, seat: int, chance: Chance) -> Events:
    chef = kitchen.chefs[seat]
    if kitchen.step == "dive":
        return dumpster.run_out_of_time(kitchen, chef, chance)
    return apply(kitchen, seat, default_move(kitchen, chef, chance), chance)


def partly_answered(kitchen: Kitchen) -> bool:
    if kitchen.step == "review":
        return any(map(_review_of, kitchen.chefs))
    return kitchen.step == "vote" and any(chef.vote is not None for chef in kitchen.chefs)


def summary(kitchen: Kitchen) -> Summary:
    return Summary(kitchen.starter, kitchen.round, [chef.turnips for chef in kitchen.chefs])


GAME = Game(
    name="recipe-for-disaster",
    title="Recipe for Disaster",
    players=PLAYERS,
    state_type=Kitchen,
    pack_type=KitchenPack,
    options_type=Options,
    view_type=KitchenView,
    move_type=reduce(or_, _HANDLERS),
    event_type=KitchenEvent,
    check_setup=setup.check_setup,
    deal=setup.deal,
    copy=Kitchen.copy,
    waiting_on=attrgetter("waiting"),
    partly_answered=partly_answered,
    offers=offers,
    apply=apply,
    time_out=time_out,
    public_view=public_view,
    seat_view=seat_view,
    scores=lambda kitchen: summary(kitchen).scores,
    winners=lambda kitchen: kitchen.winners,
)
