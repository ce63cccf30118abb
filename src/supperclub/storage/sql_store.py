"""The Store that tables ask for, in SQL."""

from collections.abc import Sequence
from time import time

import msgspec
from sqlalchemy import Connection, Engine, select

from supperclub.storage.schema import packs, steps, tables
from supperclub.storage.worker import StepRow, Worker
from supperclub.tables.errors import Refused
from supperclub.tables.record import FORMAT, Step, TableRecord
from supperclub.tables.store import Conflict, Loaded

_encode = msgspec.json.Encoder().encode


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self._worker = Worker(engine)

    def close(self) -> None:
        self._worker.close()

    async def create(self, code: str, record: TableRecord, pack: bytes) -> None:
        def work(db: Connection) -> None:
            if db.scalar(select(packs.c.id).where(packs.c.id == record.pack_id)) is None:
                db.execute(packs.insert(), {"id": record.pack_id, "cards": pack})
            db.execute(tables.insert(), {"code": code, **_table_row(record, version=0)})

        await self._worker.submit(work)

    async def commit(
        self, code: str, version: int, record: TableRecord | None, steps: Sequence[Step]
    ) -> None:
        def work(db: Connection) -> None:
            assert record is not None
            update = tables.update().where(tables.c.code == code, tables.c.version == version)
            if db.execute(update.values(_table_row(record, version + 1))).rowcount != 1:
                raise Conflict

        rows = [_step_row(code, step) for step in steps]
        await self._worker.submit(work if record else None, rows)

    async def load(self, code: str, after: int) -> Loaded | None:
        def work(db: Connection) -> Loaded | None:
            # Steps first: the record that is read after them is never older than they are.
            later = db.execute(
                select(steps.c.seq, steps.c.prompt, steps.c.move, steps.c.events)
                .where(steps.c.code == code, steps.c.seq > after)
                .order_by(steps.c.seq)
            ).all()
            table = db.execute(select(tables).where(tables.c.code == code)).first()
            if table is None:
                return None
            if table.format > FORMAT:
                raise Refused("not_stored", "This table was saved by a newer supperclub.")
            return Loaded(
                version=table.version,
                record=msgspec.json.decode(table.record, type=TableRecord),
                events=[step.events for step in later],
                answered=[step.prompt for step in later if step.move],
                position=_position(db, code, later[-1].seq) if later else None,
            )

        return await self._worker.submit(work)

    async def pack(self, pack_id: str) -> bytes:
        query = select(packs.c.cards).where(packs.c.id == pack_id)
        return await self._worker.submit(lambda db: bytes(db.scalars(query).one()))

    async def position(self, code: str, seq: int) -> bytes:
        return await self._worker.submit(lambda db: _position(db, code, seq))


def _position(db: Connection, code: str, seq: int) -> bytes:
    query = select(steps.c.position).where(steps.c.code == code, steps.c.seq == seq)
    return bytes(db.scalars(query).one())


def _table_row(record: TableRecord, version: int) -> dict[str, object]:
    return {"format": FORMAT, "version": version, "record": _encode(record), "changed_at": time()}


def _step_row(code: str, step: Step) -> StepRow:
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
