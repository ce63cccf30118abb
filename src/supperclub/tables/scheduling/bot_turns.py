"""The bots at one table. They are rebuilt from their seat's events whenever needed."""

import logging
from collections.abc import Callable
from random import Random

import msgspec

from supperclub.bots.characters import Briefing, character_of
from supperclub.bots.protocol import Bot
from supperclub.engine.errors import BotError
from supperclub.engine.moves import filled_offer
from supperclub.engine.prompts import Prompt, WireMove
from supperclub.games.base.pace import Window
from supperclub.tables.scheduling.bot_pool import BotPool, BotTask
from supperclub.tables.scheduling.judging import Judging
from supperclub.tables.scheduling.worker_pool import Pending
from supperclub.tables.seats.seating import STAND_IN
from supperclub.tables.state.record import StandInMove
from supperclub.tables.state.table import Change, Table

log = logging.getLogger(__name__)

MAX_STAND_IN_MOVES = 200
"""The latest, which a table keeps for its log."""


class BotTurns:
    """A slow bot that finds no worker, times out or fails leaves its move to the stand-in."""

    def __init__(self, table: Table, bot_pool: BotPool, on_move_ready: Callable[[], None]) -> None:
        self._table = table
        self._bot_pool = bot_pool
        self.on_move_ready = on_move_ready
        self._bots: dict[tuple[int, str], tuple[Bot, int]] = {}
        self._pending: dict[int, Pending] = {}
        self._unfinished: set[Pending] = set()
        """Also those for questions that have closed."""
        self.judging = Judging(table, bot_pool.critic_worker)
        self.judging.prepare()

    def begin(self) -> None:
        """For each new question. Slow bots start to think once the critic has."""
        asked_at = self._table.started().position.asked_at
        self._pending = {}

        def on_judged(_: Pending) -> None:
            if self._table.started().position.asked_at == asked_at:
                self._submit_slow_bots()
                self.on_move_ready()

        if judged := self.judging.begin():
            judged.add_done_callback(on_judged)
        else:
            self._submit_slow_bots()

    def is_pending(self, seat: int) -> bool:
        return self.judging.is_pending or (seat in self._pending and not self._pending[seat].done())

    def choose(self, seat: int, change: Change) -> WireMove | None:
        """A legal move, or None if every bot failed: the game then goes on as after a time-out."""
        table, pending = self._table, self._pending.get(seat)
        if pending and pending.done() and not pending.exception():
            chosen: WireMove = pending.result()
            return chosen
        move = self._move_inline(seat)
        if pending or self._is_guest(seat):
            level, fault = table.record.seats[seat].bot, self._fault(seat)
            log.warning(
                "Table %s: a stand-in moved for %s in seat %d, which %s",
                *(table.code, level, seat, fault),
            )
            if not self._lets_window_pass(move):
                record = change.edit()
                moved = StandInMove(table.seq + 1, record.seats[seat].name)
                record.stand_in_moves = [*record.stand_in_moves, moved][-MAX_STAND_IN_MOVES:]
        return move

    def _is_guest(self, seat: int) -> bool:
        level = self._table.record.seats[seat].bot
        return level is not None and level not in self._table.plugin.bots

    def _fault(self, seat: int) -> str:
        table, pending = self._table, self._pending.get(seat)
        if table.record.seats[seat].bot not in self._bot_pool.levels(table.plugin):
            return "this server does not have. Start it with --bot."
        if pending is None:
            return "found no worker process free."
        if not pending.done() or isinstance(error := pending.exception(), TimeoutError):
            return f"had not answered after {table.timing.bot_timeout:g} s."
        return str(error) if isinstance(error, BotError) else f"lost its worker process: {error!r}"

    def _lets_window_pass(self, move: WireMove | None) -> bool:
        """The table is not told of that, since a bot may fail only when it has a card to play."""
        clock = self._table.plugin.pace.clock(self._table.started().position.state)
        return isinstance(clock, Window) and (move is None or move["kind"] == clock.let_pass)

    def _submit_slow_bots(self) -> None:
        table, history = self._table, self._table.started()
        for seat in history.position.waiting_on:
            level = table.record.seats[seat].bot
            bot = level and self._bot_pool.slow_bot(table.plugin, level)
            if not bot or not self._bot_pool.has_room(len(self._unfinished)):
                continue
            # A guest is always asked, or its delays and failures would show when it has a choice.
            if _has_a_choice(prompt := self._prompt(seat)) or self._is_guest(seat):
                view, events = history.position.view(seat), history.events(seat, since=0)
                rng, briefing = self._rng(seat), self._briefing(seat)
                task = BotTask(bot, table.pack, seat, rng, view, prompt, events, briefing)
                pending = self._bot_pool.submit(task, table.timing.bot_timeout)
                pending.add_done_callback(self._on_finished)
                self._pending[seat] = pending
                self._unfinished.add(pending)

    def _on_finished(self, pending: Pending) -> None:
        self._unfinished.remove(pending)
        self.on_move_ready()

    def _briefing(self, seat: int) -> Briefing:
        return Briefing(character_of(self._table.record.seats[seat].name), self.judging.verdicts())

    def _move_inline(self, seat: int) -> WireMove | None:
        prompt = self._prompt(seat)
        try:
            return filled_offer(prompt.offers, self._choose_inline(seat, prompt))
        except Exception:
            log.exception("Table %s: the bot in seat %d failed", self._table.code, seat)
            return None

    def _choose_inline(self, seat: int, prompt: Prompt) -> object:
        table, history = self._table, self._table.started()
        level = table.record.seats[seat].bot or STAND_IN
        if level not in table.plugin.bots or self._bot_pool.slow_bot(table.plugin, level):
            level = STAND_IN
        known = self._bots.pop((seat, level), None)
        bot, since = known or (table.plugin.bots[level](table.pack, seat, self._rng(seat)), 0)
        self._briefing(seat).give_to(bot)
        move = bot.choose(history.position.view(seat), prompt, history.events(seat, since))
        self._bots[seat, level] = bot, table.seq
        return msgspec.to_builtins(move)

    def _rng(self, seat: int) -> Random:
        return self._table.randomness.rng(seat, self._table.seq)

    def _prompt(self, seat: int) -> Prompt:
        prompt = self._table.started().position.prompt(seat)
        assert prompt is not None
        return prompt


def _has_a_choice(prompt: Prompt) -> bool:
    return len(prompt.offers) > 1 or bool(prompt.offers[0].picks)
