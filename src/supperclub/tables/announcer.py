"""The one filter between a table and the world: a snapshot is built for one viewer."""

from math import inf
from typing import Any

import msgspec

from supperclub.engine.events import Events
from supperclub.engine.game import View
from supperclub.engine.narration import Narrator
from supperclub.engine.position import Position
from supperclub.tables.clocks import Question
from supperclub.tables.snapshot import ClaimInfo, SeatInfo, Snapshot, Unseated
from supperclub.tables.table import Table
from supperclub.tables.watchers import Watcher


class _Scene:
    """What is the same for every viewer of one position, worked out once."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.public = position.view(None)
        self.waiting_on = position.waiting_on
        self.winners = position.winners

    def view(self, seat: int | None) -> View:
        game, state = self.position.game, self.position.state
        return self.public if seat is None else game.seat_view(self.public, state, seat)


class Announcer:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._public_news: object = None
        self._held: list[int] = []
        self._roster_news: object = None
        self._seats: list[SeatInfo] = []
        self._options: dict[str, Any] = {}
        self._hushed_seats: list[int] = []
        self._narrators: dict[int | None, Narrator[Any, Any]] = {}
        self._scene: _Scene | None = None

    def announce(self, question: Question | None, newcomer: Watcher | None) -> None:
        """A change that all may know of goes to all. A held answer goes to its own device."""
        table, record = self._table, self._table.record
        roster_news = record.revision, table.presence.here, table.presence.long_gone
        if roster_news != self._roster_news:
            self._roster_news = roster_news
            self._describe_roster()
        for_all = (table.seq, roster_news) != self._public_news
        self._public_news = table.seq, roster_news
        newly_held, self._held = set(record.held).difference(self._held), record.held
        for watcher in table.watchers:
            if for_all or watcher is newcomer or self._concerns(watcher, newly_held):
                self._tell(watcher, question)

    def snapshot(self, seat: int | None, question: Question | None, since: int | None) -> Snapshot:
        table = self._table
        snapshot = self._lobby(seat)
        if table.course is None:
            if since is not None:
                snapshot.events, snapshot.log = [], []
            return snapshot
        position = table.course.position
        if self._scene is None or self._scene.position is not position:
            self._scene = _Scene(position)
        self._show(
            snapshot, self._scene, None if since is None else table.course.events(seat, since)
        )
        if question is not None:
            self._ask(snapshot, position, question)
        return snapshot

    def replay(self, seat: int | None, position: Position) -> Snapshot:
        """An earlier step, as that seat saw it then."""
        snapshot = self._lobby(seat)
        events = self._table.started().events(seat, position.seq - 1, until=position.seq)
        self._show(snapshot, _Scene(position), events)
        return snapshot

    def hushed(self, events: Events) -> Events:
        hushed = self._hushed_seats
        return [event.hushed(hushed) for event in events] if hushed else events

    def _concerns(self, watcher: Watcher, prompts: set[int]) -> bool:
        if not prompts:
            return False
        record, position = self._table.record, self._table.started().position
        seats = record.beside(record.seat_of(watcher.key))
        return any(position.prompt_id(seat) in prompts for seat in seats)

    def _tell(self, watcher: Watcher, question: Question | None) -> None:
        record = self._table.record
        seat = record.seat_of(watcher.key)
        if seat is None and watcher.key is not None and not record.knows(watcher.key):
            watcher.key = None
            watcher.send(Unseated())
        watcher.send(self.snapshot(seat, question, watcher.since))
        watcher.since = self._table.seq

    def _describe_roster(self) -> None:
        table = self._table
        self._options = msgspec.to_builtins(table.box().options)
        self._seats = [
            SeatInfo(
                name=seat.name,
                bot=seat.bot,
                present=bool(seat.bot) or table.is_here(number),
                face=seat.face,
                device=seat.device,
                covered=table.course is not None and table.is_covered(number),
                hushed=seat.hushed,
                clock_seconds=seat.clock_seconds,
            )
            for number, seat in enumerate(table.record.seats)
        ]
        self._hushed_seats = [number for number, seat in enumerate(self._seats) if seat.hushed]
        names = [seat.name for seat in self._seats]
        viewers = (None, *range(len(names)))
        self._narrators = {
            each: table.edition.narrator(table.pack, names, each) for each in viewers
        }

    def _lobby(self, seat: int | None) -> Snapshot:
        table, record = self._table, self._table.record
        return Snapshot(
            code=table.code,
            game=record.game,
            options=self._options,
            settings=record.settings,
            status="lobby",
            seq=0,
            revision=record.revision,
            host=table.host,
            seat=seat,
            seats=self._seats,
            claims=[ClaimInfo(claim.device, claim.seat, claim.name) for claim in record.claims],
            next=record.next,
        )

    def _show(self, snapshot: Snapshot, scene: _Scene, events: Events | None) -> None:
        narrator, hushed = self._narrators[snapshot.seat], self._hushed_seats
        view = scene.view(snapshot.seat)
        snapshot.view = view.hushed(hushed) if hushed else view
        snapshot.seq = scene.position.seq
        snapshot.waiting_on = scene.waiting_on
        snapshot.status = "playing" if snapshot.waiting_on else "over"
        snapshot.winners = scene.winners
        snapshot.headline = narrator.headline(snapshot.view, snapshot.waiting_on)
        if events is not None:
            snapshot.events = self.hushed(events)
            snapshot.log = narrator.log(snapshot.events)

    def _ask(self, snapshot: Snapshot, position: Position, question: Question) -> None:
        record, seat, waiting = self._table.record, snapshot.seat, snapshot.waiting_on
        if seat is not None:
            device = record.seats[seat].device
            snapshot.asked_here = [
                each
                for each in waiting
                if record.seats[each].device == device
                and position.prompt_id(each) not in record.held
            ]
            snapshot.draft = record.drafts.get(seat)
            if seat in snapshot.asked_here:
                snapshot.prompt = position.prompt(seat)
        if not question.is_timed:
            return
        # Whoever is not asked watches the clock of the first who is.
        timed = seat if question.window or seat in waiting else waiting[0]
        if (runs_out := question.runs_out_at(timed)) < inf:
            length = question.length(timed) or 0
            snapshot.clock_ms = round(1000 * min(length, max(0, runs_out - question.age)))
            snapshot.clock_total_ms = round(1000 * length)
            if not question.timer:
                snapshot.clock_delay_ms = round(1000 * max(0, runs_out - length - question.age))
            snapshot.clock_running = question.stopwatch.running
