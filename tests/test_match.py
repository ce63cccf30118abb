from random import Random

import msgspec
import pytest

import supperclub
from supperclub import BadSetup, IllegalMove, Match, UserError, legal_moves
from supperclub.games.registry import GAMES

both_games = pytest.mark.parametrize("game", GAMES)


def play_out(match, seed=0):
    rng = Random(seed)
    while not match.over:
        seat = match.waiting_on[0]
        match.play(seat, rng.choice(legal_moves(match.prompt(seat))))
    return msgspec.to_builtins(match.events(0))


def test_the_public_names_are_these():
    assert set(supperclub.__all__) >= {
        *("BadSetup", "Bot", "IllegalMove", "Match", "Offer"),
        *("PackError", "Pick", "Prompt", "UserError", "legal_moves"),
    }


@both_games
def test_a_seed_reproduces_a_game(game):
    assert play_out(Match(game, seed=7)) == play_out(Match(game, seed=7))
    assert play_out(Match(game, seed=7)) != play_out(Match(game, seed=8))


@both_games
def test_a_copy_has_the_same_luck_and_leaves_the_original_alone(game):
    match = Match(game, seed=1)
    before = match.view(0), match.events(0), match.seq
    story = play_out(match.copy())
    assert (match.view(0), match.events(0), match.seq) == before
    assert play_out(match) == story


@both_games
def test_events_since_a_step_are_those_of_later_steps(game):
    match = Match(game, seed=2)
    story = play_out(match)
    assert story[0]["seq"] == 1
    assert story[-1]["seq"] == match.seq
    assert msgspec.to_builtins(match.events(0, since=9)) == [e for e in story if e["seq"] > 9]


@both_games
def test_a_seat_that_is_not_asked_has_no_prompt_and_cannot_time_out(game):
    match = Match(game, seed=3)
    idle = next(seat for seat in range(4) if seat not in match.waiting_on)
    assert match.prompt(idle) is None
    with pytest.raises(IllegalMove, match="not being asked"):
        match.time_out(idle)


@both_games
def test_time_outs_alone_finish_a_game_and_then_nothing_is_legal(game):
    match = Match(game, seed=4)
    while not match.over:
        assert match.winners == []
        match.time_out(match.waiting_on[0])
    assert match.winners
    with pytest.raises(IllegalMove, match="over"):
        match.time_out(0)


@both_games
def test_a_spectator_has_no_hand_and_a_seat_that_is_not_there_has_no_view(game):
    match = Match(game, seed=5)
    assert msgspec.to_builtins(match.view(None))["hand"] == []
    for seat in (-1, 4):
        with pytest.raises(UserError, match="no seat"):
            match.view(seat)


@pytest.mark.parametrize(
    ("game", "setup", "said"),
    [
        ("foodie-frenzie", {}, "Did you mean “foodie-frenzy”"),
        ("recipe-for-disaster", {"players": 2}, "3 to 6 players, not 2"),
        ("foodie-frenzy", {"players": 7}, "2 to 6 players, not 7"),
        ("recipe-for-disaster", {"options": {"turnip": 2}}, "Did you mean “turnips”"),
        ("recipe-for-disaster", {"options": {"turnips": 6}}, "from 1 to 5, not 6"),
        ("recipe-for-disaster", {"options": {"pitch": "sung"}}, "one of typed, aloud"),
        ("foodie-frenzy", {"options": {"upgrades": "no"}}, "true or false"),
    ],
)
def test_a_bad_set_up_is_refused_with_the_reason(game, setup, said):
    with pytest.raises(BadSetup, match=said):
        Match(game, **setup)


CONTRACT = {
    "recipe-for-disaster": (
        "round phase turn order market hand fridge_size dumpster_size bell previous_round",
        {"chefs": "hand_size strikes turnips dish pitch"},
        {"ingredients": "name group copies", "orders": "name ingredients"},
    ),
    "foodie-frenzy": (
        "round turn last_round market hand food_left risk_on_top discards",
        {
            "players": "character money dishes cherries slots hand_size antidotes discount"
            " miss_buy score"
        },
        {
            "dishes": "name cuisine price points spice contains",
            "characters": "name allergy spice cuisine bonus bonus_for",
        },
    ),
}


@both_games
def test_views_and_packs_hold_the_promised_fields(game):
    match = Match(game, seed=6)
    view, pack = msgspec.to_builtins(match.view(0)), msgspec.to_builtins(match.pack)
    fields, view_lists, pack_lists = CONTRACT[game]
    assert set(fields.split()) <= set(view)
    for whole, lists in ((view, view_lists), (pack, pack_lists)):
        for name, fields in lists.items():
            assert all(set(fields.split()) <= set(each) for each in whole[name])
