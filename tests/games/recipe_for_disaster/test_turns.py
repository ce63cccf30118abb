import pytest

from supperclub import IllegalMove
from tests.games.recipe_for_disaster.scene import FRUIT, Scene


def test_a_turn_is_one_action_and_play_goes_clockwise(scene):
    asked = []
    for _ in range(5):
        asked += scene.asked
        scene.play("check_fridge", discard=scene.hand(scene.asked[0])[0])
    assert asked == [0, 1, 2, 3, 0]


def test_checking_the_fridge_swaps_an_ingredient_for_its_top_card(scene):
    scene.stack("Pork")
    scene.play("check_fridge", discard="Apple")
    assert scene.hand(0) == ["Lemon", "Banana", "Coconut", "Pork"]
    assert scene.kitchen.dumpster[-1] == "Apple"


def test_the_market_costs_two_ingredients_and_is_not_refilled_in_prep(scene):
    scene.play("market", take="Tomato", discard=["Lemon", "Apple"])
    assert scene.hand(0) == ["Banana", "Coconut", "Tomato"]
    assert scene.kitchen.dumpster[-2:] == ["Lemon", "Apple"]
    assert len(scene.view().market) == 7


def test_a_house_rule_sets_the_market_price():
    assert Scene(market_cost=3).offers["market"]["discard"].count == 3


def test_specials_pay_for_neither_the_fridge_nor_the_market(scene):
    scene.give(0, ["Egg", "Rats!", "Rats!"])
    assert scene.offers["check_fridge"]["discard"].among == ["Egg"]
    assert "market" not in scene.offers
    scene.give(0, ["Rats!"])
    assert "check_fridge" not in scene.offers


def test_the_discard_comes_before_the_draw(scene):
    scene.kitchen.fridge, scene.kitchen.dumpster = [], []
    scene.play("check_fridge", discard="Apple")
    assert scene.hand(0)[-1] == "Apple"


def test_on_their_own_first_turn_each_chef_may_pass_but_not_ring(scene):
    for _ in range(4):
        with pytest.raises(IllegalMove):
            scene.play("ring_bell")
        scene.play("pass")


def test_on_a_later_turn_a_chef_may_ring_but_not_pass(scene):
    scene.skip_first_turns()
    assert scene.asked == [0]
    assert "ring_bell" in scene.offers


def test_after_the_bell_each_open_rival_has_one_turn_from_the_ringers_left(scene):
    scene.skip_first_turns()
    scene.play("check_fridge", discard="Apple")
    scene.close(3)
    scene.play("ring_bell")
    asked = []
    while scene.view().phase == "prep":
        asked += scene.asked
        assert "ring_bell" not in scene.offers
        scene.play("pass")
    assert asked == [2, 0]


def test_times_up_rings_the_bell_even_on_a_first_turn_and_is_replaced(scene):
    scene.stack("Time's Up", "Pork")
    scene.play("check_fridge", discard="Apple")
    assert scene.view().bell == 0
    assert scene.kitchen.dumpster[-1] == "Time's Up"
    assert scene.hand(0) == ["Lemon", "Banana", "Coconut", "Pork"]
    assert scene.asked == [1]


def test_times_up_after_the_bell_is_shuffled_back_unannounced(scene):
    scene.skip_first_turns()
    scene.play("ring_bell")
    scene.kitchen.fridge = [*FRUIT, "Rice", "Egg", "Pork", "Fish", "Milk", "Time's Up"]
    before = scene.kitchen.fridge[:]
    scene.play("check_fridge", discard="Apple")
    assert [event.kind for event in scene.news] == ["checked_fridge", "drew"]
    assert (scene.view().bell, len(scene.hand(1))) == (0, 4)
    assert "Time's Up" in scene.kitchen.fridge
    assert scene.kitchen.fridge[:8] != before[:8]


def test_a_second_times_up_in_a_row_goes_back(scene):
    scene.stack("Time's Up", "Time's Up")
    scene.play("check_fridge", discard="Apple")
    assert len(scene.told("bell_rang")) == scene.kitchen.fridge.count("Time's Up") == 1
    assert scene.hand(0)[-1] == "Honey"


@pytest.mark.parametrize(("pile", "put_back"), [(41, 10), (20, 10), (15, 7)])
def test_an_empty_fridge_is_remade_leaving_ten_cards_or_half_in_the_dumpster(scene, pile, put_back):
    scene.kitchen.fridge, scene.kitchen.dumpster = [], ["Rice"] * (pile - 1)
    scene.play("check_fridge", discard="Apple")
    assert scene.view().dumpster_size == put_back
    assert scene.view().fridge_size == pile - put_back - 1


def test_before_the_bell_a_fridge_of_only_times_up_is_drawn_from(scene):
    scene.kitchen.fridge = ["Time's Up"]
    scene.play("check_fridge", discard="Apple")
    assert [event.kind for event in scene.news][:3] == [
        "checked_fridge",
        "bell_rang",
        "fridge_remade",
    ]


def test_a_draw_reshuffles_once_and_is_skipped_if_that_does_not_help():
    outcomes = set()
    for seed in range(12):
        scene = Scene(seed=seed)
        scene.kitchen.bell, scene.kitchen.fridge, scene.kitchen.dumpster = 3, ["Time's Up"], []
        scene.play("check_fridge", discard="Apple")
        assert len(scene.told("fridge_remade")) == 1
        outcomes.add((scene.told("drew")[0].count, len(scene.hand(0))))
    assert outcomes == {(0, 3), (1, 4)}
