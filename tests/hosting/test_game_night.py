"""Faults of game night, against a real server. tests/tables has each in more detail."""

import pytest

from tests.hosting.players import FRENZY, PEOPLE, RECIPE, try_move
from tests.server.sockets import live
from tests.support.server import Server

MOST_DEALS = 500


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("night")) as server:
        yield server


def play(table, person, kind):
    prompt = table.snapshot(person)["prompt"]["id"]
    return table.post("moves", person, prompt=prompt, move={"kind": kind})


def window_where_ben_holds_a_stop(server):
    for _ in range(MOST_DEALS):
        table = server.table(FRENZY, PEOPLE, first=0, starting_hand=5, action_draws=0)
        ada, ben = (table.snapshot(person)["view"]["hand"] for person in (0, 1))
        if "Go to the Toilet" in ada and "Stop!" in ben:
            table.call("PATCH", "settings", clock_seconds=120)
            play(table, 0, "toilet")
            return table
    raise AssertionError("no such deal came up")


def test_a_reload_that_beats_the_old_sockets_close_never_marks_the_player_away(server):
    table = server.table(RECIPE, PEOPLE, first=0)
    server.kill()  # So that only sockets, and no earlier request, make anyone present.
    server.start()
    with live(server, table.code, token=table.tokens[0]) as old:
        old.next("snapshot")
        with live(server, table.code, token=table.tokens[0]) as new:
            prompt = new.next("snapshot")["prompt"]
            old.connection.close()
            new.send("move", prompt=prompt["id"], move={"kind": "pass"})
            new.next("ack")
            assert table.snapshot(None)["seats"][0]["present"]
    assert all(frame["seats"][0]["present"] for frame in new.heard if "seats" in frame)


def test_an_allow_sends_nothing_to_anyone_else(server):
    table = window_where_ben_holds_a_stop(server)
    seq = table.snapshot(2)["seq"]
    with live(server, table.code, token=table.tokens[0]) as ada:
        ada.next("snapshot")
        assert play(table, 1, "allow")["seq"] == seq
        ada.send("ping")
        ada.next("pong")
    assert [frame["type"] for frame in ada.heard] == ["snapshot", "pong"]


def test_a_chain_outlives_a_kill_and_waits_with_a_fresh_clock_until_somebody_returns(server):
    table = window_where_ben_holds_a_stop(server)
    late = {"prompt": table.snapshot(2)["prompt"]["id"], "move": {"kind": "allow"}}
    stopped = play(table, 1, "stop")
    server.kill()
    server.start()
    waiting = table.snapshot(None)
    assert (waiting["seq"], waiting["view"]["asking"]["stops"]) == (stopped["seq"], [1])
    assert (waiting["clock_ms"], waiting["clock_running"]) == (120_000, False)
    assert try_move(server, table, 2, late).json()["error"] == "prompt_closed"
    assert table.snapshot(2)["clock_running"]
    assert table.snapshot(2)["prompt"]
