"""All the tables of one server: opens them, and keeps in memory those that are in use."""

import asyncio
import hashlib
from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from msgspec import structs

from supperclub.engine.game import Pack
from supperclub.games.registry import find_edition
from supperclub.tables import seating
from supperclub.tables.dealer import Dealer
from supperclub.tables.errors import Refused
from supperclub.tables.hosting import Host
from supperclub.tables.identity import CODE_LENGTH, could_be_code, key_of, new_code, new_token
from supperclub.tables.record import TableRecord
from supperclub.tables.store import Conflict, Store
from supperclub.tables.table import Table
from supperclub.tables.timing import Timing
from supperclub.tables.visit import Visit

_TRIES_PER_CODE_LENGTH = 3


class Club:
    def __init__(self, store: Store, timing: Timing) -> None:
        self._store = store
        self._timing = timing
        self._dealers: dict[str, Dealer] = {}
        self._packs: WeakValueDictionary[str, Pack] = WeakValueDictionary()

    async def open_table(
        self, game: str, name: str | None, options: Mapping[str, Any]
    ) -> tuple[str, str | None]:
        """Returns the code and, if a name was given, the host's token."""
        edition = find_edition(game)
        edition.game.open_box(edition.built_in_pack, options, None)
        record, token = TableRecord(game, "", dict(options)), None
        if name is not None:
            token = new_token()
            seating.seat_person(record, name, key_of(token))
        dealer = await self._create(record, edition.built_in_pack)
        dealer.note_request(record.host)
        return dealer.table.code, token

    async def rematch(self, visit: Visit, game: str | None) -> None:
        """Opens a lobby with the same seats and tokens, and points the old table to it."""
        old, host = visit.table, Host(visit)
        host.check()
        visit.check_over()
        if old.record.next is not None:
            return
        record = structs.replace(
            old.record.copy(), claims=[], drafts={}, held=[], revision=0, host=old.host
        )
        record.settings, pack = structs.replace(record.settings, paused=False), old.pack
        if game not in (None, record.game):
            record.game, record.options, pack = game, {}, find_edition(game).built_in_pack
        await host.point_to((await self._create(record, pack)).table.code)

    async def visit(self, code: str, token: str | None) -> Visit:
        code = code.strip().upper()
        return Visit(self._dealers.get(code) or await self._load(code), token)

    async def close(self) -> None:
        await asyncio.gather(*(dealer.dismiss() for dealer in self._dealers.values()))

    async def _create(self, record: TableRecord, pack: Pack) -> Dealer:
        cards = msgspec.json.encode(pack)
        record.pack_id = hashlib.sha256(cards).hexdigest()
        pack = self._packs.setdefault(record.pack_id, pack)
        for attempt in count():
            code = new_code(CODE_LENGTH + attempt // _TRIES_PER_CODE_LENGTH)
            try:
                await self._store.create(code, record, cards)
                break
            except Conflict:
                continue
        return self._keep(Table(code, record, pack, self._store, self._timing))

    async def _load(self, code: str) -> Dealer:
        loaded = await self._store.load(code, after=0) if could_be_code(code) else None
        if loaded is None:
            raise Refused("not_found", "No table has that code. Check the letters and try again.")
        record = loaded.record
        if (pack := self._packs.get(record.pack_id)) is None:
            cards = await self._store.pack(record.pack_id)
            pack = msgspec.json.decode(cards, type=find_edition(record.game).game.pack_type)
            self._packs[record.pack_id] = pack
        table = Table(code, record, pack, self._store, self._timing)
        table.catch_up(loaded)
        return self._keep(table)

    def _keep(self, table: Table) -> Dealer:
        # Another request may have loaded it while this one waited for the store.
        if table.code not in self._dealers:
            self._dealers[table.code] = Dealer(table, partial(self._forget, table.code))
        return self._dealers[table.code]

    def _forget(self, code: str) -> None:
        del self._dealers[code]
