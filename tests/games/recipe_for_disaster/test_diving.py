import msgspec
import pytest

from tests.games.recipe_for_disaster.scene import FRUIT, PACK, Scene


def dive(scene, roll):
    scene.play("dive")
    scene.play("take", card="Egg", roll=roll)


def test_a_dive_is_free_and_everyone_sees_what_was_taken(scene):
    dive(scene, 6)
    assert scene.hand(0) == [*FRUIT, "Egg"]
    assert scene.view().dumpster_size == 2
    assert scene.told("salvaged")[0].seen_by(None).card == "Egg"


def test_an_empty_dumpster_cannot_be_dived(scene):
    scene.kitchen.dumpster = []
    assert "dive" not in scene.offers


def test_a_special_cannot_be_taken(scene):
    scene.play("dive")
    assert sorted(scene.offers["take"]["card"].among) == ["Egg", "Rice"]


def test_with_only_specials_in_it_the_lid_must_be_closed(scene):
    scene.kitchen.dumpster = ["Rats!", "Time's Up"]
    scene.play("dive")
    assert list(scene.offers) == ["close_lid"]


def test_the_diver_alone_sees_the_whole_heap_freshly_jumbled_and_in_no_event(scene):
    heap = list(PACK.fridge_cards[:110])
    scene.kitchen.dumpster = heap[:]
    scene.play("dive")
    assert sorted(scene.view(0).heap) == sorted(heap)
    assert scene.view(0).heap != heap
    assert scene.view(1).heap is scene.view().heap is None
    assert b"Dough" not in msgspec.json.encode(scene.news)


@pytest.mark.parametrize(("roll", "strikes"), [(1, 1), (2, 1), (3, 0), (6, 0)])
def test_a_diver_is_caught_on_one_or_two_and_keeps_the_card(scene, roll, strikes):
    dive(scene, roll)
    assert scene.chef(0).strikes == strikes
    assert "Egg" in scene.hand(0)


def test_house_rules_set_the_odds_and_the_strike_limit():
    scene = Scene(dive_caught=4, strike_limit=1)
    dive(scene, 4)
    assert scene.chef(0).shut_down


def test_closing_the_lid_gives_no_card_but_still_rolls(scene):
    scene.play("dive")
    scene.play("close_lid", roll=1)
    assert (scene.hand(0), scene.chef(0).strikes) == (FRUIT, 1)


def test_running_out_of_time_is_a_strike_with_no_card_and_no_roll(scene):
    scene.play("dive")
    scene.time_out()
    assert (scene.hand(0), scene.chef(0).strikes, scene.asked) == (FRUIT, 1, [1])
    assert not scene.told("inspected")


@pytest.mark.parametrize(("before", "shut_down"), [(1, False), (2, True)])
def test_the_third_strike_shuts_a_chef_down(scene, before, shut_down):
    scene.chef(0).strikes = before
    dive(scene, 1)
    for _ in range(3):
        scene.play("pass")
    assert scene.asked == ([1] if shut_down else [0])


def test_a_shut_down_chef_serves_nothing_draws_nothing_but_keeps_their_hand_and_reviews(scene):
    scene.close(2)
    scene.give(0, ["Tomato", "Dough", "Pork", "Apple"])
    scene.serve()
    assert scene.view().lineup == [0, 1, 3]
    assert scene.asked == [0, 1, 2, 3]
    scene.review_evenly()
    assert [dish.seat for dish in scene.result.dishes] == [0, 1, 3]
    assert scene.hand(2) == FRUIT


def test_a_lone_chef_plays_on_until_the_bell(scene):
    scene.close(1, 2, 3)
    scene.play("pass")
    scene.play("check_fridge", discard="Apple")
    assert (scene.asked, scene.view().phase) == ([0], "prep")
    scene.play("ring_bell")
    assert (scene.asked, scene.view().phase) == ([0], "present")


def test_with_every_chef_shut_down_nobody_wins_and_the_start_moves_left(scene):
    scene.play("market", take="Tomato", discard=["Lemon", "Apple"])
    scene.close(0, 1, 3)
    scene.chef(2).strikes = 2
    scene.kitchen.ask("turn", 2)
    dive(scene, 1)
    view = scene.view()
    assert (view.round, view.turn, view.previous_round.winner) == (2, 1, None)
    assert [(chef.strikes, chef.turnips) for chef in view.chefs] == [(0, 0)] * 4
    assert len(view.market) == 8
