import subprocess
import sys
import tracemalloc
from collections import Counter
from random import Random

import msgspec
import pytest
from distributed import Client, LocalCluster

import supperclub
from supperclub import BadSetup, BotError, Match, UserError, simulate
from supperclub.bots.random_bot import RandomBot
from supperclub.engine.events import witnessed
from supperclub.games.registry import GAMES, find_plugin
from supperclub.workshop.simulation import playout
from supperclub.workshop.simulation.plan import make_plan
from supperclub.workshop.simulation.runner import run
from tests.support.manual import blocks

both_games = pytest.mark.parametrize("game", GAMES)
FRENZY = "foodie-frenzy"
RANDOMS = ["random"] * 3


def timeless(results):
    return msgspec.structs.replace(results, cpu_seconds=0)


class Collector:
    def __init__(self):
        self.games = []

    def watch(self, game):
        self.games.append(game)

    def merge(self, later):
        self.games += later.games


def played(game, bots, **setup):
    *_, collector = run(make_plan(game, bots, **setup), Collector, jobs=1)
    return collector.games


class Mimic(RandomBot):
    """Plays as `random` does, but is given its view and has its moves checked."""


@both_games
def test_a_seed_gives_the_same_results_whatever_the_jobs(game):
    def results(seed, jobs):
        bots = ["regular", "random", "random"]
        return timeless(simulate(game, bots, games=12, seed=seed, jobs=jobs))

    assert results(5, jobs=1) == results(5, jobs=2)
    assert results(5, jobs=1).decisions != results(6, jobs=1).decisions


@pytest.mark.slow
def test_a_dask_cluster_plays_the_same_games_by_the_manuals_example():
    manual = {"supperclub": supperclub}
    exec(next(block for block in blocks("python.md", "python") if "dask" in block), manual)
    local = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        there = manual["on_a_cluster"](cluster.scheduler_address, games=8)
        tasks = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(tasks.values()) >= 8
    assert timeless(there) == timeless(simulate(FRENZY, ["regular"] * 4, games=8, seed=1, jobs=1))


@both_games
def test_the_short_cut_for_random_bots_plays_the_very_same_games(game):
    quick, checked = (played(game, [bot] * 4, games=10, seed=2) for bot in ("random", Mimic))
    assert [each.events for each in quick] == [each.events for each in checked]


@both_games
def test_the_short_cuts_for_regular_play_the_very_same_games(game):
    guest = type("Guest", (find_plugin(game).bots["regular"],), {})
    quick, checked = (played(game, [bot] * 4, games=4, seed=2) for bot in ("regular", guest))
    assert [each.events for each in quick] == [each.events for each in checked]


def test_each_bot_sits_in_each_seat_equally_often():
    games = played(FRENZY, [Mimic, "random", "random"], games=9, seed=3)
    assert Counter(game.bots.index("Mimic") for game in games) == {0: 3, 1: 3, 2: 3}


def test_runs_with_neighbouring_seeds_share_no_game():
    one, other = (make_plan(FRENZY, RANDOMS, games=1000, seed=seed).seeds for seed in (1, 2))
    assert not set(one) & set(other)


@both_games
def test_a_bot_gets_what_a_match_with_the_seed_would_give_its_seat(game):
    calls = []

    class Witness(RandomBot):
        def __init__(self, pack, seat, rng):
            super().__init__(pack, seat, rng)
            self.seat = seat

        def choose(self, view, prompt, events):
            calls.append((self.seat, view, prompt, events, super().choose(view, prompt, events)))
            return calls[-1][-1]

    (finished,) = played(game, [Witness] * 3, games=1, seed=4)
    match, heard = Match(game, players=3, seed=4), [0, 0, 0]
    for seat, view, prompt, events, move in calls:
        assert (view, prompt) == (match.view(seat), match.prompt(seat))
        assert events == match.events(seat, since=heard[seat])
        heard[seat] = match.seq
        match.play(seat, move)
    assert (finished.winners, finished.decisions) == (match.winners, len(calls))
    assert witnessed(finished.events, None) == match.events(None)


def test_turn_order_counts_from_the_seat_that_starts():
    setup = {"games": 20, "seed": 5, "options": {"first": 2}}
    wins = sum((2 in g.winners) / len(g.winners) for g in played(FRENZY, RANDOMS, **setup))
    assert simulate(FRENZY, RANDOMS, jobs=1, **setup).by_seat["0"].win_rate == wins / 20


class Butterfingers(RandomBot):
    """Fails now and then, and never in the seat that it has in a run's first game."""

    def __init__(self, pack, seat, rng):
        super().__init__(pack, seat, rng)
        self.risk = 0.004 * seat

    def choose(self, view, prompt, events):
        if self.rng.random() < self.risk:
            raise RuntimeError("dropped it")
        return super().choose(view, prompt, events)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_bots_exception_is_reported_with_a_seed_that_reproduces_it(jobs):
    bots = [Butterfingers, "random", "random"]
    with pytest.raises(BotError, match=r"(?s)Butterfingers.*in choose.*dropped it") as first:
        simulate(FRENZY, bots, games=200, seed=1, jobs=jobs)
    seed = int(str(first.value).split("--seed ")[1].split()[0])
    assert seed != 1
    with pytest.raises(BotError) as again:
        simulate(FRENZY, bots, games=1, seed=seed, jobs=1)
    assert str(again.value) == str(first.value)


@pytest.mark.parametrize("move", [None, "end_turn", {"kind": "flip_table"}, Random()])
def test_an_illegal_move_is_reported_with_its_seed(move):
    class Cheat(RandomBot):
        def choose(self, view, prompt, events):
            return move

    with pytest.raises(BotError, match=r"(?s)Cheat in seat 0 made an illegal move.*--seed 7 "):
        simulate(FRENZY, [Cheat, "random"], games=1, seed=7, jobs=1)


def test_a_bot_that_cannot_be_made_is_reported():
    class Bare:
        def choose(self, view, prompt, events): ...

    with pytest.raises(BotError, match=r"(?s)Bare in seat 0 could not be made.*TypeError"):
        simulate(FRENZY, [Bare, "random"], games=1, seed=7, jobs=1)


def test_a_game_that_drags_on_is_reported_with_its_seed(monkeypatch):
    monkeypatch.setattr(playout, "MOST_MOVES", 5)
    with pytest.raises(UserError, match="seed 8 had not ended"):
        simulate(FRENZY, RANDOMS, games=1, seed=8, jobs=1)


@pytest.mark.parametrize(
    ("setup", "said"),
    [
        ({"bots": ["regulr", "random"]}, "Did you mean “regular”"),
        ({"bots": ["random"]}, "2 to 6 players, not 1"),
        ({"bots": [Mimic(None, 0, Random()), "random"]}, "its name or its class"),
        ({"bots": [Mimic, type("Mimic", (RandomBot,), {})]}, "both named Mimic"),
        ({"games": 0}, "games must be 1 or more"),
        ({"jobs": 0}, "jobs must be 1 or more"),
        ({"seed": -1}, "0 or more"),
        ({"options": {"upgrades": 3}}, "true or false"),
    ],
)
def test_a_bad_set_up_is_refused_before_any_game(setup, said):
    with pytest.raises(BadSetup, match=said):
        simulate(FRENZY, **{"bots": RANDOMS} | setup)


@pytest.mark.slow
def test_memory_stays_flat_as_games_grow():
    def peak(games):
        tracemalloc.start()
        simulate(FRENZY, ["random"] * 2, games=games, seed=1, jobs=1, options={"dishes": 8})
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(1000) < 2 * peak(100)


def test_a_run_yields_its_progress_and_can_be_cancelled():
    totals = run(make_plan(FRENZY, RANDOMS, games=10**12, seed=1), Collector, jobs=1)
    assert [len(next(totals).games) for _ in range(2)] == [50, 100]
    totals.close()


def test_importing_supperclub_brings_in_no_heavy_library():
    script = "import sys, supperclub; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"joblib", "litestar", "numpy", "pettingzoo", "rich", "scipy"} & set(loaded)
