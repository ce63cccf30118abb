"""A game that gives only its rules plays in every part of supperclub."""

import asyncio
import json
import re
from random import Random

import pytest

import supperclub
from supperclub import Match, UserError, legal_moves, possible_world
from supperclub.cli.replay import replay
from supperclub.cli.simulate import simulate
from supperclub.cli.terminal.game_loop import TerminalGame
from supperclub.games.registry import GAMES
from tests.rl.policies import Diary, episode
from tests.tables.harness import TableHarness
from tests.tables.virtual_time import VirtualTimeLoop


def test_it_is_registered_only_for_the_tests_that_ask():
    assert "hot-pot" not in GAMES
    with pytest.raises(UserError, match="There is no game"):
        Match("hot-pot")


class FirstEntry:
    def ask(self, prompt, deadline=None):
        return "1"


def test_it_plays_in_the_terminal_and_shows_only_your_cards(hot_pot, capsys):
    TerminalGame(hot_pot, 3, Random(1), FirstEntry(), bot_delay=0).run()
    screen = capsys.readouterr().out
    assert "Add: which card?" in screen
    assert re.search(r"^Hand: \w+, \w+, \w+$", screen, re.MULTILINE)
    assert set(re.findall(r"^(.+) (?:added|drew) \(card", screen, re.MULTILINE)) == {"You"}
    assert re.search(r"^(?!You).+ added\.$", screen, re.MULTILINE)
    assert screen.endswith(" won.\n")


def test_it_is_simulated_reported_on_and_replayed(hot_pot, tmp_path, capsys):
    report = tmp_path / "report.html"
    setup = {"bots": "regular,regular,random", "games": 40, "seed": 1, "jobs": 1}
    simulate(hot_pot, **setup, json=True, report=report, records=tmp_path)
    results = json.loads(capsys.readouterr().out)
    assert sum(seat["win_rate"] for seat in results["by_seat"].values()) == pytest.approx(1)
    page = report.read_text("utf-8")
    for words in "Hot Pot: balance report", "Win rate by turn order", "Events in a game", "Tasted":
        assert words in page
    assert "Skill" not in page, "random bots can show nothing of skill"
    replay(tmp_path / "hot-pot-1.jsonl")
    assert "give the recorded result" in capsys.readouterr().out


def test_an_rl_episode_ends_with_a_reward_of_one_to_share(hot_pot):
    env, rng, rewards = supperclub.rl.env(hot_pot, 3), Random(1), {}
    env.reset(seed=1)
    assert env.action_names[-3:] == ["Chilli", "Noodles", "Tofu"]
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
    assert sum(rewards.values()) == pytest.approx(1)


def test_a_lone_agent_meets_the_same_steps_in_training_and_as_a_bot(hot_pot):
    in_training, as_a_bot = Diary(), Diary()
    *_, (_, _, info) = episode(supperclub.rl.solo_env(hot_pot, ["random"] * 2), in_training, 1)
    bots = [supperclub.rl.as_bot(as_a_bot), "random", "random"]
    supperclub.simulate(hot_pot, bots, games=1, seed=info["seed"], jobs=1)
    assert as_a_bot.steps == in_training.steps


def test_it_plays_at_a_live_table_with_a_bot_hints_and_a_restart(hot_pot):
    async def play():
        table = await TableHarness.lobby(hot_pot, people=1, bots=1)
        await table.host.start()
        assert "one legal move" in table.people[0].hint().why
        await table.restart()
        (ada,) = table.people
        for _ in range(200):
            if prompt := ada.snapshot().prompt:
                await ada.play(prompt.id, legal_moves(prompt)[0])
            await asyncio.sleep(1)
        return ada.snapshot(since=0), table.spectator.snapshot(since=0), ada.recap()

    own, watched, recap = VirtualTimeLoop.run(play())
    assert own.status == "over"
    assert own.headline.endswith(" won.")
    added = [event for event in own.events if event.kind == "added"]
    assert {(event.seat, event.card is None) for event in added} == {(0, False), (1, True)}
    assert (watched.view.hand, own.view.hand is None) == (None, False)
    assert recap.counts["added"] == len(added)


def test_imagining_a_world_says_what_the_game_lacks(hot_pot):
    match = Match(hot_pot, 2, seed=1)
    with pytest.raises(UserError, match=r"Worlds of Hot Pot cannot be imagined.*no `memory`"):
        possible_world(match.pack, 0, match.view(0), match.events(0), Random(1))
