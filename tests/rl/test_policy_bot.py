import pickle
import subprocess
import sys

import numpy as np
import pytest

from supperclub import BadSetup, BotError, simulate
from supperclub.cli import app
from supperclub.games.registry import GAMES
from supperclub.rl import as_bot
from tests.rl.policies import scrambled
from tests.support.server import Server

FRENZY = "foodie-frenzy"
AGENT = """
import pathlib, supperclub

def first(observation, mask):
    pathlib.Path("asked").touch()
    return mask.argmax()

Agent = supperclub.rl.as_bot(lambda observation, mask: first(observation, mask))
"""


def test_it_is_named_after_its_policy_unless_it_is_given_a_name():
    bots = [as_bot(scrambled), as_bot(scrambled, name="Twin")]
    assert set(simulate(FRENZY, bots, games=1, jobs=1).by_bot) == {"scrambled", "Twin"}
    assert [bot.__name__ for bot in pickle.loads(pickle.dumps(bots))] == ["scrambled", "Twin"]


@pytest.mark.slow
def test_a_closure_plays_the_same_games_in_worker_processes():
    weights = np.random.default_rng(1).random(1000)
    bot = as_bot(lambda seen, mask: (weights[: len(mask)] * mask).argmax())
    here, there = (simulate(FRENZY, [bot, bot, "random"], games=4, seed=1, jobs=n) for n in (1, 2))
    assert (here.decisions, here.by_bot) == (there.decisions, there.by_bot)


def test_what_is_no_policy_is_refused():
    with pytest.raises(BadSetup, match="A policy is a function"):
        as_bot("agent.zip")


def test_a_policy_that_gives_more_than_an_action_is_told_so():
    bot = as_bot(lambda seen, mask: (mask.argmax(), None))
    with pytest.raises(BotError, match=r"An action is a whole number from 0 to \d+, not \("):
        simulate(FRENZY, [bot, "random"], games=1, seed=1, jobs=1)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "trained.py").write_text(AGENT)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("trained", None)


@pytest.mark.parametrize("game", GAMES)
def test_it_plays_in_the_terminal(game, folder, capsys):
    command = ["play", game, "--watch", "--seed", "1", "--bots", "trained:Agent,random,random"]
    app(command, result_action="return_value")
    assert " win" in capsys.readouterr().out.splitlines()[-1]
    assert (folder / "asked").exists()


@pytest.mark.slow
def test_several_play_a_whole_game_at_a_live_table_with_no_stand_in(folder):
    server = Server(folder, flags=["--bot=trained:Agent"], timing={"bot_timeout": 600})
    server.start(cwd=folder, stderr=subprocess.DEVNULL)
    try:
        table = server.table(FRENZY, start=False, dishes=8, stop_seconds=0)
        for _ in range(2):
            table.post("bots", level="Agent")
        table.post("start")
        assert table.play_until()["winners"]
        log = server.http.get(f"/api/tables/{table.code}", params={"since": 0}).json()["log"]
    finally:
        server.kill()
    assert log
    assert [line for line in log if "stand-in" in line["text"]] == []
    assert (folder / "asked").exists()
