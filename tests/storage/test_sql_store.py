import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from supperclub import UserError
from supperclub.storage.database import open_database
from supperclub.storage.schema import metadata
from supperclub.storage.sql_store import SqlStore
from supperclub.tables.record import Step, TableRecord
from supperclub.tables.store import Conflict

RECORD = TableRecord("a-game", "a-pack", {})


def step(seq, move=None):
    return Step(seq, 0, seq * 10, move, [3], b"[%d]" % seq, b"position %d" % seq)


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "new folder" / "tables 100%?.sqlite")


@pytest.fixture
def run(db):
    """Runs a test's coroutine on a store that holds the empty table AAAAA."""

    async def with_store(test):
        with closing(SqlStore(open_database(db))) as store:
            await store.create("AAAAA", RECORD, b"cards")
            await test(store)

    return lambda test: asyncio.run(with_store(test))


def test_the_migrations_build_the_schema_that_the_code_expects(db):
    with open_database(db).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_what_was_committed_is_loaded_from_any_step_on(run):
    async def test(store):
        renamed = TableRecord("a-game", "a-pack", {}, next="BBBBB")
        await store.commit("AAAAA", 0, renamed, [step(1), step(2, {"kind": "dive"}), step(3)])
        loaded = await store.load("AAAAA", after=1)
        assert (loaded.version, loaded.record) == (1, renamed)
        assert (loaded.events, loaded.answered) == ([b"[2]", b"[3]"], [20])
        assert (loaded.position, await store.position("AAAAA", 2)) == (b"position 3", b"position 2")
        assert (await store.pack("a-pack"), await store.load("ZZZZZ", 0)) == (b"cards", None)

    run(test)


def test_a_taken_code_a_taken_step_and_an_old_version_each_conflict_and_store_nothing(run):
    async def test(store):
        await store.commit("AAAAA", 0, RECORD, [step(1)])
        for write in (
            store.create("AAAAA", RECORD, b"cards"),
            store.commit("AAAAA", 1, RECORD, [step(2), step(1)]),
            store.commit("AAAAA", 0, RECORD, [step(2)]),
        ):
            with pytest.raises(Conflict):
                await write
        loaded = await store.load("AAAAA", 0)
        assert (loaded.version, loaded.events) == (1, [b"[1]"])

    run(test)


def test_one_conflict_in_a_shared_commit_does_not_fail_the_others(run):
    async def test(store):
        writes = [store.commit("AAAAA", 0, None, [step(seq)]) for seq in (*range(1, 30), 7, 30)]
        results = await asyncio.gather(*writes, return_exceptions=True)
        assert [type(result) for result in results if result] == [Conflict]
        assert len((await store.load("AAAAA", 0)).events) == 30

    run(test)


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    path = tmp_path / "tables.sqlite"
    open_database(str(path)).dispose()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'from the future'")
    before = path.read_bytes()
    with pytest.raises(UserError, match="newer supperclub"):
        open_database(str(path))
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_gets_a_clear_error(tmp_path):
    (tmp_path / "notes.txt").write_text("Buy eggs\n" * 100)
    with pytest.raises(UserError, match="not a database"):
        open_database(str(tmp_path / "notes.txt"))
