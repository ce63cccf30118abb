import pickle
from random import Random

import pytest

from supperclub import BadSetup, Match, legal_moves, make_bot, simulate
from supperclub.games.registry import GAMES

FRENZY = "foodie-frenzy"


class Spendthrift(make_bot(FRENZY, "regular")):
    def choose(self, view, prompt, events):
        move = super().choose(view, prompt, events)
        buys = [each for each in legal_moves(prompt) if each["kind"] == "buy"]
        return buys[0] if buys and move["kind"] == "end_turn" else move


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["random", "regular"])
def test_the_class_plays_the_same_games_as_the_level(game, level):
    by_class, by_level = (
        simulate(game, [bot] * 3, games=3, seed=1, jobs=1) for bot in (make_bot(game, level), level)
    )
    assert (by_class.decisions, by_class.by_seat) == (by_level.decisions, by_level.by_seat)
    assert list(by_class.by_bot) == [level.title()]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["random", "regular", "expert"])
def test_its_moves_are_dicts_and_it_pickles_as_itself(game, level):
    match, bot = Match(game, seed=1), make_bot(game, level)
    seat = match.waiting_on[0]
    asked = match.view(seat), match.prompt(seat), match.events(seat)
    move = bot(match.pack, seat, Random(1)).choose(*asked)
    assert type(move) is dict
    match.play(seat, move)
    assert pickle.loads(pickle.dumps(bot)) is bot


def test_a_subclass_plays_beside_the_level_and_pickles_as_itself():
    results = simulate(FRENZY, [Spendthrift, "regular"], games=2, seed=1, jobs=1)
    assert set(results.by_bot) == {"Spendthrift", "regular"}
    assert pickle.loads(pickle.dumps(Spendthrift)) is Spendthrift


def test_an_unknown_level_is_refused_with_the_nearest():
    with pytest.raises(BadSetup, match="Did you mean “expert”"):
        make_bot(FRENZY, "expret")


def test_at_the_other_game_it_says_which_it_was_made_for():
    with pytest.raises(BadSetup, match="made for foodie-frenzy, and cannot play Recipe"):
        make_bot(FRENZY, "expert")(Match("recipe-for-disaster").pack, 0, Random(1))
