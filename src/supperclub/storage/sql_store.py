"""The TableStore that tables ask for, in SQL."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from time import time

import msgspec
from sqlalchemy import Connection, Engine, bindparam, exists, func, select

from supperclub.storage import playtest_retention
from supperclub.storage.archive import Archiver, ArchiveReader, unarchived_tables
from supperclub.storage.database_thread import BeforeCommit, DatabaseThread, Row
from supperclub.storage.playtest_store import PlaytestStore
from supperclub.storage.schema import packs, pictures, playtest_games, steps, tables
from supperclub.tables.errors import Refused
from supperclub.tables.state.record import FORMAT, Step, TableRecord
from supperclub.tables.state.store import Conflict, StoredTable

MAX_UNUSED_PACKS = 1000
_DAY = 86_400
_encode = msgspec.json.Encoder().encode

_TABLE = select(tables).where(tables.c.code == bindparam("code"))
_LATER_STEPS = (
    select(steps.c.seq, steps.c.prompt, steps.c.move, steps.c.events)
    .where(steps.c.code == bindparam("code"), steps.c.seq > bindparam("after"))
    .order_by(steps.c.seq)
)
_POSITION = select(steps.c.position).where(
    steps.c.code == bindparam("code"), steps.c.seq == bindparam("seq")
)
_REPLACE_RECORD = tables.update().where(
    tables.c.code == bindparam("of"), tables.c.version == bindparam("was")
)


class SqlStore:
    def __init__(self, engine: Engine, before_commit: BeforeCommit | None = None) -> None:
        self._db = DatabaseThread(engine, before_commit)
        self._archiver = Archiver(self._db)
        self.playtests = PlaytestStore(self._db)

    def close(self) -> None:
        self._archiver.close()
        self._db.close()

    async def ping(self) -> None:
        await self._db.submit(lambda db: db.scalar(select(tables.c.format).limit(1)))

    async def create(self, code: str, record: TableRecord) -> None:
        row = {"code": code, "pack": record.pack_id, **_table_row(record, version=0)}

        def work(db: Connection) -> None:
            db.execute(tables.insert(), row)
            if record.playtest:
                playtest_retention.add_table(db, record.playtest.id, record.playtest.version, code)

        await self._db.submit(work, changes=code)

    async def commit(
        self, code: str, version: int, record: TableRecord | None, steps: Sequence[Step]
    ) -> None:
        def replace_record(db: Connection) -> None:
            assert record is not None
            row = {"of": code, "was": version, **_table_row(record, version + 1)}
            if db.execute(_REPLACE_RECORD, row).rowcount != 1:
                raise Conflict
            if steps and record.playtest and record.playtest.over:
                db.execute(playtest_games.update().filter_by(code=code).values(ended_at=time()))

        rows = [_step_row(code, step) for step in steps]
        await self._db.submit(replace_record if record else None, code, rows)

    async def load(self, code: str, after: int) -> StoredTable | None:
        def work(db: Connection) -> StoredTable | None:
            # Steps first: the record that is read after them is never older than they are.
            later = db.execute(_LATER_STEPS, {"code": code, "after": after}).all()
            table = db.execute(_TABLE, {"code": code}).first()
            if table is None:
                return None
            if table.format > FORMAT:
                raise Refused("not_stored", "This table was saved by a newer supperclub.")
            archived = ArchiveReader(db, code)
            whole = [step if step.events else archived.step(step.seq) for step in later]
            return StoredTable(
                version=table.version,
                record=msgspec.json.decode(table.record, type=TableRecord),
                events=[step.events for step in whole],
                answered=[step.prompt for step in whole if step.move and step.prompt],
                position=_position(db, code, later[-1].seq) if later else None,
            )

        return await self._db.submit(work)

    async def position(self, code: str, seq: int) -> bytes:
        return await self._db.submit(lambda db: _position(db, code, seq))

    def archive_soon(self, code: str) -> None:
        self._archiver.add(code)

    async def unarchived(self, idle_seconds: float) -> list[str]:
        return await self._db.submit(lambda db: unarchived_tables(db, time() - idle_seconds))

    async def save_pack(
        self, game: str, pack_id: str, cards: bytes, art: Mapping[str, bytes]
    ) -> None:
        def work(db: Connection) -> None:
            renew = packs.update().where(packs.c.id == pack_id).values(kept_at=time())
            if not db.execute(renew).rowcount:
                row = {"id": pack_id, "game": game, "cards": cards, "kept_at": time()}
                db.execute(packs.insert(), row)
                for name, webp in art.items():
                    db.execute(pictures.insert(), {"id": name, "pack": pack_id, "webp": webp})

        with suppress(Conflict):  # Another server has just stored the same cards.
            await self._db.submit(work)

    async def pack(self, game: str, pack_id: str) -> bytes | None:
        query = select(packs.c.cards).where(packs.c.id == pack_id, packs.c.game == game)
        cards: bytes | None = await self._db.submit(lambda db: db.scalar(query))
        return cards

    async def picture(self, picture_id: str) -> bytes | None:
        query = select(pictures.c.webp).where(pictures.c.id == picture_id).limit(1)
        webp: bytes | None = await self._db.submit(lambda db: db.scalar(query))
        return webp

    async def picture_bytes(self) -> int:
        query = select(func.sum(func.length(pictures.c.webp)))
        return await self._db.submit(lambda db: db.scalar(query)) or 0

    async def delete_expired(self, lobby_days: float, game_days: float | None) -> int:
        def work(db: Connection) -> int:
            playtest_retention.delete_expired(db)
            own_steps, too_old = steps.c.code == tables.c.code, time() - lobby_days * _DAY
            never_started = ~exists().where(own_steps)
            db.execute(tables.delete().where(tables.c.changed_at < too_old, never_started))
            if game_days is not None:
                last_played = select(func.max(steps.c.played_at)).where(own_steps).scalar_subquery()
                cutoff = time() - game_days * _DAY
                old = tables.delete().where(tables.c.changed_at < cutoff, last_played < cutoff)
                db.execute(old.where(~playtest_retention.IS_KEPT_BY_A_PLAYTEST))
            unused = playtest_retention.PACK_IS_UNUSED
            db.execute(packs.delete().where(packs.c.kept_at < too_old, unused))
            spare = (
                select(packs.c.id).where(unused).order_by(packs.c.kept_at.desc()).correlate(None)
            )
            db.execute(packs.delete().where(packs.c.id.in_(spare.offset(MAX_UNUSED_PACKS))))
            return db.scalars(select(func.count()).select_from(tables)).one()

        return await self._db.submit(work)


def _position(db: Connection, code: str, seq: int) -> bytes:
    position = bytes(db.scalars(_POSITION, {"code": code, "seq": seq}).one())
    return position or ArchiveReader(db, code).step(seq).position


def _step_row(code: str, step: Step) -> Row:
    return {
        "code": code,
        "seq": step.seq,
        "played_at": time(),
        "seat": step.seat,
        "prompt": step.prompt,
        "move": step.move and _encode(step.move),
        "outcomes": _encode(step.outcomes),
        "events": step.events,
        "position": step.position,
    }


def _table_row(record: TableRecord, version: int) -> Row:
    return {"format": FORMAT, "version": version, "record": _encode(record), "changed_at": time()}
