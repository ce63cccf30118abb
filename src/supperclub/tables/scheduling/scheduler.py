"""Keeps a table moving: broadcasts each change, runs the clocks and plays the bots' turns."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from math import inf
from operator import itemgetter

from supperclub.tables.broadcast.broadcaster import Broadcaster
from supperclub.tables.broadcast.snapshot import Reaction, encode
from supperclub.tables.broadcast.subscriber import Subscriber
from supperclub.tables.errors import Refused
from supperclub.tables.scheduling import answers
from supperclub.tables.scheduling.bot_pool import BotPool
from supperclub.tables.scheduling.bot_reactions import BotReactions
from supperclub.tables.scheduling.bot_turns import BotTurns
from supperclub.tables.scheduling.turn_clock import TurnClock
from supperclub.tables.seats import absence
from supperclub.tables.state.table import Change, Table
from supperclub.tables.timing import loop_time

log = logging.getLogger(__name__)

Job = Callable[[Change], None]

_MAX_BACKOFF = 30
_TICK = 0.001
"""uvloop rounds a shorter wait down to none, which would spin until its clock next ticks."""


class TurnScheduler:
    """It sleeps on one timer, set for the next thing that is due, so an idle table costs no CPU."""

    def __init__(self, table: Table, bot_pool: BotPool, on_idle: Callable[[], None]) -> None:
        self.table = table
        self.turn_clock: TurnClock | None = None
        self.broadcaster = Broadcaster(table)
        self.bot_pool = bot_pool
        self.on_update: Callable[[], None] = lambda: None
        self.on_reaction: Callable[[Reaction], None] = lambda reaction: None
        self._bots = BotTurns(table, bot_pool, on_move_ready=self._reschedule)
        self._reactions = BotReactions(table)
        self._on_idle = on_idle
        self._timer: asyncio.TimerHandle | None = None
        self._running: asyncio.Task[None] | None = None
        self._last_request = loop_time()
        self._failures = 0
        self._retry_at = 0.0
        self._closed = False
        table.on_change = self.update
        table.on_step = self._update_game
        table.before_steps = self._bots.judging.add_remarks
        self.update()

    def mark_active(self, seat: int | None) -> None:
        self._last_request = loop_time()
        if seat is not None and (device := self.table.record.seats[seat].device):
            self.table.presence.mark_active(device, self._last_request)
            self.update()

    def subscribe(self, subscriber: Subscriber) -> None:
        self.table.subscribers.append(subscriber)
        self.update(newcomer=subscriber)

    def unsubscribe(self, subscriber: Subscriber) -> None:
        self.table.subscribers.remove(subscriber)
        self._last_request = loop_time()
        self.update()

    def broadcast_reaction(self, reaction: Reaction) -> None:
        frame = encode(reaction)
        for subscriber in self.table.subscribers:
            subscriber.send(frame)

    def update(self, newcomer: Subscriber | None = None) -> None:
        self.table.update_presence()
        if self.turn_clock:
            self.turn_clock.notice_changes()
        self._update_game(newcomer)

    def _update_game(self, newcomer: Subscriber | None = None) -> None:
        """Updates the turn clock, broadcasts what has changed, and resets the timer."""
        table = self.table
        if table.history is None or table.history.position.over:
            self.turn_clock = None
        else:
            if (
                self.turn_clock is None
                or self.turn_clock.asked_at != table.history.position.asked_at
            ):
                self.turn_clock = TurnClock(table)
                self._bots.begin()
            running = bool(table.presence.here) and not table.record.settings.paused
            self.turn_clock.stopwatch.set_running(running, loop_time())
        self.broadcaster.broadcast(self.turn_clock, newcomer)
        if reaction := self._reactions.to_new_steps(self.turn_clock):
            self.broadcast_reaction(reaction)
        self._reschedule()
        self.on_update()

    async def close(self) -> None:
        self._closed = True
        self._reschedule()
        if self._running:
            await self._running

    def _reschedule(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._running or self._closed:
            return
        now = loop_time()
        wait = min(
            max(self._next_job()[0], self._retry_at - now),
            self.table.presence.next_change - now,
            self._idle_at() - now,
        )
        if wait < inf:
            delay = max(wait, _TICK) if wait > 0 else 0
            self._timer = asyncio.get_running_loop().call_later(delay, self._on_timer)

    def _idle_at(self) -> float:
        if self.table.subscribers:
            return inf
        return self._last_request + self.table.timing.idle_for

    def _on_timer(self) -> None:
        if self._idle_at() <= loop_time():
            self._unload()
        else:
            self._running = asyncio.create_task(self._run())

    def _unload(self) -> None:
        """Breaks the reference cycles, so that the table is freed now: the garbage collector
        seldom runs on a quiet server."""
        self._closed, self._timer = True, None
        self.table.on_change = self.table.on_step = self._bots.on_move_ready = lambda: None
        self.table.before_steps = lambda position: None
        self._on_idle()

    async def _run(self) -> None:
        try:
            self.update()
            if self._retry_at <= loop_time():
                await self.table.change(self._run_due_job)
                self._failures = 0
        except Refused as refusal:
            log.warning("Table %s is waiting: %s", self.table.code, refusal)
            self._retry_at = loop_time() + self.table.timing.retry_after
        except Exception:
            log.exception("Table %s could not take its next step", self.table.code)
            self._failures += 1
            backoff = min(self._failures * self.table.timing.retry_after, _MAX_BACKOFF)
            self._retry_at = loop_time() + backoff
        self._running = None
        self._reschedule()

    def _run_due_job(self, change: Change) -> None:
        wait, job = self._next_job()
        if job and wait <= 0:
            job(change)

    def _next_job(self) -> tuple[float, Job | None]:
        """The seconds until the next job is due, and that job."""
        table, turn_clock = self.table, self.turn_clock
        if absence.has_ended(table.record, table.presence.here):
            return 0, self._end_absence
        if turn_clock is None or not turn_clock.stopwatch.running:
            return inf, None
        jobs: list[tuple[float, Job]] = []
        for seat in table.started().position.waiting_on:
            if table.record.seats[seat].bot or table.is_covered(seat):
                if not turn_clock.has_passed(seat):
                    pending = self._bots.is_pending(seat)
                    due = table.timing.bot_timeout if pending else turn_clock.bots_answer_at()
                    jobs.append((due, partial(self._play_bot, seat)))
            elif turn_clock.is_timed and not turn_clock.window:
                time_out = partial(answers.time_out, table, seat=seat)
                jobs.append((turn_clock.runs_out_at(seat), time_out))
        if turn_clock.window:
            close = partial(answers.close_window, table, let_pass=turn_clock.window.let_pass)
            jobs.append((turn_clock.window_closes_at(), close))
        if not jobs:
            return inf, None
        due, job = min(jobs, key=itemgetter(0))
        return due - turn_clock.age, job

    def _play_bot(self, seat: int, change: Change) -> None:
        assert self.turn_clock is not None
        move = answers.finished_draft(self.table, seat) or self._bots.choose(seat, change)
        window = self.turn_clock.window
        if window and (move is None or move["kind"] == window.let_pass):
            self.turn_clock.bots_passed.add(seat)
        else:
            answers.answer_by_bot(self.table, change, seat, move)

    def _end_absence(self, change: Change) -> None:
        absence.end(change.edit(), self.table.presence.here)
