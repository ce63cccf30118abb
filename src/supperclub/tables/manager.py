"""All the tables of one server: opens them, and keeps in memory those that are in use."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from functools import partial
from hashlib import sha256
from typing import Any

from supperclub.engine.game import Pack
from supperclub.games.registry import find_plugin
from supperclub.tables.broadcast.snapshot import Reaction, Unseated, encode
from supperclub.tables.cluster.bus import ClusterBus
from supperclub.tables.cluster.sync import TableSync
from supperclub.tables.errors import Refused
from supperclub.tables.pack_cache import PackCache
from supperclub.tables.randomness import Randomness, system_randomness
from supperclub.tables.requests.caller import Caller
from supperclub.tables.requests.host import Host
from supperclub.tables.retention import Retention
from supperclub.tables.scheduling.bot_pool import BotPool
from supperclub.tables.scheduling.scheduler import TurnScheduler
from supperclub.tables.seats import seating
from supperclub.tables.seats.identity import codes_to_try, could_be_code, hash_token, new_token
from supperclub.tables.seats.rematch import next_lobby
from supperclub.tables.state.record import PlaytestTag, TableRecord
from supperclub.tables.state.store import Conflict, TableStore, unexplained
from supperclub.tables.state.table import Table
from supperclub.tables.timing import Timing, loop_time

log = logging.getLogger(__name__)


class TableManager:
    def __init__(
        self,
        store: TableStore,
        timing: Timing,
        bot_pool: BotPool | None = None,
        retention: Retention | None = None,
        bus: ClusterBus | None = None,
        randomness: Callable[[str], Randomness] = system_randomness,
    ) -> None:
        """There is a bus when other servers may share the store.
        `randomness` is called with each table's code."""
        self.packs = PackCache(store)
        self.bot_pool = bot_pool or BotPool()
        self._retention = retention or Retention(store)
        self._store = store
        self._timing = timing
        self._bus = bus
        self._randomness = randomness
        self._schedulers: dict[str, TurnScheduler] = {}
        self._syncs: dict[str, TableSync] = {}
        self._closing: set[asyncio.Task[None]] = set()
        if bus:
            bus.listen(self)

    async def open_table(
        self,
        game: str,
        name: str | None,
        options: Mapping[str, Any],
        pack_id: str | None = None,
        playtest: PlaytestTag | None = None,
    ) -> tuple[str, str | None]:
        """Returns the code and, if a name was given, the host's token."""
        pack = await self.packs.find(game, pack_id)
        find_plugin(game).game.configure(pack, options, None)
        record, token = TableRecord(game, "", dict(options), playtest=playtest), None
        if name is not None:
            token = new_token()
            seating.seat_person(record, name, hash_token(token))
        scheduler = await self._open(record, pack)
        scheduler.mark_active(record.host)
        return scheduler.table.code, token

    async def rematch(self, caller: Caller, game: str | None) -> None:
        """Opens a lobby with the same seats and tokens, and points the old table to it."""
        old, host = caller.table, Host(caller)
        host.check()
        caller.check_over()
        if old.record.next is not None:
            return
        game = old.record.game if game is None else game
        pack = old.pack if game == old.record.game else find_plugin(game).built_in_pack
        follows = sha256(old.code.encode() + await self._store.position(old.code, old.seq))
        lobby = await self._open(next_lobby(old.record, game, follows.hexdigest()), pack)
        lobby.table.presence.mark_long_gone(old.presence.long_gone, loop_time())
        lobby.mark_active(lobby.table.record.seat_of(caller.key))
        await host.link_rematch(lobby.table.code)

    async def caller(self, code: str, token: str | None) -> Caller:
        code = code.strip().upper()
        scheduler = self._schedulers.get(code) or await self._load(code)
        scheduler.mark_active(None)
        if sync := self._syncs.get(code):
            # The caller may have come straight from another server, ahead of its NOTIFY.
            await sync.refresh()
        return Caller(scheduler, token)

    def forget(self, code: str) -> None:
        """For a table that has been deleted. Whoever is at it is told."""
        if scheduler := self._schedulers.get(code):
            frame = encode(Unseated("not_found", "This table has been cleared away."))
            for subscriber in scheduler.table.subscribers:
                subscriber.send(frame)
            self.packs.forget(scheduler.table.record.game, scheduler.table.record.pack_id)
            self._close_soon(scheduler.close())
            self._evict(code)

    def progress(self) -> dict[str, int]:
        """The latest step of each table that is in memory."""
        return {code: scheduler.table.seq for code, scheduler in self._schedulers.items()}

    def on_table_changed(self, code: str) -> None:
        if sync := self._syncs.get(code):
            sync.on_table_changed()

    def on_reaction(self, code: str, reaction: Reaction) -> None:
        if scheduler := self._schedulers.get(code):
            scheduler.broadcast_reaction(reaction)

    def on_reconnect(self) -> None:
        for sync in self._syncs.values():
            sync.on_reconnect()

    async def close(self) -> None:
        running: list[TurnScheduler | TableSync] = [
            *self._schedulers.values(),
            *self._syncs.values(),
        ]
        await asyncio.gather(*(each.close() for each in running), *self._closing)

    async def _open(self, record: TableRecord, pack: Pack) -> TurnScheduler:
        """Every request for one rematch tries the same codes, so only the first opens it."""
        for code in codes_to_try(seed=record.follows):
            try:
                return await self._create(code, record, pack)
            except Conflict as conflict:
                last_conflict = conflict
                there = await self._store.load(code, after=0) if record.follows else None
                if there and there.record.follows == record.follows:
                    return await self._load(code)
        raise unexplained(last_conflict)

    async def _create(self, code: str, record: TableRecord, pack: Pack) -> TurnScheduler:
        with self._retention.room_for_table():
            record.pack_id = await self.packs.save(record.game, pack)
            await self._store.create(code, record)
        log.info("Table %s opened for %s", code, record.game)
        return self._register(self._new_table(code, record, pack))

    async def _load(self, code: str) -> TurnScheduler:
        stored = await self._store.load(code, after=0) if could_be_code(code) else None
        if stored is None:
            raise Refused("not_found", "No table has that code. Check the letters and try again.")
        pack = await self.packs.find(stored.record.game, stored.record.pack_id)
        table = self._new_table(code, stored.record, pack)
        table.catch_up(stored)
        return self._register(table)

    def _new_table(self, code: str, record: TableRecord, pack: Pack) -> Table:
        return Table(code, record, pack, self._store, self._timing, self._randomness(code))

    def _register(self, table: Table) -> TurnScheduler:
        code = table.code
        # Another request may have loaded it while this one waited for the store.
        if code not in self._schedulers:
            self._schedulers[code] = TurnScheduler(table, self.bot_pool, partial(self._evict, code))
            if self._bus:
                self._syncs[code] = TableSync(
                    self._schedulers[code], self._bus, partial(self.forget, code)
                )
        return self._schedulers[code]

    def _evict(self, code: str) -> None:
        self._schedulers.pop(code, None)
        if sync := self._syncs.pop(code, None):
            self._close_soon(sync.close())

    def _close_soon(self, close: Coroutine[None, None, None]) -> None:
        closing = asyncio.create_task(close)
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)
