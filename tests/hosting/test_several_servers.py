from concurrent.futures import ThreadPoolExecutor
from copy import copy

import psycopg
import pytest

from tests.hosting.players import (
    FRENZY,
    PEOPLE,
    RECIPE,
    Players,
    assert_each_move_counted_once,
    next_move,
    stored_steps,
    try_move,
)
from tests.server.sockets import live
from tests.support.playtests import Playtest
from tests.support.server import Server
from tests.support.waiting import eventually


@pytest.fixture(scope="module")
def servers(tmp_path_factory, postgres):
    folder, db = tmp_path_factory.mktemp("servers"), postgres.new_database()
    pair = Server(folder, db=db), Server(folder, db=db)
    with ThreadPoolExecutor() as pool:
        list(pool.map(Server.start, pair))  # At once, on a database with no tables yet.
    yield pair
    for server in pair:
        server.kill()


def through(server, table):
    twin = copy(table)
    twin.server = server
    return twin


def until(socket, wanted):
    return eventually(lambda: wanted(snapshot := socket.next("snapshot")) and snapshot)


def test_a_move_and_a_reaction_on_one_server_reach_a_socket_on_the_other(servers):
    one, other = servers
    table = one.table(RECIPE, PEOPLE)
    with live(other, table.code, token=table.tokens[1], since=1) as socket:
        socket.next("snapshot")
        assert try_move(one, table, *next_move(table)).is_success
        assert until(socket, lambda snapshot: snapshot["seq"] == 2)["events"]
        table.post("reactions", emoji="🔥")
        assert socket.next("reaction") == {"type": "reaction", "seat": 0, "emoji": "🔥"}


def test_the_same_move_sent_to_both_servers_counts_once(servers):
    table = servers[0].table(RECIPE, PEOPLE)
    person, body = next_move(through(servers[1], table))
    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda server: try_move(server, table, person, body), servers))
    assert {answer.json().get("error") for answer in answers} == {None, "already_played"}
    assert table.snapshot()["seq"] == 2


def test_a_clock_that_both_servers_run_takes_effect_once_and_shows_the_same_time(servers):
    one, other = servers
    table = one.table(RECIPE, PEOPLE, first=0)
    with live(one, table.code, token=table.tokens[0]) as diver:
        prompt = diver.next("snapshot")["prompt"]
        table.post("moves", prompt=prompt["id"], move={"kind": "dive"})
        dive = table.snapshot()["prompt"]["id"]
        table.post("ready", prompt=dive)
        eventually(lambda: (table.snapshot()["clock_ms"] or 0) < 7000)
        with live(other, table.code, token=table.tokens[1]) as latecomer:
            assert (latecomer.next("snapshot")["clock_ms"] or 0) < 8000
            after = until(latecomer, lambda snapshot: snapshot["seq"] > 2)
    late = try_move(other, table, 0, {"prompt": dive, "move": {"kind": "close_lid"}})
    assert late.json()["error"] == "prompt_closed"
    assert after["view"]["chefs"][0]["strikes"] == 1
    assert [row.move is None for row in stored_steps(one.db, table.code)] == [True, False, True]


def test_a_server_that_lost_its_listen_connection_catches_up_with_what_it_missed(servers):
    one, other = servers
    table = one.table(RECIPE, PEOPLE)
    with live(other, table.code, since=1) as socket, psycopg.connect(one.db, autocommit=True) as db:
        socket.next("snapshot")
        cut_off = db.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)"
            " WHERE locktype = 'advisory' AND mode = 'ExclusiveLock' AND datname = %s",
            [db.info.dbname],
        )
        assert cut_off.rowcount == 2
        assert try_move(one, table, *next_move(table)).is_success
        until(socket, lambda snapshot: snapshot["seq"] == 2)


def test_a_stray_notify_does_not_end_the_listening(servers):
    one, other = servers
    table = one.table(RECIPE, PEOPLE)
    with live(other, table.code, since=1) as socket, psycopg.connect(one.db, autocommit=True) as db:
        socket.next("snapshot")
        for payload in ("", "hello", '["one", 2]', '[1, "A", null, ' + "[" * 7000):
            db.execute("SELECT pg_notify('supperclub', %s)", [payload])
        assert try_move(one, table, *next_move(table)).is_success
        until(socket, lambda snapshot: snapshot["seq"] == 2)


def test_someone_on_another_server_is_present_until_that_server_dies(servers):
    one, other = servers
    opened = one.call("POST", "/tables", game=FRENZY)
    with live(one, opened["code"], since=0) as screen:
        ada = other.call("POST", f"/tables/{opened['code']}/seats", name="Ada")
        with live(other, opened["code"], token=ada["token"]):
            until(screen, lambda snapshot: any(seat["present"] for seat in snapshot["seats"]))
            other.kill()
            try:
                until(screen, lambda snapshot: not snapshot["seats"][0]["present"])
            finally:
                other.start()


def test_games_with_bots_go_on_through_either_server_and_outlive_one(servers):
    one, other = servers
    tables = [
        one.table(RECIPE, PEOPLE[:2], bots=2, turnips=3),
        other.table(FRENZY, PEOPLE[:2], bots=2, stop_seconds=0),
    ]
    parties = [Players(table, servers, seed) for seed, table in enumerate(tables)]
    with ThreadPoolExecutor() as pool:
        games = [pool.submit(party.finish) for party in parties]
        eventually(lambda: all(len(party.acknowledged) > 6 for party in parties))
        one.kill()
        try:
            assert all(game.result()["winners"] for game in games)
        finally:
            one.start()
    for party in parties:
        assert_each_move_counted_once(one.db, party)


def test_a_playtest_is_played_on_one_server_and_read_and_deleted_on_the_other(servers):
    one, other = servers
    playtest = Playtest(one)
    played, waiting = playtest.play(), playtest.table()
    through(other, played).call("PUT", "feedback", comment="Good")
    playtest.server = other
    (game,) = playtest.call("GET", "/results")["games"]
    assert game["seats"][0]["feedback"]["comment"] == "Good"
    with live(one, waiting.code, token=waiting.tokens[0]) as socket:
        socket.next("snapshot")
        playtest.call("DELETE")
        assert socket.next("error")["error"] == "not_found"
    assert one.http.get(f"/api/tables/{played.code}").status_code == 404
