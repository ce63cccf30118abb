import pickle
from copy import deepcopy
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from unittest.mock import patch

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from supperclub import BadSetup, BotError, IllegalMove, Match, make_bot, simulate
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.registry import GAMES, find_plugin
from supperclub.rl import as_bot, solo_env
from supperclub.rl.solo_environment import MOST_MASKED
from tests.rl.policies import Diary, Remade, episode, scrambled
from tests.support.invented import generated_pack

RECIPE, FRENZY = "recipe-for-disaster", "foodie-frenzy"
SHORT = {RECIPE: {"turnips": 1}, FRENZY: {"dishes": 12}}
UNUSUAL = {
    RECIPE: {"turnips": 2, "starting_hand": 12, "market_cost": 4, "market_size": 12},
    FRENZY: {"market_size": 8, "tray_size": 1, "starting_money": 100, "hand_limit": 1},
}
both_games = pytest.mark.parametrize("game", GAMES)


@both_games
@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_checks_pass(game):
    check_env(solo_env(game), skip_render_check=True)


def assert_as_bot_meets_the_same_steps(game, opponents, seed, **setup):
    env, in_training = solo_env(game, opponents, **setup), Diary()
    *_, (_, reward, info) = episode(env, in_training, seed)
    assert all(mask.count(True) > 1 for _, mask in in_training.steps)
    assert all(env.observation_space.contains(np.float32(seen)) for seen, _ in in_training.steps)
    for seated in as_bot, lambda policy: Remade.of(as_bot(policy)):
        bot = seated(as_a_bot := Diary())
        results = simulate(game, [bot, *opponents], games=1, seed=info["seed"], jobs=1, **setup)
        assert as_a_bot.steps == in_training.steps
        assert results.by_bot[bot.__name__].win_rate == reward == info["win"]
    return env, in_training.steps


@both_games
def test_as_bot_is_asked_just_what_the_environment_asks_even_if_remade_for_each_move(game):
    env, steps = assert_as_bot_meets_the_same_steps(game, ["regular", "random", "regular"], 1)
    assert max(sum(seen[env.layout["picked"]]) for seen, _ in steps) > 1


@both_games
@pytest.mark.parametrize("seed", range(4))
def test_so_it_is_with_a_designers_cards_and_unusual_options_at_any_size_of_table(game, seed):
    pack, players = generated_pack(game, Random(seed)), find_plugin(game).game.players[-seed]
    options = UNUSUAL[game] if seed % 2 else SHORT[game]
    with patch.object(GamePlugin, "load_pack", return_value=pack):
        assert_as_bot_meets_the_same_steps(game, ["random"] * (players - 1), seed, options=options)


@both_games
def test_the_spaces_depend_on_neither_the_options_nor_the_number_of_players(game):
    usual, other = solo_env(game), solo_env(game, "random,random", options=UNUSUAL[game])
    assert (usual.observation_space, usual.layout) == (other.observation_space, other.layout)
    assert usual.action_names == other.action_names


def test_a_pack_is_read_from_its_folder():
    env = solo_env(FRENZY, ["random"], pack=Path(__file__).parents[2] / "examples/night-market")
    assert "play" in env.action_names
    assert "play" not in solo_env(FRENZY).action_names


def test_the_seat_moves_on_with_each_game_and_a_seed_gives_the_same_run():
    def run(env, seed):
        return [env.reset(seed=seed)[1], *(env.reset()[1] for _ in range(4))]

    env = solo_env(FRENZY)
    first, other, again = ([(i["seat"], i["seed"]) for i in run(env, seed)] for seed in (1, 2, 1))
    assert first == again != other
    assert [(seat - first[0][0]) % 4 for seat, _ in first] == [0, 1, 2, 3, 0]
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2, 3}


def test_the_reward_is_the_share_of_the_win_at_the_end_and_the_score_as_it_changes():
    wins, scored_on_the_way = set(), 0
    for seed in range(8):
        plain, shaped = (
            episode(solo_env(FRENZY, ["random"], score_reward=each), scrambled, seed)
            for each in (0, 0.1)
        )
        *on_the_way, (_, last, info) = plain
        assert not any(reward for _, reward, _ in on_the_way)
        scored_on_the_way += any(reward for _, reward, _ in shaped[:-1])
        assert sum(reward for _, reward, _ in shaped) == pytest.approx(last + 0.1 * info["score"])
        wins.add(last)
    assert wins >= {0, 1}
    assert scored_on_the_way


def test_in_the_kitchen_the_score_is_each_rounds_lead_and_the_dishes_are_pitched():
    env = solo_env(RECIPE, options={"turnips": 2}, score_reward=1)
    steps = episode(env, scrambled, 1)
    info = steps[-1][2]
    rounds = [event.dishes for event in env._events if event.kind == "scored"]
    mine = [dish for dishes in rounds for dish in dishes if dish.seat == info["seat"]]
    lead = sum(dish.total for dish in mine) - sum(fmean(d.total for d in each) for each in rounds)
    assert sum(reward for _, reward, _ in steps) == pytest.approx(info["win"] + lead)
    assert len({dish.pitch for dish in mine} - {""}) == len(mine) > 1


def test_a_masked_action_changes_nothing_and_a_long_run_of_them_truncates():
    env = solo_env(FRENZY)
    before, _ = env.reset(seed=1)
    masked = env.action_masks().argmin()
    for tries in range(1, MOST_MASKED + 1):
        seen, *outcome, info = env.step(masked)
        assert np.array_equal(seen, before)
        assert (*outcome, info["masked"]) == (0, False, tries == MOST_MASKED, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(masked)


@pytest.mark.parametrize("action", [None, -1, 10**6, 1.0, "buy", (np.array(1), None)])
def test_what_is_no_action_is_refused(action):
    env = solo_env(FRENZY)
    env.reset(seed=1)
    with pytest.raises(IllegalMove, match="whole number from 0 to"):
        env.step(action)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ({"opponents": []}, "for 2 to 6 players, not 1"),
        ({"opponents": ["reglar"]}, "Did you mean “regular”"),
        ({"opponents": [scrambled]}, "its name or its class"),
        ({"opponents": 3}, "a list with a bot for each seat"),
        ({"options": {"turnips": 1}}, "turnips"),
        ({"score_reward": "yes"}, "score_reward is a number"),
    ],
)
def test_a_bad_set_up_is_refused_at_once(arguments, said):
    with pytest.raises(BadSetup, match=said):
        solo_env(FRENZY, **arguments)


def test_a_game_with_nothing_to_choose_is_refused():
    nothing = dict.fromkeys(["starting_money", "starting_hand", "money_draws", "action_draws"], 0)
    with pytest.raises(BadSetup, match="nothing to choose"):
        solo_env(FRENZY, ["random"], options=nothing | {"dishes": 8}).reset(seed=1)


def test_an_opponent_that_fails_is_named():
    env = solo_env(FRENZY, [as_bot(lambda seen, mask: mask.argmin(), name="Rash")])
    with pytest.raises(
        BotError, match=r"(?s)Rash in seat .*which is masked. It could choose from: \d+ \("
    ):
        episode(env, scrambled, 1)


@both_games
@pytest.mark.parametrize("duplicate", [lambda env: pickle.loads(pickle.dumps(env)), deepcopy])
def test_a_duplicate_plays_on_as_the_original_does(game, duplicate):
    opponents = ["regular", as_bot(scrambled), make_bot(game, "random")]
    env = solo_env(game, opponents, options=SHORT[game])
    seen, _ = env.reset(seed=1)
    twin, over = duplicate(env), False
    while not over:
        action = scrambled(seen, env.action_masks())
        (seen, _, over, _, _), (its, *_) = env.step(action), twin.step(action)
        assert np.array_equal(seen, its)


@pytest.mark.slow
def test_spawned_processes_play_the_same_games_as_this_one():
    def run(envs):
        seen, _ = envs.reset(seed=1)
        story = []
        for _ in range(60):
            actions = [*map(scrambled, seen, envs.call("action_masks"))]
            seen, rewards, over, _, _ = envs.step(actions)
            story.append((seen.tobytes(), rewards.tolist(), over.any()))
        envs.close()
        return story

    opponents = ["regular", as_bot(lambda seen, mask: mask.argmax())]
    makers = [partial(solo_env, FRENZY, opponents, options=SHORT[FRENZY])] * 2
    story = run(gymnasium.vector.AsyncVectorEnv(makers, context="spawn"))
    assert story == run(gymnasium.vector.SyncVectorEnv(makers))
    assert any(over for *_, over in story)


def test_a_match_with_the_episodes_seed_has_its_deal():
    env = solo_env(FRENZY)
    seen, info = env.reset(seed=3)
    match = Match(FRENZY, seed=info["seed"])
    character = match.pack.characters[seen[env.layout["character"]].argmax()]
    assert character.name == match.view(None).players[info["seat"]].character
