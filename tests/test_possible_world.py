from random import Random

import msgspec
import pytest

from supperclub import Match, UserError, possible_world
from supperclub.bots.random_bot import RandomBot
from supperclub.games.registry import GAMES

both_games = pytest.mark.parametrize("game", GAMES)


def turns(match):
    bot = RandomBot(None, 0, Random(1))
    while not match.over:
        seat = match.waiting_on[0]
        yield seat
        match.play(seat, bot.choose(None, match.prompt(seat), []))


def world_of(match, seat, seed=0):
    return possible_world(match.pack, seat, match.view(seat), match.events(seat), Random(seed))


@both_games
def test_a_world_agrees_with_the_seat_and_plays_to_its_end(game):
    match = Match(game, players=3, seed=2)
    for seat in turns(match):
        world = world_of(match, seat)
        assert world.view(seat) == match.view(seat)
        assert world.prompt(seat).offers == match.prompt(seat).offers
        assert world.events(seat) == match.events(seat)
        if match.seq % 20 == 0:
            assert list(turns(world))
            assert world.winners


@both_games
def test_the_generator_decides_the_hidden_hands(game):
    match = Match(game, seed=3)
    hands = [world_of(match, 0, seed).view(1).hand for seed in (0, 0, 1, 2, 3)]
    assert hands[0] == hands[1]
    assert len(set(map(tuple, hands))) > 1


@both_games
def test_a_world_keeps_the_tables_options(game):
    match = Match(game, seed=4, options={"market_size": 2})
    world = world_of(match, 0)
    assert max(len(world.view(0).market) for _ in turns(world)) == 2


@both_games
def test_a_view_and_events_may_be_dicts(game):
    match = Match(game, seed=5)
    view, events = msgspec.json.decode(msgspec.json.encode([match.view(0), match.events(0)]))
    world = possible_world(match.pack, 0, view, events, Random(0))
    assert world.view(1) == world_of(match, 0).view(1)


@both_games
def test_the_wrong_pack_view_or_events_are_refused(game):
    match = Match(game, seed=6)
    for _ in zip(range(10), turns(match), strict=False):
        pass
    good = {"pack": match.pack, "seat": 0, "view": match.view(0), "events": match.events(0)}
    for mistake, said in [
        ({"pack": game}, "not a pack"),
        ({"view": {}}, "not a view"),
        ({"seat": 4}, "seat 4"),
        ({"seat": 1}, "seat 1"),
        ({"events": match.events(0, since=1)}, "from the deal on"),
        ({"events": []}, "from the deal on"),
    ]:
        with pytest.raises(UserError, match=said):
            possible_world(**good | mistake, rng=Random(0))
