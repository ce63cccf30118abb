"""The bots at one table. They are rebuilt from their seat's events whenever needed."""

import logging
from random import Random

import msgspec

from supperclub.bots.protocol import Bot
from supperclub.engine.moves import filled_offer
from supperclub.engine.prompts import WireMove
from supperclub.tables.seating import STAND_IN
from supperclub.tables.table import Table

log = logging.getLogger(__name__)


class BotSeats:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._bots: dict[tuple[int, str], tuple[Bot, int]] = {}

    def choose(self, seat: int) -> WireMove | None:
        """A legal move, or None if the bot failed: the game then goes on as after a time-out."""
        table, course = self._table, self._table.started()
        level = table.record.seats[seat].bot or STAND_IN
        prompt = course.position.prompt(seat)
        assert prompt is not None
        try:
            known = self._bots.pop((seat, level), None)
            bot, since = known or (self._make(seat, level), 0)
            move = bot.choose(course.position.view(seat), prompt, course.events(seat, since))
            self._bots[seat, level] = bot, table.seq
            return filled_offer(prompt.offers, msgspec.to_builtins(move))
        except Exception:
            log.exception("Table %s: the %s bot in seat %d failed", table.code, level, seat)
            return None

    def _make(self, seat: int, level: str) -> Bot:
        return self._table.edition.find_bot(level)(self._table.pack, seat, Random())
