"""How long playtests last, their limits, and that deleting one leaves nothing."""

import time
from contextlib import ExitStack
from unittest.mock import patch

import pytest
from sqlalchemy import func, select

from supperclub.storage import playtest_retention as retention
from supperclub.storage.database import open_database
from supperclub.storage.schema import metadata
from supperclub.tables.errors import Refused
from tests.storage.test_sql_store import archived
from tests.tables.harness import FRENZY
from tests.workshop.playtests.evening import on_a_server

PICTURE = "photo-" + "a" * 32


def rows_in(db):
    engine = open_database(db)
    with engine.connect() as connection:
        counts = {
            name: connection.scalar(select(func.count()).select_from(table))
            for name, table in metadata.tables.items()
        }
    engine.dispose()
    return {name: count for name, count in counts.items() if count}


async def sweep(evening, days_later):
    """As a server does that keeps ordinary games for one day."""
    later = time.time() + days_later * 86_400
    with ExitStack() as patches:
        for module in "sql_store", "playtest_retention":
            patches.enter_context(patch(f"supperclub.storage.{module}.time", return_value=later))
        await evening.store.delete_expired(7, 1)


def test_a_playtest_lasts_a_month_unplayed_and_with_its_games_and_pictures_a_year(db):
    async def test(evening):
        await evening.start(pictures={PICTURE: b"webp"})
        await sweep(evening, 29)
        ada, _ = await evening.play()
        await evening.tell(ada, rating=3)
        await sweep(evening, 364)
        assert await evening.store.picture(PICTURE) == b"webp"
        assert [row["rating"] for row in await evening.rows()] == ["3", "", ""]
        assert len(await evening.records()) == 1
        await sweep(evening, 366)
        with pytest.raises(Refused, match="no such playtest"):
            await evening.find()
        await evening.start()
        await sweep(evening, 31)

    on_a_server(db, test)
    assert rows_in(db) == {}


def test_a_visit_by_the_designer_keeps_it_for_longer(db):
    async def test(evening):
        await evening.start()
        with patch("supperclub.storage.playtest_store.time", lambda: time.time() + 20 * 86_400):
            await evening.results()
        await sweep(evening, 49)
        assert (await evening.find()).expires_at == pytest.approx(time.time() + 50 * 86_400)

    on_a_server(db, test)


def test_deleting_leaves_only_a_pack_that_another_table_uses(db):
    async def fill(evening):
        await evening.start()
        await evening.manager.open_table(FRENZY, "Cy", {}, evening.pack)
        await evening.add_version(pictures={PICTURE: b"webp"})
        ada, _ = await evening.play()
        await evening.tell(ada, comment="Good")
        await archived(evening.store, ada.table.code)
        await evening.playtests.store.save_simulation(evening.id, "abc", b"{}")

    async def delete(evening):
        playing, _ = await evening.deal()
        playtest = await evening.find()
        await evening.playtests.delete(playtest)
        for ask in (
            evening.manager.caller(playing.table.code, None),
            evening.manager.packs.find(FRENZY, playtest.version(2).pack),
            evening.playtests.store.save_simulation(evening.id, "abc", b"{}"),
            evening.results(),
        ):
            with pytest.raises(Refused, check=lambda refusal: refusal.reason == "not_found"):
                await ask

    playtest = on_a_server(db, fill).id
    assert rows_in(db).keys() == metadata.tables.keys() - {"notes"}
    on_a_server(db, delete, playtest)
    assert rows_in(db) == {"packs": 1, "tables": 1}


def test_past_a_limit_the_reason_is_given_and_nothing_is_kept(db):
    async def test(evening):
        await evening.start(pictures={PICTURE: bytes(1_000_000)})
        await evening.deal()
        large = {PICTURE: bytes(1_500_000)}
        for limit, most, ask, why in [
            ("MAX_PLAYTESTS", 1, evening.start, "holds 1 playtests"),
            ("MAX_TABLES", 1, evening.deal, "its 1 tables"),
            ("MAX_BYTES", 2_000_000, lambda: evening.add_version(pictures=large), "2 MB"),
            ("MAX_VERSIONS", 1, evening.add_version, "1 versions at most"),
            ("MAX_BYTES_IN_ALL", 2_000_000, evening.start, "no room"),
        ]:
            with patch.object(retention, limit, most), pytest.raises(Refused, match=why):
                await ask()

    on_a_server(db, test)
    kept = rows_in(db)
    assert [kept[name] for name in ("playtests", "playtest_versions", "tables")] == [1, 1, 1]
