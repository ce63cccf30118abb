import asyncio
import logging
from contextlib import contextmanager

import pytest
from litestar.testing import TestClient
from wakepy import modecount

from supperclub.server import prevent_sleep as module
from supperclub.server.app import make_app
from supperclub.server.config import ServerConfig
from supperclub.server.prevent_sleep import AWAKE_FOR, LOOK_EVERY, keep_awake
from tests.support.waiting import eventually
from tests.tables.virtual_time import VirtualTimeLoop


@pytest.fixture
def held(monkeypatch):
    """Not empty while the system would be asked to stay awake."""
    held = []

    @contextmanager
    def awake():
        held.append(True)
        try:
            yield
        finally:
            held.clear()

    monkeypatch.setattr(module, "_awake", awake)
    return held


def test_the_computer_is_kept_awake_from_a_move_until_long_after_the_last(held):
    tables = {"LOBBY": 0}

    async def is_awake_after(seconds):
        await asyncio.sleep(seconds)
        return bool(held)

    async def evening():
        waker = asyncio.create_task(keep_awake(tables.copy))
        assert not await is_awake_after(AWAKE_FOR)
        for tables["GAME"] in 1, 2, 3:
            assert await is_awake_after(LOOK_EVERY + 1)
            assert await is_awake_after(AWAKE_FOR - 2 * LOOK_EVERY)
        del tables["LOBBY"]
        assert not await is_awake_after(2 * LOOK_EVERY)
        tables["GAME"] += 1
        assert await is_awake_after(LOOK_EVERY + 1)
        waker.cancel()
        assert not await is_awake_after(1)

    VirtualTimeLoop.run(evening())


def test_a_server_stays_awake_from_a_deal_until_it_stops(held, monkeypatch, tmp_path):
    monkeypatch.setattr(module, "LOOK_EVERY", 0.01)
    with TestClient(make_app(ServerConfig(db=str(tmp_path / "db")))) as client:
        made = client.post("/api/tables", json={"game": "foodie-frenzy", "name": "Ada"}).json()
        client.headers["Authorization"] = f"Bearer {made['token']}"
        client.post(f"/api/tables/{made['code']}/bots", json={"level": "regular"})
        assert not held
        client.post(f"/api/tables/{made['code']}/start").raise_for_status()
        eventually(lambda: held)
    assert not held


@pytest.mark.parametrize("answer", ["WAKEPY_FAKE_SUCCESS", "WAKEPY_FORCE_FAILURE"])
def test_the_system_is_asked_and_released_and_a_refusal_is_only_logged(monkeypatch, caplog, answer):
    monkeypatch.setenv(answer, "1")
    caplog.set_level(logging.INFO, "supperclub")
    refuses = answer == "WAKEPY_FORCE_FAILURE"
    with module._awake():
        eventually(lambda: "cannot be kept awake" in caplog.text if refuses else modecount())
    eventually(lambda: modecount() == 0)
    assert ("cannot be kept awake" in caplog.text) == refuses
