"""How much of playtests a server keeps, for how long, and how one is deleted."""

from time import time

from sqlalchemy import Connection, case, exists, func, select

from supperclub.storage.schema import packs, playtest_games, playtest_versions, playtests, tables
from supperclub.tables.errors import Refused

MAX_PLAYTESTS = 1000
MAX_VERSIONS = 20
MAX_TABLES = 500
MAX_BYTES = 100_000_000
"""These three are for one playtest. The last counts its versions' cards and pictures."""
MAX_BYTES_IN_ALL = 1_000_000_000
"""Half of the room for pictures, so that playtests never shut out an upload."""
UNPLAYED_DAYS = 30
PLAYED_DAYS = 365
"""From the designer's last visit or the last game's end, whichever is later."""
_DAY = 86_400

_LAST_END = (
    select(func.max(playtest_games.c.ended_at))
    .where(playtest_games.c.playtest == playtests.c.id)
    .scalar_subquery()
)
EXPIRES_AT = case(
    (_LAST_END.is_(None), playtests.c.used_at + UNPLAYED_DAYS * _DAY),
    (playtests.c.used_at < _LAST_END, _LAST_END + PLAYED_DAYS * _DAY),
    else_=playtests.c.used_at + PLAYED_DAYS * _DAY,
)
IS_KEPT_BY_A_PLAYTEST = exists().where(
    playtest_games.c.code == tables.c.code, playtest_games.c.ended_at.is_not(None)
)
PACK_IS_UNUSED = ~exists().where(tables.c.pack == packs.c.id) & ~exists().where(
    playtest_versions.c.pack == packs.c.id
)


def gone() -> Refused:
    return Refused("not_found", "There is no such playtest. Its designer may have ended it.")


def lock(db: Connection, playtest: str) -> None:
    """Until the commit, no other server adds to it or deletes it."""
    if db.scalar(select(playtests.c.id).filter_by(id=playtest).with_for_update()) is None:
        raise gone()


def add_table(db: Connection, playtest: str, version: int, code: str) -> None:
    lock(db, playtest)
    opened = select(func.count()).where(playtest_games.c.playtest == playtest)
    if db.scalars(opened).one() >= MAX_TABLES:
        raise Refused("too_many", f"This playtest has its {MAX_TABLES} tables. Tell its designer.")
    db.execute(playtest_games.insert(), {"code": code, "playtest": playtest, "version": version})


def delete(db: Connection, playtest: str) -> tuple[list[str], set[str]]:
    """With its tables, and the packs that nothing else uses. Returns their codes and ids."""
    db.execute(select(playtests.c.id).filter_by(id=playtest).with_for_update())
    own = tables.c.code.in_(select(playtest_games.c.code).filter_by(playtest=playtest))
    its_tables = db.execute(select(tables.c.code, tables.c.pack).where(own)).all()
    its_packs = {table.pack for table in its_tables}
    its_packs.update(db.scalars(select(playtest_versions.c.pack).filter_by(playtest=playtest)))
    db.execute(tables.delete().where(own))
    db.execute(playtests.delete().filter_by(id=playtest))
    db.execute(packs.delete().where(packs.c.id.in_(its_packs), PACK_IS_UNUSED))
    return [table.code for table in its_tables], its_packs


def delete_expired(db: Connection) -> None:
    expired = select(playtests.c.id).where(time() > EXPIRES_AT).order_by(playtests.c.id)
    for playtest in db.scalars(expired).all():
        delete(db, playtest)
