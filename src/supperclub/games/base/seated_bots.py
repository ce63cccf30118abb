"""The bots of one game that is played without a table, in a simulation or in training."""

import traceback
from collections.abc import Callable, Container, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from supperclub.bots.protocol import Bot, MakeBot
from supperclub.bots.random_bot import RandomBot, random_move
from supperclub.engine.errors import BotError, UserError
from supperclub.engine.events import Events, witnessed
from supperclub.engine.game import Pack, View
from supperclub.engine.moves import Move
from supperclub.engine.position import Position
from supperclub.engine.prompts import Prompt
from supperclub.games.base.plugin import GamePlugin


class NamedBot(Struct, frozen=True):
    name: str
    make: MakeBot
    built_in: bool = False
    """Its moves are taken unchecked, since the conformance tests hold it to legal ones."""


class _Seated(NamedTuple):
    bot: Bot
    built_in: bool
    view_of: Callable[[Any, int], View]
    reads_events: bool | Container[type]
    """All that its seat sees, none, or the public part of those of some classes."""


class SeatedBots:
    """Gives each bot its own seat's view and events. Whoever plays the moves adds to `events`."""

    def __init__(
        self,
        plugin: GamePlugin,
        pack: Pack,
        position: Position,
        events: Events,
        seated: Sequence[NamedBot | None],
        seed: int,
        advice: str = "",
    ) -> None:
        """A seat with None is not a bot's. `advice` ends the message of a BotError."""
        self._offers = plugin.game.offers
        self._position, self._events = position, events
        self._advice = advice
        self._named = {seat: named for seat, named in enumerate(seated) if named}
        self._rngs = {seat: Random(f"{seed} {seat}") for seat in self._named}
        # `random` reads no view or event, and can only fill an offer, so it is not made.
        self._bots = {
            seat: self._make(seat, plugin, pack)
            for seat, named in self._named.items()
            if named.make is not RandomBot
        }
        self._events_given = [0] * len(seated)
        self._public: Events = []
        self._sifted = 0

    def move(self, seat: int) -> Move:
        """A legal move for a seat that is being asked, or BotError."""
        position = self._position
        offers = self._offers(position.state, seat)
        if seat not in self._bots:
            return random_move(offers, position.game.moves, self._rngs[seat])
        bot, built_in, view_of, reads = self._bots[seat]
        if len(offers) == 1 and built_in and not offers[0].picks:
            # A view costs more than a move. The bot gets its events when it next has a choice.
            return position.game.moves[offers[0].kind]()
        if reads is True:
            new_events = witnessed(self._events[self._events_given[seat] :], seat)
            self._events_given[seat] = len(self._events)
        else:
            new_events = self._public_news(seat, reads) if reads else []
        view = view_of(position.state, seat)
        try:
            move = bot.choose(view, Prompt(position.prompt_id(seat), offers), new_events)
        except Exception as error:
            raise self._error(seat, f"raised an exception.\n{_trace(error)}") from error
        if built_in and isinstance(move, Move):
            return move
        try:
            return position.checked(seat, move)
        except UserError as error:
            raise self._error(seat, f"made an illegal move, {move!r}.\n{error}") from None

    def _public_news(self, seat: int, classes: Container[type]) -> Events:
        """Sifted once for all seats, so a game's bots must agree on the classes."""
        public, given = self._public, self._events_given[seat]
        for event in self._events[self._sifted :]:
            if type(event) in classes and (seen := event.seen_by(None)):
                public.append(seen)
        self._sifted, self._events_given[seat] = len(self._events), len(public)
        return public[given:]

    def _make(self, seat: int, plugin: GamePlugin, pack: Pack) -> _Seated:
        named = self._named[seat]
        try:
            bot = named.make(pack, seat, self._rngs[seat])
        except Exception as error:
            raise self._error(seat, f"could not be made.\n{_trace(error)}") from error
        if not named.built_in:
            return _Seated(bot, False, plugin.game.view, True)
        view_of = plugin.game.view if getattr(bot, "thinks_hard", False) else plugin.bot_view
        return _Seated(bot, True, view_of, getattr(bot, "reads_events", True))

    def _error(self, seat: int, fault: str) -> BotError:
        who = f"At move {self._position.seq}, {self._named[seat].name} in seat {seat}"
        return BotError(f"{who} {fault}\n{self._advice}".rstrip())


def _trace(error: Exception) -> str:
    """The bot's own frames, as text, which survives the trip from a worker."""
    below_ours = error.__traceback__ and error.__traceback__.tb_next
    frames = traceback.format_tb(below_ours)
    return "".join([*frames, *traceback.format_exception_only(error)]).rstrip()
