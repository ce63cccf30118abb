"""The bots of one game that is played without a table, in a simulation or in training."""

import traceback
from collections.abc import Container, Sequence
from random import Random

from msgspec import Struct

from supperclub.bots.protocol import Bot, MakeBot
from supperclub.bots.random_bot import RandomBot, random_move
from supperclub.engine.errors import BotError, UserError
from supperclub.engine.events import Events, witnessed
from supperclub.engine.game import Pack
from supperclub.engine.moves import Move
from supperclub.engine.position import Position
from supperclub.engine.prompts import Prompt
from supperclub.games.base.plugin import GamePlugin


class NamedBot(Struct, frozen=True):
    name: str
    make: MakeBot
    built_in: bool = False
    """Its moves are taken unchecked, since the conformance tests hold it to legal ones."""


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
        self._game, self._bot_view = plugin.game, plugin.bot_view
        self._position, self._events = position, events
        self._advice = advice
        self._named = {seat: named for seat, named in enumerate(seated) if named}
        self._rngs = {seat: Random(f"{seed} {seat}") for seat in self._named}
        self._bots = {seat: self._make(seat, pack) for seat in self._named}
        self._events_given = [0] * len(seated)
        self._public: Events = []
        self._sifted = 0

    def move(self, seat: int) -> Move:
        """A legal move for a seat that is being asked, or BotError."""
        game, position, bot = self._game, self._position, self._bots[seat]
        offers = game.offers(position.state, seat)
        if bot is None:
            return random_move(offers, game.moves, self._rngs[seat])
        built_in = self._named[seat].built_in
        if built_in and len(offers) == 1 and not offers[0].picks:
            # A view costs more than a move. The bot gets its events when it next has a choice.
            return game.moves[offers[0].kind]()
        # A built-in bot may read no events, or only the public part of those of some classes.
        reads = getattr(bot, "reads_events", True) if built_in else True
        if reads is True:
            new_events = witnessed(self._events[self._events_given[seat] :], seat)
            self._events_given[seat] = len(self._events)
        else:
            new_events = self._public_news(seat, reads) if reads else []
        if built_in and not getattr(bot, "thinks_hard", False):
            view = self._bot_view(position.state, seat)
        else:
            view = position.view(seat)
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

    def _make(self, seat: int, pack: Pack) -> Bot | None:
        """None for `random`, which reads no view or event, and can only fill an offer."""
        make = self._named[seat].make
        try:
            return None if make is RandomBot else make(pack, seat, self._rngs[seat])
        except Exception as error:
            raise self._error(seat, f"could not be made.\n{_trace(error)}") from error

    def _error(self, seat: int, fault: str) -> BotError:
        who = f"At move {self._position.seq}, {self._named[seat].name} in seat {seat}"
        return BotError(f"{who} {fault}\n{self._advice}".rstrip())


def _trace(error: Exception) -> str:
    """The bot's own frames, as text, which survives the trip from a worker."""
    below_ours = error.__traceback__ and error.__traceback__.tb_next
    frames = traceback.format_tb(below_ours)
    return "".join([*frames, *traceback.format_exception_only(error)]).rstrip()
