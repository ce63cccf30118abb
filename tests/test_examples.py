import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import pytest

from supperclub.games.registry import GAMES
from supperclub.rl import as_bot, solo_env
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


needs_pytorch = pytest.mark.skipif(not find_spec("sb3_contrib"), reason="needs sb3-contrib")


@pytest.mark.thorough
@needs_pytorch
def test_a_short_training_saves_an_agent_that_its_printed_command_can_load(tmp_path):
    shutil.copy(EXAMPLES / "train_agent.py", tmp_path)
    command = [sys.executable, "train_agent.py", "2048", "4"]
    *_, measured, _, serve = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()
    assert re.fullmatch(r"Against three regular bots: [\d.]+% \([\d.]+% to [\d.]+%\)", measured)
    command = [sys.executable, "-m", "supperclub", "play", "foodie-frenzy", "--watch", "--bots"]
    assert b" win" in subprocess.check_output([*command, serve.split()[-1]], cwd=tmp_path)


@pytest.mark.thorough
@needs_pytorch
def test_stable_baselines_checks_the_environment_and_spawns_it():
    from stable_baselines3.common.env_checker import check_env
    from stable_baselines3.common.vec_env import SubprocVecEnv

    make = partial(solo_env, "foodie-frenzy", ["regular", as_bot(lambda _, mask: mask.argmax())])
    check_env(make())
    with closing(SubprocVecEnv([make] * 2, start_method="spawn")) as envs:
        envs.reset()
        ended = [
            envs.step([mask.argmax() for mask in envs.env_method("action_masks")])[2].any()
            for _ in range(200)
        ]
    assert any(ended)
