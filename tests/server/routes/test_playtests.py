import io
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

from supperclub.cli.replay import replay
from tests.support.playtests import Playtest
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.tables.harness import FRENZY


def ask(server, method, path, token=None, **body):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return server.http.request(method, f"/api{path}", headers=headers, json=body or None)


def test_only_its_own_secret_opens_the_designers_side(server):
    playtest, other = Playtest(server), Playtest(server)
    seat = playtest.table().tokens[0]
    assert server.call("GET", playtest.path) == {
        "game": FRENZY,
        "name": "Night market",
        "version": 1,
    }
    for method, route, body in [
        ("GET", "/results", {}),
        ("GET", "/games.csv", {}),
        ("GET", "/records.zip", {}),
        ("POST", "/versions", {"name": "Mine"}),
        ("POST", "/simulations", {"setup": "abc"}),
        ("PATCH", "", {"version": 1}),
        ("DELETE", "", {}),
    ]:
        for token in None, playtest.id, other.secret, seat:
            assert ask(server, method, playtest.path + route, token, **body).status_code == 401


def test_bad_input_is_refused_with_its_reason(server):
    playtest = Playtest(server)
    table, ordinary = playtest.play(), server.table(FRENZY, bots=1)
    feedback, secret = f"/tables/{table.code}/feedback", playtest.secret
    for status, method, path, token, body in [
        (422, "POST", "/playtests", None, {"game": FRENZY, "name": " "}),
        (422, "POST", "/playtests", None, {"game": FRENZY, "name": "x" * 61}),
        (422, "POST", "/playtests", None, {"game": FRENZY, "name": "a\0"}),
        (404, "POST", "/playtests", None, {"game": FRENZY, "name": "x", "pack": "0" * 64}),
        (404, "GET", "/playtests/%00", None, {}),
        (404, "GET", f"{playtest.path}/results?version=0", secret, {}),
        (404, "PATCH", playtest.path, secret, {"version": 2**70}),
        (404, "POST", f"{playtest.path}/simulations", secret, {"setup": "abc"}),
        (401, "PUT", feedback, None, {"rating": 3}),
        (422, "PUT", feedback, table.tokens[0], {"rating": 6}),
        (422, "PUT", feedback, table.tokens[0], {"comment": "x" * 501}),
        (404, "GET", f"/tables/{ordinary.code}/feedback", ordinary.tokens[0], {}),
    ]:
        assert ask(server, method, path, token, **body).status_code == status, (path, body)


def test_a_playtest_and_its_simulation_outlast_a_kill_and_its_secret_is_nowhere(tmp_path, capsys):
    server = Server(tmp_path, rate_limit=40)
    with (tmp_path / "log").open("wb") as log:
        server.start(stderr=log)
    try:
        playtest = Playtest(server)
        Playtest(server)
        assert ask(server, "POST", "/playtests", game=FRENZY, name="Third").status_code == 429
        playtest.play()
        (setup,) = playtest.call("GET", "/results")["setups"]
        order = {"setup": setup["id"], "games": 9}
        for _ in range(3):
            assert playtest.call("POST", "/simulations", **order)["progress"]["total"] == 9
        eventually(lambda: stored_simulations(server.db))
        figures = eventually(lambda: playtest.call("POST", "/simulations", **order)["figures"])
        assert (figures["games"], list(figures["by_place"]["bots"])) == (9, ["0", "1"])

        server.kill()
        files = [path.read_bytes() for path in tmp_path.iterdir()]
        assert any(playtest.id.encode() in data for data in files)
        assert not any(playtest.secret.encode() in data for data in files)
        server.start()
        assert playtest.call("POST", "/simulations", setup=setup["id"])["figures"] == figures
        zipped = ask(server, "GET", f"{playtest.path}/records.zip", playtest.secret).content
    finally:
        server.kill()
    replay(Path(ZipFile(io.BytesIO(zipped)).extract("version-1/game-1.jsonl", tmp_path)))
    assert "From seat 0: person, person" in capsys.readouterr().out


def stored_simulations(db):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute("SELECT setup FROM playtest_simulations").fetchall()
