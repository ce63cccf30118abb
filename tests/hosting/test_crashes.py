import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from tests.hosting.players import (
    FRENZY,
    PEOPLE,
    RECIPE,
    Players,
    assert_each_move_counted_once,
    next_move,
    try_move,
)
from tests.server.sockets import live
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.mark.parametrize(
    ("kills", "of_each"), [(3, 1), pytest.param(15, 5, marks=pytest.mark.thorough)]
)
def test_no_acknowledged_move_is_lost_or_doubled_however_the_server_is_killed(
    tmp_path, kills, of_each
):
    rng = Random(4)
    with Server(tmp_path) as server, ThreadPoolExecutor(10) as pool:
        tables = [server.table(RECIPE, PEOPLE, bots=1, turnips=4) for _ in range(of_each)]
        tables += [server.table(FRENZY, PEOPLE, bots=1, stop_seconds=0) for _ in range(of_each)]
        parties = [Players(table, [server], seed) for seed, table in enumerate(tables)]
        games = [pool.submit(party.finish) for party in parties]

        def moves():
            return sum(len(party.acknowledged) for party in parties)

        for _ in range(kills):
            enough = moves() + rng.randrange(1, 8)
            while moves() < enough:
                assert not all(game.done() for game in games)
                time.sleep(rng.uniform(0, 0.004))
            server.kill()
            server.start()
        assert all(game.result()["winners"] for game in games)
    for party in parties:
        assert_each_move_counted_once(server.db, party)


def refuses_moves_until_mended(server, harm, mend):
    table = server.table(RECIPE, PEOPLE)
    person, body = next_move(table)
    with live(server, table.code, since=1) as onlooker:
        onlooker.next("snapshot")
        harm()
        refusal = try_move(server, table, person, body)
        assert (refusal.status_code, refusal.json()["error"]) == (503, "not_stored")
        onlooker.send("ping")
        onlooker.next("pong")
        assert {frame.get("seq", 1) for frame in onlooker.heard} == {1}
        mend()
        eventually(lambda: try_move(server, table, person, body).is_success)
        eventually(lambda: onlooker.next("snapshot")["seq"] == 2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
def test_a_full_disk_refuses_a_move_and_play_resumes_with_room(tmp_path):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    with Server(tmp_path) as server:
        refuses_moves_until_mended(
            server,
            harm=lambda: prlimit(server.process.pid, RLIMIT_FSIZE, (1, RLIM_INFINITY)),
            mend=lambda: prlimit(server.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY,) * 2),
        )


def test_a_database_file_that_is_gone_refuses_a_move_and_play_resumes_when_it_is_back(tmp_path):
    def take_away():
        server.db.rename(tmp_path / "elsewhere")
        assert server.http.get("/healthz").status_code == 503

    with Server(tmp_path) as server:
        refuses_moves_until_mended(
            server, take_away, mend=lambda: (tmp_path / "elsewhere").rename(server.db)
        )
        assert server.http.get("/healthz").status_code == 200


def test_a_write_that_the_database_never_accepts_is_refused_and_not_tried_for_ever(tmp_path):
    def forbid():
        for name in ("steps", "tables"):
            db.execute(
                f"CREATE TRIGGER no_{name} BEFORE INSERT ON {name}"
                " BEGIN SELECT RAISE(ABORT, 'not today'); END"
            )
        opening = server.http.post("/api/tables", json={"game": FRENZY})
        assert opening.json()["error"] == "not_stored"

    with Server(tmp_path) as server, closing(sqlite3.connect(server.db)) as db:
        refuses_moves_until_mended(server, forbid, lambda: db.execute("DROP TRIGGER no_steps"))


def test_a_second_server_on_a_sqlite_file_says_why_not_and_starts_once_the_first_is_killed(
    tmp_path,
):
    second = Server(tmp_path, db=tmp_path / "beside" / ".." / "tables.db")
    with Server(tmp_path) as first:
        table = first.table(RECIPE, PEOPLE)
        refused = subprocess.run(second.command, capture_output=True, text=True, timeout=30)
        assert refused.returncode == 1
        assert refused.stderr.startswith(f"Another supperclub server is using {first.db.resolve()}")
        assert table.play_hint(table.snapshot()["waiting_on"][0])["seq"] == 2
    with second:
        assert second.call("GET", f"/tables/{table.code}")["seq"] == 2


def test_play_resumes_when_postgresql_does(tmp_path, postgres):
    with Server(tmp_path, db=postgres.new_database()) as server:
        refuses_moves_until_mended(server, postgres.stop, postgres.start)


def test_a_server_that_is_told_to_stop_closes_its_sockets_and_has_logged_no_token(tmp_path):
    server = Server(tmp_path)
    server.start(stderr=subprocess.PIPE, text=True)
    try:
        table = server.table(RECIPE, PEOPLE)
        with live(server, table.code, token=table.tokens[0]) as socket:
            socket.next("snapshot")
            server.process.terminate()
            _, log = server.process.communicate(timeout=60)
            assert eventually(lambda: socket.connection.close_code) == 1012
    finally:
        server.kill()
    assert f"Table {table.code} started" in log
    assert log.rstrip().endswith("Stopped. Every game is kept")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert not any(token in log or token.encode() in stored for token in table.tokens)
