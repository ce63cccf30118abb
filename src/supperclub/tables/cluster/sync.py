"""Keeps one server's copy of a table in step with the others'."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from msgspec import structs

from supperclub.tables.broadcast.snapshot import Reaction
from supperclub.tables.cluster.bus import ClusterBus, PeerStatus
from supperclub.tables.errors import Refused
from supperclub.tables.scheduling.scheduler import TurnScheduler


class TableSync:
    """Every server that holds a table runs its clocks and bots. The first to commit a step wins,
    and the rest reread, so no table has an owner that could die."""

    def __init__(
        self, scheduler: TurnScheduler, bus: ClusterBus, on_deleted: Callable[[], None]
    ) -> None:
        self._scheduler = scheduler
        self._table = scheduler.table
        self._bus = bus
        self._on_deleted = on_deleted
        self._published = PeerStatus()
        self._stale = False
        self._reactions: list[Reaction] = []
        self._flushing: asyncio.Task[None] | None = None
        self._table.shared = True
        scheduler.on_update = self._schedule_flush
        scheduler.on_reaction = self._queue_reaction

    async def refresh(self) -> None:
        await self._table.refresh()
        statuses = await self._bus.peer_statuses(self._table.code)
        self._table.presence.peers = statuses
        for status in statuses:
            if status.clock and self._scheduler.turn_clock:
                self._scheduler.turn_clock.sync_with(status.clock)
        self._scheduler.update()

    def on_table_changed(self) -> None:
        self._stale = True
        self._schedule_flush()

    def on_reconnect(self) -> None:
        self._published = PeerStatus()
        self.on_table_changed()

    async def close(self) -> None:
        self._scheduler.on_update = lambda: None
        self._scheduler.on_reaction = lambda reaction: None
        if self._flushing:
            self._flushing.cancel()
        if self._published != PeerStatus():
            with suppress(Refused):
                await self._bus.publish_status(self._table.code, PeerStatus())

    def _queue_reaction(self, reaction: Reaction) -> None:
        self._reactions.append(reaction)
        self._schedule_flush()

    def _schedule_flush(self) -> None:
        if self._flushing is None and self._has_pending():
            self._flushing = asyncio.create_task(self._flush())

    def _has_pending(self) -> bool:
        return (
            self._stale or bool(self._reactions) or _without_age(self._status()) != self._published
        )

    async def _flush(self) -> None:
        try:
            while self._has_pending():
                try:
                    await self._flush_once()
                except Refused as refusal:
                    if refusal.reason == "not_found":
                        return self._on_deleted()
                    self._stale = True
                    self._reactions.clear()
                    await asyncio.sleep(self._table.timing.retry_after)
        finally:
            self._flushing = None

    async def _flush_once(self) -> None:
        code, status = self._table.code, self._status()
        if _without_age(status) != self._published:
            await self._bus.publish_status(code, status)
            self._published = _without_age(status)
        if self._stale:
            self._stale = False
            await self.refresh()
        while self._reactions:
            await self._bus.publish_reaction(code, self._reactions.pop(0))

    def _status(self) -> PeerStatus:
        turn_clock, presence = self._scheduler.turn_clock, self._table.presence
        clock = turn_clock.reading() if turn_clock else None
        return PeerStatus(presence.local_here, presence.local_long_gone, clock)


def _without_age(status: PeerStatus) -> PeerStatus:
    """For comparing: a clock that has only ticked need not be published again."""
    return structs.replace(status, clock=status.clock and structs.replace(status.clock, age=0))
