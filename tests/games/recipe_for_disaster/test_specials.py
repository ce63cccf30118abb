import pytest

from tests.games.recipe_for_disaster.scene import Scene


@pytest.mark.parametrize(("roll", "strikes"), [(1, 1), (3, 1), (4, 0)])
def test_rats_catch_a_rival_on_one_to_three(scene, roll, strikes):
    scene.give(0, ["Rats!"])
    scene.play("rats", target=2, roll=roll)
    assert [chef.strikes for chef in scene.view().chefs] == [0, 0, strikes, 0]


def test_a_special_goes_to_the_dumpster_is_replaced_and_ends_the_turn(scene):
    scene.give(0, ["Rats!"])
    scene.play("rats", target=2)
    assert (scene.kitchen.dumpster[-1], scene.hand(0), scene.asked) == ("Rats!", ["Honey"], [1])


def test_rats_work_after_the_bell_on_any_open_rival_including_the_ringer(scene):
    scene.skip_first_turns()
    scene.play("ring_bell")
    scene.close(2)
    scene.give(1, ["Rats!"])
    assert scene.offers["rats"]["target"].among == [0, 3]


def test_rats_need_an_open_rival(scene):
    scene.give(0, ["Rats!"])
    scene.close(1, 2, 3)
    assert "rats" not in scene.offers


def test_when_rats_shut_the_ringer_down_service_starts_on_their_left(scene):
    scene.skip_first_turns()
    scene.play("ring_bell")
    scene.chef(0).strikes = 2
    scene.give(1, ["Rats!"])
    scene.play("rats", target=0, roll=1)
    scene.play("pass")
    scene.play("pass")
    assert scene.view().lineup == [1, 2, 3]


def test_change_of_mind_plays_one_of_two_orders_buries_the_other_and_drops_the_old(scene):
    scene.give(0, ["Change of Mind"])
    scene.play("change_of_mind")
    assert scene.offers["choose_order"]["order"].among == ["Ramen", "Paella"]
    scene.play("choose_order", order="Paella")
    assert scene.view().order == "Paella"
    assert scene.kitchen.orders == ["Ramen", "Satay", "Laksa"]
    assert scene.hand(0) == ["Honey"]


def test_change_of_mind_shows_its_orders_to_its_player_alone(scene):
    scene.give(0, ["Change of Mind"])
    scene.play("change_of_mind")
    assert [choice.order for choice in scene.view(0).order_choices] == ["Ramen", "Paella"]
    assert scene.view(1).order_choices is None
    scene.play("choose_order", order="Paella")
    changed = scene.told("order_changed")[0]
    assert (changed.seen_by(0).buried, changed.seen_by(1).buried) == ("Ramen", None)


def test_change_of_mind_needs_an_order_in_the_deck_and_one_will_do(scene):
    scene.give(0, ["Change of Mind"])
    scene.give(1, ["Change of Mind"])
    scene.kitchen.orders = ["Satay"]
    scene.play("change_of_mind")
    scene.play("choose_order", order="Satay")
    assert "change_of_mind" not in scene.offers


def test_cook_the_books_restacks_four_cards_and_draws_the_top_one(scene):
    scene.give(0, ["Cook the Books!"])
    scene.stack("Rice", "Egg", "Pork", "Fish", "Milk")
    scene.play("cook_the_books")
    assert scene.view(0).fridge_top == ["Rice", "Egg", "Pork", "Fish"]
    assert scene.view(1).fridge_top is None
    scene.play("stack_fridge", cards=["Pork", "Fish", "Rice", "Egg"])
    assert scene.hand(0) == ["Pork"]
    assert scene.kitchen.fridge[-4:] == ["Milk", "Egg", "Rice", "Fish"]
    assert scene.told("fridge_stacked")[0].seen_by(1).cards is None


def test_a_house_rule_sets_how_far_the_books_are_cooked():
    scene = Scene(peek_cards=2)
    scene.give(0, ["Cook the Books!"])
    scene.play("cook_the_books")
    assert len(scene.view(0).fridge_top) == 2


def test_cook_the_books_shows_all_of_a_small_fridge(scene):
    scene.give(0, ["Cook the Books!"])
    scene.kitchen.fridge = ["Rice", "Egg"]
    scene.play("cook_the_books")
    assert scene.view(0).fridge_top == ["Egg", "Rice"]


def test_cook_the_books_first_remakes_an_empty_fridge(scene):
    scene.give(0, ["Cook the Books!"])
    scene.kitchen.fridge, scene.kitchen.dumpster = [], ["Rice"] * 30
    scene.play("cook_the_books")
    assert scene.view(0).fridge_top == ["Rice"] * 4


def test_cooking_times_up_to_the_top_rings_the_bell(scene):
    scene.give(0, ["Cook the Books!"])
    scene.stack("Rice", "Egg", "Time's Up", "Fish")
    scene.play("cook_the_books")
    scene.play("stack_fridge", cards=["Time's Up", "Fish", "Rice", "Egg"])
    assert (scene.view().bell, scene.hand(0)) == (0, ["Fish"])
