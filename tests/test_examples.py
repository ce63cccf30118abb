import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from supperclub.games.registry import GAMES
from tests.support.server import Server

EXAMPLES = Path(__file__).parent.parent / "examples"
SHORT_GAME = {
    "recipe-for-disaster": {"turnips": 1},
    "foodie-frenzy": {"dishes": 8, "stop_seconds": 0},
}


def test_the_short_bot_loads_from_its_folder_in_every_worker_and_beats_random():
    command = [Path(sys.executable).with_name("supperclub"), "simulate", "foodie-frenzy", "--json"]
    command += ["--bots", "my_bot:Glutton,random", "--games", "40", "--seed", "1", "--jobs", "2"]
    results = json.loads(subprocess.check_output(command, cwd=EXAMPLES))
    assert results["by_bot"]["my_bot:Glutton"]["low"] > 0.5
    assert len((EXAMPLES / "my_bot.py").read_text().splitlines()) <= 20


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("examples"))
    server.start()
    yield server
    server.kill()


def table_bot(server, code):
    command = [sys.executable, EXAMPLES / "table_bot.py", server.url, code]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.Popen(command, env=os.environ | {"no_proxy": "*"}, **pipes)


@pytest.mark.parametrize("game", GAMES)
def test_the_table_bot_joins_a_live_table_and_plays_to_the_end(server, game):
    table = server.table(game, bots=2, start=False, **SHORT_GAME[game])
    with table_bot(server, table.code) as robot:
        try:
            assert robot.stdout.readline().startswith("Seated")
            table.post("start")
            table.call("DELETE", "seats/0")
            said, _ = robot.communicate(timeout=300)
        finally:
            robot.kill()
    end = table.snapshot(person=None)
    seat = [each["name"] for each in end["seats"]].index("Robot")
    assert end["status"] == "over"
    assert said == ("I won!\n" if seat in end["winners"] else "Good game.\n")


def test_the_table_bot_passes_on_the_servers_refusal(server):
    table = server.table("foodie-frenzy", bots=1)
    with table_bot(server, table.code) as robot:
        said, _ = robot.communicate()
    assert robot.returncode == 1
    assert "started" in said
    assert "Traceback" not in said
