"""Playtests in SQL. Every method raises Refused("not_stored") when the database fails."""

import asyncio
from functools import partial
from time import time

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select

from supperclub.storage import playtest_retention as retention
from supperclub.storage.archive import ArchiveReader, StepRow
from supperclub.storage.database_thread import DatabaseThread
from supperclub.storage.schema import packs, pictures, playtests, steps, tables
from supperclub.storage.schema import playtest_feedback as feedback
from supperclub.storage.schema import playtest_games as games
from supperclub.storage.schema import playtest_simulations as simulations
from supperclub.storage.schema import playtest_versions as versions
from supperclub.tables.errors import Refused
from supperclub.tables.state.record import TableRecord


class StoredVersion(Struct, frozen=True):
    number: int
    name: str
    pack: str
    added_at: float


class StoredPlaytest(Struct, frozen=True):
    id: str
    key: str
    """The hash of the designer's secret."""
    game: str
    name: str
    current: int
    expires_at: float
    versions: list[StoredVersion]

    def version(self, number: int) -> StoredVersion:
        if not 1 <= number <= len(self.versions):
            raise Refused("not_found", f"This playtest has no version {number}.")
        return self.versions[number - 1]


class FinishedGame(Struct, frozen=True):
    code: str
    version: int
    ended_at: float
    digest: bytes | None
    feedback: dict[int, bytes]
    """By seat."""


class WholeGame(Struct, frozen=True):
    record: TableRecord
    steps: list[StepRow]


class PlaytestStore:
    def __init__(self, db: DatabaseThread) -> None:
        self._db = db

    async def create(
        self, playtest: str, key: str, game: str, name: str, pack: str, version_name: str
    ) -> None:
        def work(db: Connection) -> None:
            most = retention.MAX_PLAYTESTS
            if db.scalars(select(func.count()).select_from(playtests)).one() >= most:
                raise Refused("too_many", f"This server is full: it holds {most} playtests.")
            row = {"id": playtest, "key": key, "game": game, "name": name}
            db.execute(playtests.insert().values(**row, current=1, used_at=time()))
            _add_version(playtest, pack, version_name, db)

        await self._db.submit(work)

    async def add_version(self, playtest: str, pack: str, name: str) -> None:
        """It becomes the current one."""
        await self._db.submit(partial(_add_version, playtest, pack, name))

    async def set_current(self, playtest: str, number: int) -> None:
        change = playtests.update().filter_by(id=playtest).values(current=number)
        await self._db.submit(lambda db: db.execute(change))

    async def renew(self, playtest: str) -> None:
        change = playtests.update().filter_by(id=playtest).values(used_at=time())
        await self._db.submit(lambda db: db.execute(change))

    async def find(self, playtest: str) -> StoredPlaytest:
        def work(db: Connection) -> StoredPlaytest:
            columns = playtests.c["id", "key", "game", "name", "current"]
            query = select(*columns, retention.EXPIRES_AT.label("expires_at"))
            if (row := db.execute(query.filter_by(id=playtest)).mappings().first()) is None:
                raise retention.gone()
            own = select(*versions.c[StoredVersion.__struct_fields__]).filter_by(playtest=playtest)
            found = [StoredVersion(*each) for each in db.execute(own.order_by("number"))]
            return StoredPlaytest(**row, versions=found)

        return await self._db.submit(work)

    async def delete(self, playtest: str) -> tuple[list[str], set[str]]:
        """Returns its tables' codes, once other servers have been told, and its packs' ids."""
        codes, its_packs = await self._db.submit(partial(retention.delete, playtest=playtest))
        await asyncio.gather(*(self._db.submit(None, changes=code) for code in codes))
        return codes, its_packs

    async def finished_games(self, playtest: str) -> list[FinishedGame]:
        """In the order that they ended. A game in play is never among them."""

        def work(db: Connection) -> list[FinishedGame]:
            own = games.c.playtest == playtest, games.c.ended_at.is_not(None)
            query = select(*games.c["code", "version", "ended_at", "account"]).where(*own)
            rows = db.execute(query.order_by("ended_at", "code"))
            found = {
                code: FinishedGame(code, number, at, told, {}) for code, number, at, told in rows
            }
            for row in db.execute(select(feedback).join(games).where(*own).order_by("seat")):
                if row.code in found:
                    found[row.code].feedback[row.seat] = row.feedback
            return list(found.values())

        return await self._db.submit(work)

    async def whole_game(self, code: str) -> WholeGame:
        def work(db: Connection) -> WholeGame:
            query = select(*steps.c[StepRow.__struct_fields__]).filter_by(code=code)
            rows = db.execute(query.order_by("seq")).all()
            if (record := db.scalar(select(tables.c.record).filter_by(code=code))) is None:
                raise retention.gone()
            archived = ArchiveReader(db, code)
            whole = [StepRow(*row) if row.events else archived.step(row.seq) for row in rows]
            return WholeGame(msgspec.json.decode(record, type=TableRecord), whole)

        return await self._db.submit(work)

    async def save_digest(self, code: str, digest: bytes) -> None:
        change = games.update().filter_by(code=code).values(account=digest)
        await self._db.submit(lambda db: db.execute(change))

    async def feedback(self, code: str, seat: int, player: int) -> bytes | None:
        query = select(feedback.c.feedback).filter_by(code=code, seat=seat, player=player)
        said: bytes | None = await self._db.submit(lambda db: db.scalar(query))
        return said

    async def save_feedback(
        self, playtest: str, code: str, seat: int, player: int, said: bytes | None
    ) -> None:
        """Replaces the seat's, or with None withdraws it."""

        def work(db: Connection) -> None:
            retention.lock(db, playtest)
            db.execute(feedback.delete().filter_by(code=code, seat=seat))
            if said:
                row = {"code": code, "seat": seat, "player": player, "feedback": said}
                db.execute(feedback.insert(), row)

        await self._db.submit(work)

    async def simulation(self, playtest: str, setup: str) -> bytes | None:
        query = select(simulations.c.figures).filter_by(playtest=playtest, setup=setup)
        figures: bytes | None = await self._db.submit(lambda db: db.scalar(query))
        return figures

    async def save_simulation(self, playtest: str, setup: str, figures: bytes) -> None:
        def work(db: Connection) -> None:
            retention.lock(db, playtest)
            db.execute(simulations.delete().filter_by(playtest=playtest, setup=setup))
            db.execute(simulations.insert().values(playtest=playtest, setup=setup, figures=figures))

        await self._db.submit(work)


def _add_version(playtest: str, pack: str, name: str, db: Connection) -> None:
    retention.lock(db, playtest)
    sizes = db.scalars(select(versions.c.size).filter_by(playtest=playtest)).all()
    size = _size_of(db, pack)
    _check_room(sizes=[*sizes, size], in_all=size + (db.scalar(func.sum(versions.c.size)) or 0))
    number = len(sizes) + 1
    row = {"playtest": playtest, "number": number, "name": name, "pack": pack, "size": size}
    db.execute(versions.insert().values(**row, added_at=time()))
    db.execute(playtests.update().filter_by(id=playtest).values(current=number))


def _size_of(db: Connection, pack: str) -> int:
    cards: int | None = db.scalar(select(func.length(packs.c.cards)).where(packs.c.id == pack))
    if cards is None:
        raise Refused("not_found", "Those cards are not on this server. Upload them again.")
    art = select(func.sum(func.length(pictures.c.webp))).where(pictures.c.pack == pack)
    return cards + int(db.scalar(art) or 0)


def _check_room(sizes: list[int], in_all: int) -> None:
    advice = "Start another playtest for these cards."
    if len(sizes) > retention.MAX_VERSIONS:
        raise Refused(
            "too_many", f"A playtest has {retention.MAX_VERSIONS} versions at most. {advice}"
        )
    if sum(sizes) > retention.MAX_BYTES:
        most = retention.MAX_BYTES // 10**6
        raise Refused("too_large", f"A playtest keeps {most} MB of cards and pictures. {advice}")
    if in_all > retention.MAX_BYTES_IN_ALL:
        raise Refused("too_many", "This server has no room for more playtests' cards.")
