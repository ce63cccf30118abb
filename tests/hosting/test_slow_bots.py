import subprocess
from pathlib import Path

import pytest

from tests.hosting.players import FRENZY, PEOPLE, RECIPE, Players, stored_steps
from tests.support.server import Server
from tests.support.waiting import eventually

GUESTS = """
import os, pathlib, time

class Shy:
    def __init__(self, pack, seat, rng): pass
    def choose(self, view, prompt, events):
        return {"kind": "pass"}

class Fatal(Shy):
    def choose(self, view, prompt, events):
        os._exit(1)

class Stuck(Shy):
    def choose(self, view, prompt, events):
        pathlib.Path("stuck").write_text(str(os.getpid()))
        time.sleep(600)
"""


@pytest.fixture
def server(tmp_path):
    (tmp_path / "guests.py").write_text(GUESTS)
    server = Server(tmp_path, flags=[f"--bot=guests:{name}" for name in ("Shy", "Fatal", "Stuck")])
    server.start(cwd=tmp_path, stderr=subprocess.DEVNULL)
    yield server
    server.kill()


def table_where_it_moves_first(server, level):
    table = server.table(RECIPE, PEOPLE[:2], start=False, first=2, turnips=1)
    table.post("bots", level=level)
    table.post("start")
    return table


def first_move(server, table):
    eventually(lambda: table.snapshot()["waiting_on"] == [0])  # Its whole turn is over.
    return stored_steps(server.db, table.code)[1].move


def test_a_guest_bot_is_offered_and_plays_and_one_that_fails_harms_no_game(server):
    assert "Shy" in server.call("GET", "/games")[0]["bots"]
    assert first_move(server, table_where_it_moves_first(server, "Fatal"))
    table = table_where_it_moves_first(server, "Shy")
    assert first_move(server, table) == b'{"kind":"pass"}'
    assert Players(table, [server], seed=1).finish()["winners"]  # Its later moves are illegal.


def test_the_web_cannot_name_a_module(server):
    with pytest.raises(AssertionError, match="There is no bot"):
        server.table(FRENZY, start=False).post("bots", level="guests:Shy")


@pytest.mark.skipif(not Path("/proc").exists(), reason="it looks for a process in /proc")
def test_a_bot_that_never_answers_holds_up_no_other_table_and_dies_with_the_server(
    server, tmp_path
):
    table_where_it_moves_first(server, "Stuck")
    note = tmp_path / "stuck"
    worker = Path("/proc", eventually(lambda: note.exists() and note.read_text()))
    assert first_move(server, table_where_it_moves_first(server, "Shy"))
    server.kill()
    eventually(lambda: not (worker / "exe").exists())
