"""A bot in one seat of the terminal's game. It may be someone else's, and may fail."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from supperclub.bots.characters import Briefing, Character
from supperclub.engine.errors import BotError, UserError
from supperclub.engine.events import Events, witnessed
from supperclub.engine.game import Pack
from supperclub.engine.moves import Move
from supperclub.engine.position import Position
from supperclub.engine.prompts import Prompt
from supperclub.games.base.seated_bots import NamedBot


class SeatedBot:
    def __init__(
        self, named: NamedBot, character: Character, pack: Pack, seat: int, rng: Random
    ) -> None:
        self.level = named.name
        self._who = f"{named.name} in seat {seat}"
        self._seat = seat
        self._events_given = 0
        with self._blamed():
            self._bot = named.make(pack, seat, rng)
        Briefing(character).give_to(self._bot)

    def move(self, position: Position, prompt: Prompt, events: Events) -> Move:
        """`events` are all of the game's. The bot is given its own that are new."""
        news = witnessed(events[self._events_given :], self._seat)
        self._events_given = len(events)
        with self._blamed():
            move = self._bot.choose(position.view(self._seat), prompt, news)
        try:
            return position.checked(self._seat, move)
        except UserError as error:
            raise BotError(f"{self._who} made an illegal move, {move!r}.\n{error}") from None

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise BotError(f"{self._who} raised an exception.\n{traceback.format_exc()}") from error
