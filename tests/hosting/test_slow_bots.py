import psutil
import pytest

from tests.hosting.players import FRENZY, PEOPLE, RECIPE, Players, stored_steps
from tests.support.server import Server
from tests.support.waiting import eventually

GUESTS = """
import os, pathlib, time

pathlib.Path(f"{os.getpid()}.imported").touch()

class Shy:
    def __init__(self, pack, seat, rng): pass
    def choose(self, view, prompt, events):
        pathlib.Path("shy").touch()
        return {"kind": "pass"}

class Fatal(Shy):
    def choose(self, view, prompt, events):
        os._exit(1)

class Stuck(Shy):
    def choose(self, view, prompt, events):
        pathlib.Path(f"{os.getpid()}.stuck").touch()
        time.sleep(600)
"""


MOST_WORKERS = 4
PASS = b'{"kind":"pass"}'


@pytest.fixture
def timing():
    return None


@pytest.fixture
def server(tmp_path, timing):
    (tmp_path / "guests.py").write_text(GUESTS)
    flags = [f"--bot=guests:{name}" for name in ("Shy", "Fatal", "Stuck")]
    server = Server(tmp_path, flags=flags, timing=timing)
    with (tmp_path / "server.log").open("w") as log:
        server.start(cwd=tmp_path, stderr=log)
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


def test_a_guest_bot_is_offered_and_plays_and_one_that_fails_harms_no_game(server, tmp_path):
    assert "Shy" in server.call("GET", "/games")[0]["bots"]
    assert first_move(server, table_where_it_moves_first(server, "Fatal"))
    table = table_where_it_moves_first(server, "Shy")
    assert first_move(server, table) == PASS
    assert Players(table, [server], seed=1).finish()["winners"]  # Its later moves are illegal.
    log = (tmp_path / "server.log").read_text("utf-8")
    assert "a stand-in moved for Fatal in seat 2, which lost its worker process" in log
    assert "a stand-in moved for Shy in seat 2, which made an illegal move, {'kind': 'pass'}" in log


def test_a_worker_imports_the_guests_before_their_first_move(server, tmp_path):
    eventually(lambda: len([*tmp_path.glob("*.imported")]) > 1)


def test_the_web_cannot_name_a_module(server):
    with pytest.raises(AssertionError, match="There is no bot"):
        server.table(FRENZY, start=False).post("bots", level="guests:Shy")


def stuck_workers(folder):
    return [int(marker.stem) for marker in folder.glob("*.stuck")]


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("timing", [{"bot_timeout": 1}], ids=["short time-out"])
def test_a_bot_that_hangs_is_killed_and_other_guests_get_to_play_again(server, tmp_path):
    tables = [table_where_it_moves_first(server, "Stuck") for _ in range(MOST_WORKERS)]
    assert all(first_move(server, table) for table in tables)
    eventually(lambda: stuck_workers(tmp_path))

    def shy_gets_a_worker():
        first_move(server, table_where_it_moves_first(server, "Shy"))
        return (tmp_path / "shy").exists()

    eventually(shy_gets_a_worker)
    log = (tmp_path / "server.log").read_text("utf-8")
    assert "a stand-in moved for Stuck in seat 2, which had not answered after 1 s" in log
    eventually(lambda: all(map(has_ended, stuck_workers(tmp_path))))


@pytest.mark.parametrize("timing", [{"bot_timeout": 600}], ids=["long time-out"])
@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_a_bot_that_hangs_holds_up_no_other_table_and_ends_with_the_server(server, tmp_path, stop):
    table_where_it_moves_first(server, "Stuck")
    (worker,) = eventually(lambda: stuck_workers(tmp_path))
    assert first_move(server, table_where_it_moves_first(server, "Shy"))
    getattr(server.process, stop)()
    eventually(lambda: server.process.poll() is not None and has_ended(worker))
