"""Every database that a release wrote still opens, whole, and its games can be finished."""

import asyncio
import json
import lzma
from contextlib import closing
from functools import partial
from pathlib import Path

import msgspec
import pytest
from sqlalchemy import create_engine

from supperclub.storage import schema
from supperclub.storage.database import open_database
from supperclub.storage.sql_store import SqlStore
from supperclub.tables.manager import TableManager
from supperclub.tables.requests.host import Host
from supperclub.tables.retention import Retention
from supperclub.tables.timing import Timing
from supperclub.workshop.playtests.figures import Figures
from supperclub.workshop.replay import Replay
from tests.support.waiting import TIMEOUT
from tests.workshop.playtests.evening import on_a_server

FOLDER = Path(__file__).parent
TABLES = [
    pytest.param(path.name.removesuffix(".json.xz"), table, id=f"{path.name}, {phase}")
    for path in sorted(FOLDER.glob("*.json.xz"))
    for phase, table in json.loads(lzma.decompress(path.read_bytes())).items()
]


def assert_still_there(then, now):
    """A later release may add fields, but all that was there must be as it was."""
    if isinstance(then, dict):
        for field, value in then.items():
            assert_still_there(value, now[field])
    elif isinstance(then, list):
        for pair in zip(then, now, strict=True):
            assert_still_there(*pair)
    else:
        assert now == then


async def reopen(manager, table):
    people = [await manager.caller(table["code"], token) for token in table["tokens"]]
    for person, then in zip(people, table["seen"], strict=True):
        assert_still_there(then, json.loads(msgspec.json.encode(person.snapshot(since=0))))
    return people


async def reopen_and_finish(manager, table):
    people = await reopen(manager, table)
    host = people[0]
    if host.snapshot().status == "lobby":
        await Host(host).start()
    await Host(host).change_settings({"paused": False})
    while waiting := host.snapshot().waiting_on:
        hint = people[waiting[0]].hint()
        await people[waiting[0]].play(hint.prompt, hint.move)
    assert host.snapshot().winners
    assert host.recap()
    for seq in range(1, table["seen"][0]["seq"] + 1):
        assert (await host.replay(seq)).seq == seq


@pytest.mark.parametrize(("release", "table"), TABLES)
def test_a_released_table_opens_as_it_was_left_and_plays_to_its_end(tmp_path, release, table):
    path = tmp_path / "tables.sqlite"
    path.write_bytes(lzma.decompress((FOLDER / f"{release}.sqlite.xz").read_bytes()))

    async def finish():
        with closing(SqlStore(open_database(str(path)))) as store:
            manager = TableManager(store, Timing())
            await reopen_and_finish(manager, table)
            await manager.close()

    asyncio.run(finish())


@pytest.mark.parametrize("release", ["format-3"])
def test_a_released_playtest_has_its_results_and_takes_more_games(tmp_path, release):
    path = tmp_path / "tables.sqlite"
    path.write_bytes(lzma.decompress((FOLDER / f"{release}.sqlite.xz").read_bytes()))

    async def look(evening, then):
        await evening.playtests.unlock(evening.id, then["secret"])
        first = await evening.results(version=1)
        assert_still_there(then["results"], json.loads(msgspec.json.encode(first)))
        simulated = await evening.playtests.store.simulation(evening.id, first.setups[0].id)
        assert msgspec.json.decode(simulated, type=Figures) == first.setups[0].figures
        await evening.play()
        assert [each.games for each in (await evening.results()).versions] == [1, 2]
        for record in (await evening.records()).values():
            assert list(Replay(record).story(None))

    for then in json.loads(lzma.decompress((FOLDER / f"{release}.playtests.xz").read_bytes())):
        on_a_server(str(path), partial(look, then=then), playtest=then["id"])


def copy_into_postgresql(path, url):
    """As the first release would have left it there."""
    engine = open_database(url)
    with create_engine(f"sqlite:///{path}").connect() as old, engine.begin() as new:
        first = {schema.packs, schema.tables, schema.steps, schema.notes}
        schema.metadata.drop_all(new, list(set(schema.metadata.sorted_tables) - first))
        new.exec_driver_sql("UPDATE alembic_version SET version_num = '1'")
        for table in schema.packs, schema.tables, schema.steps:
            new.execute(table.insert(), old.execute(table.select()).mappings().all())
    engine.dispose()


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_the_first_sweep_archives_format_1_and_its_tables_are_as_they_were(request, tmp_path, kind):
    path = tmp_path / "tables.sqlite"
    size = path.write_bytes(lzma.decompress((FOLDER / "format-1.sqlite.xz").read_bytes()))
    db = str(path)
    if kind == "postgresql":
        copy_into_postgresql(path, db := request.getfixturevalue("postgres").new_database())

    async def upgrade():
        with closing(SqlStore(open_database(db))) as store:
            await Retention(store).sweep()
            async with asyncio.timeout(TIMEOUT):
                while await store.unarchived(0):
                    await asyncio.sleep(0.02)
            manager = TableManager(store, Timing())
            for release, table in (each.values for each in TABLES):
                if release == "format-1" and table["seen"][0]["status"] != "lobby":
                    await reopen(manager, table)
            await manager.close()

    asyncio.run(upgrade())
    assert kind == "postgresql" or path.stat().st_size < size / 5


def test_there_are_released_tables_to_open():
    assert len(TABLES) > 20
