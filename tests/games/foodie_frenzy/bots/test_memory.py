"""Possible worlds and observations hold all that a seat knows, and nothing more."""

from collections import Counter
from random import Random

import pytest

from supperclub.engine.events import witnessed
from supperclub.games.foodie_frenzy.analysis.encoding import FrenzyEncoding
from supperclub.games.foodie_frenzy.bots.memory import FrenzyMemory
from supperclub.games.foodie_frenzy.rules.game import GAME
from tests.games.foodie_frenzy import probe
from tests.games.foodie_frenzy.scenarios import PACK, Scenario, random_game

TABLES = [(2, {"dishes": 30}), (4, {}), (6, {"action_draws": 2})]


def action_cards(game):
    return Counter({card: n for card, n in probe.cards(game).items() if card not in PACK.dish})


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_a_possible_world_gives_the_same_view_and_prompt_from_the_same_cards(players, options):
    rng = Random(1)
    for seed in range(3):
        memories = [FrenzyMemory(PACK, seat) for seat in range(players)]
        for game, news in random_game(players, seed, **options):
            for seat, memory in enumerate(memories):
                memory.learn(witnessed(news, seat))
            for seat in {*GAME.waiting_on(game)[:1], rng.randrange(players)}:
                world = memories[seat].imagine(GAME.view(game, seat), rng)
                assert GAME.view(world, seat) == GAME.view(game, seat)
                assert action_cards(world) == action_cards(game)
                assert world.pending[:-1] == game.pending[:-1]
                assert all(n == 1 for card, n in probe.cards(world).items() if card in PACK.dish)
                if seat in GAME.waiting_on(game):
                    assert seat in GAME.waiting_on(world)
                    assert GAME.offers(world, seat) == GAME.offers(game, seat)


def test_a_memory_that_missed_the_remaking_of_the_deck_still_imagines_the_same_view():
    memory, remade = FrenzyMemory(PACK, 0), False
    for game, news in random_game(2, seed=2, dishes=30, action_draws=3):
        memory.learn([event for event in witnessed(news, 0) if event.kind != "deck_remade"])
        remade |= any(event.kind == "deck_remade" for event in news)
        view = GAME.view(game, 0)
        assert GAME.view(memory.imagine(view, Random(0)), 0) == view
    assert remade


def worlds(table, seat):
    memory = FrenzyMemory(PACK, seat)
    memory.learn(witnessed(table.events, seat))
    return [memory.imagine(table.view(seat), Random(seed)) for seed in range(20)]


def test_tasted_dishes_stay_on_top_for_the_taster_alone():
    table = Scenario(hands=[["Food Tester"], [], []], food=["Sour", "Plain", "Mild", "Rich", "Bun"])
    table.play(0, "food_tester")
    table.play(0, "take_dish", dish="Mild")
    table.play(0, "buy", dish=table.game.market[0])
    assert {tuple(world.food[-2:]) for world in worlds(table, 0)} == {("Rich", "Plain")}
    assert len({tuple(world.food[-2:]) for world in worlds(table, 1)}) > 1


def test_cards_seen_by_sabotage_stay_in_that_hand():
    table = Scenario(hands=[["Sabotage!"], ["Discount", "Lucky Draw", "Food Tester"], []])
    table.play_unstopped(0, "sabotage", target=1)
    table.play(0, "discard", cards=["Discount", "Lucky Draw"])
    assert all(world.players[1].hand == ["Food Tester"] for world in worlds(table, 0))
    assert any(world.players[1].hand != ["Food Tester"] for world in worlds(table, 2))


def test_a_remade_deck_holds_only_what_was_discarded():
    checked = 0
    memory, remade = FrenzyMemory(PACK, 0), None
    for game, news in random_game(6, seed=2):
        memory.learn(witnessed(news, 0))
        remade = next((Counter(e.cards) for e in news if e.kind == "deck_remade"), remade)
        if remade:
            assert Counter(memory.imagine(GAME.view(game, 0), Random(checked)).deck) <= remade
            checked += 1
    assert checked


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_an_observation_does_not_change_with_what_the_seat_cannot_know(players, options):
    rng, seen, steps = Random(1), set(), 0
    for game, _ in random_game(players, seed=4, **options):
        encoding = FrenzyEncoding(game.config, players)
        for seat in range(players):
            other_world = game.copy()
            probe.reshuffle_unknown(other_world, seat, rng)
            observation = encoding.observe(game, seat)
            assert encoding.observe(other_world, seat) == observation
            assert len(observation) == sum(length for _, length in encoding.layout)
        seen.add(bytes(observation))
        steps += 1
    assert len(seen) > steps / 3


def test_an_observation_puts_the_seat_itself_first_and_stops_at_255():
    table = Scenario(money=[1, 300, 3])
    encoding, parts = FrenzyEncoding(table.game.config, 3), {}
    numbers = iter(encoding.observe(table.game, 1))
    for name, length in encoding.layout:
        parts[name] = [next(numbers) for _ in range(length)]
    assert parts["players"][::7] == [255, 3, 1]
    assert parts["turn"] == [0, 0, 1]
