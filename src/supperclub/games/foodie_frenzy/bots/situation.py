"""What `regular` goes by. It is far less than a view, and far quicker to make."""

from collections.abc import Sequence
from typing import Protocol, final

from msgspec import Struct

from supperclub.engine.game import View
from supperclub.games.foodie_frenzy.model.options import FrenzyOptions
from supperclub.games.foodie_frenzy.model.state import Discarding, Frenzy, StopChain
from supperclub.games.foodie_frenzy.model.view import AnyAsking, FrenzyView
from supperclub.games.foodie_frenzy.rules import market


class PublicPlayer(Protocol):
    """What anyone can see of a player."""

    character: str
    money: int
    slots: int
    dishes: list[str]
    cherries: list[str]
    miss_buy: bool
    extra_slots: int
    extra_points: int

    @property
    def hand_size(self) -> int: ...


class _SeenPlayer(Struct, gc=False):
    character: str
    money: int
    slots: int
    dishes: list[str]
    cherries: list[str]
    miss_buy: bool
    extra_slots: int
    extra_points: int
    hand_size: int


@final
class Situation(View, gc=False):
    seat: int
    options: FrenzyOptions
    players: Sequence[PublicPlayer]
    first: int
    turn: int
    last_round: bool
    food_left: int
    market: list[str]
    discards: list[str]
    discount: int
    antidotes: int
    asked: StopChain | Discarding | AnyAsking | None
    """May be left out where the offers say enough."""


def situation_in_view(view: FrenzyView) -> Situation:
    assert view.seat is not None
    me = view.players[view.seat]
    return Situation(
        view.seat,
        view.options,
        view.players,
        view.first,
        view.turn,
        view.last_round,
        view.food_left,
        view.market,
        view.discards,
        me.discount,
        me.antidotes,
        view.asking,
    )


def situation_in_world(world: Frenzy, seat: int) -> Situation:
    """For an imagined game, which has no secrets to keep."""
    me, asked = world.players[seat], world.pending[-1]
    return Situation(
        seat,
        world.config.options,
        world.players,
        world.first,
        world.turn,
        world.last_round,
        len(world.food),
        world.market,
        world.discards,
        market.discount(world, me) if me.discounts else 0,
        len(me.antidotes),
        asked if type(asked) is StopChain or type(asked) is Discarding else None,
    )


def situation_in_game(game: Frenzy, seat: int) -> Situation:
    """For a real game: it holds no hand. The lists are the table's own, so it lasts one move."""
    seen = situation_in_world(game, seat)
    seen.players = [
        _SeenPlayer(
            each.character,
            each.money,
            each.slots,
            each.dishes,
            each.cherries,
            each.miss_buy,
            each.extra_slots,
            each.extra_points,
            len(each.hand),
        )
        for each in game.players
    ]
    return seen
