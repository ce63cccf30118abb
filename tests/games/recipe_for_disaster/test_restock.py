import pytest

from tests.games.recipe_for_disaster.scene import FRUIT, PIZZA, Scene

GOOD = ["Tomato", "Dough", "Mozzarella", "Apple"]


@pytest.fixture
def scene():
    """Seat 2 is about to win the round."""
    scene = Scene()
    scene.give(2, GOOD)
    return scene


def test_dishes_go_to_the_dumpster_and_each_chef_draws_four_however_few_they_played(scene):
    scene.give(0, ["Lemon"])
    scene.finish_round()
    assert scene.kitchen.dumpster[3:] == ["Lemon", *FRUIT, *GOOD, *FRUIT]
    assert [scene.hand(seat) for seat in range(4)] == [["Honey"] * 4] * 4


def test_a_house_rule_sets_the_draws():
    scene = Scene(restock_draws=6)
    scene.give(2, GOOD)
    scene.finish_round()
    assert len(scene.hand(0)) == 6


def test_chefs_draw_in_presenting_order_before_the_market_is_refilled(scene):
    del scene.kitchen.market[-1]
    scene.stack(*["Rice"] * 4, *["Egg"] * 4, *["Fish"] * 8, "Garlic")
    scene.finish_round(ringer=3)
    assert (scene.hand(3), scene.hand(0)) == (["Rice"] * 4, ["Egg"] * 4)
    assert scene.view().market[-1] == "Garlic"


def test_at_the_restock_times_up_goes_back_and_other_specials_are_kept(scene):
    scene.stack("Cook the Books!", "Rats!", "Time's Up")
    scene.finish_round()
    assert scene.hand(0) == ["Honey", "Honey", "Cook the Books!", "Rats!"]
    assert "Time's Up" in scene.kitchen.fridge
    assert scene.view().bell is None


def test_the_market_is_refilled_to_eight_with_ingredients_only(scene):
    scene.kitchen.market = ["Egg"]
    scene.stack(*["Rice"] * 16, "Rats!", "Change of Mind")
    scene.finish_round()
    assert scene.view().market == ["Egg", *["Honey"] * 7]
    assert "Rats!" in scene.kitchen.fridge


@pytest.mark.parametrize(("cards", "reshuffled"), [(16, False), (15, True)])
def test_a_fridge_too_small_for_all_the_draws_is_remade_before_any(scene, cards, reshuffled):
    scene.kitchen.fridge = ["Time's Up"] * 3 + ["Honey"] * cards
    scene.finish_round()
    kinds = [event.kind for event in scene.news]
    assert ("fridge_remade" in kinds[: kinds.index("drew")]) == reshuffled


def test_the_next_round_has_a_new_order_no_strikes_and_starts_left_of_the_winner(scene):
    scene.chef(1).strikes = 2
    scene.finish_round()
    view = scene.view()
    assert (view.round, view.order, view.turn, view.bell) == (2, "Ramen", 3, None)
    assert [(chef.strikes, chef.dish) for chef in view.chefs] == [(0, None)] * 4
    assert "Pizza" not in scene.kitchen.orders
    assert "ring_bell" not in scene.offers


@pytest.mark.parametrize(("turnips", "over"), [(1, False), (2, True)])
def test_the_game_ends_with_the_round_that_brings_a_third_turnip(scene, turnips, over):
    scene.chef(2).turnips = turnips
    scene.finish_round()
    assert scene.position.winners == ([2] if over else [])


def test_no_restock_follows_the_last_round():
    scene = Scene(turnips=1)
    scene.give(2, GOOD)
    scene.finish_round()
    assert scene.position.over
    assert scene.hand(2) == []


def test_when_the_orders_run_out_most_turnips_wins(scene):
    scene.kitchen.orders = []
    scene.chef(1).turnips = 2
    scene.finish_round()
    assert scene.position.winners == [1]


def test_a_tie_for_turnips_goes_to_the_last_rounds_winner(scene):
    scene.give(0, GOOD)
    scene.kitchen.orders = []
    scene.chef(0).turnips = 1
    scene.finish_round()
    scene.play("vote", target=2)
    scene.play("vote", target=2)
    assert scene.position.winners == [2]


@pytest.mark.parametrize(("strikes", "winners"), [(2, [1]), (1, [0, 1])])
def test_otherwise_it_goes_to_more_points_in_that_round_or_is_shared(scene, strikes, winners):
    for seat in (0, 1):
        scene.give(seat, PIZZA)
        scene.chef(seat).turnips = 2
    scene.chef(0).strikes, scene.chef(1).strikes = strikes, 1
    scene.finish_round()
    assert scene.result.winner == 2
    assert scene.position.winners == winners
