import pytest

from tests.games.recipe_for_disaster.scene import FRUIT, Scene

NEARLY = ["Tomato", "Dough", "Mozzarella", "Apple", "Pork"]


def tie(*seats, players=4, ringer=0):
    scene = Scene(players)
    for seat in seats:
        scene.give(seat, NEARLY)
    scene.finish_round(ringer)
    return scene


def garnish_all(scene):
    while scene.view().step == "garnish":
        scene.play("garnish", card="Pork", pitch="Now with pork.")


def test_tied_chefs_add_an_ingredient_and_a_pitch_in_presenting_order():
    scene = tie(0, 3, ringer=2)
    assert scene.asked == [3]
    scene.play("garnish", card="Pork", pitch="Now with pork.")
    assert scene.asked == [0]
    chef = scene.view().chefs[3]
    assert (chef.garnish, chef.garnish_pitch, chef.hand_size) == ("Pork", "Now with pork.", 0)


def test_a_tied_chef_with_no_ingredient_is_not_asked_but_can_still_win(scene):
    scene.give(0, [*NEARLY[:4], "Rats!"])
    scene.give(1, NEARLY)
    scene.finish_round()
    assert scene.asked == [1]
    garnish_all(scene)
    scene.play("vote", target=0)
    scene.play("vote", target=0)
    assert scene.result.winner == 0


def test_the_others_vote_at_once_and_the_garnish_changes_no_score():
    scene = tie(0, 1)
    garnish_all(scene)
    assert (scene.asked, scene.offers["vote"]["target"].among) == ([2, 3], [0, 1])
    scene.play("vote", by=3, target=1)
    scene.play("vote", by=2, target=1)
    dish = scene.result.dish_of(1)
    assert (dish.total, dish.perfect, dish.votes) == (18, False, 2)
    assert [chef.turnips for chef in scene.view().chefs] == [0, 1, 0, 0]


def test_nobody_else_learns_whom_a_vote_was_for():
    scene, twin = tie(0, 1), tie(0, 1)
    for target, each in enumerate((scene, twin)):
        garnish_all(each)
        each.play("vote", by=2, target=target)
    assert (scene.news, scene.view(3), scene.view()) == (twin.news, twin.view(3), twin.view())


def test_a_shut_down_chef_still_votes(scene):
    scene.close(2)
    scene.serve()
    for critic, stars in {0: [5, 3], 1: [5, 3], 2: [5, 4, 3], 3: [4, 5]}.items():
        scene.play("review", by=critic, stars=stars)
    assert (scene.view().step, scene.asked) == ("vote", [2, 3])


def test_a_level_vote_is_rolled_off_between_those_still_level():
    scene = tie(0, 1, 2, players=5)
    garnish_all(scene)
    scene.dice.rolls = [2, 5]
    scene.play("vote", target=0)
    scene.play("vote", target=2)
    assert [(each.seat, each.roll) for each in scene.told("rolled_off")] == [(0, 2), (2, 5)]
    assert scene.result.winner == 2


def test_with_nobody_to_vote_all_roll_and_the_highest_roll_again():
    scene = Scene(3)
    scene.dice.rolls = [5, 2, 5, 1, 3]
    scene.finish_round()
    assert [dish.rolls for dish in scene.result.dishes] == [[5, 1], [2], [5, 3]]
    assert scene.result.winner == 2


@pytest.mark.parametrize("hand", [NEARLY, NEARLY[:3]])
def test_tied_chefs_draw_five_however_few_they_played(scene, hand):
    scene.give(0, hand)
    scene.give(1, NEARLY)
    scene.finish_round()
    garnish_all(scene)
    scene.play("vote", target=1)
    scene.play("vote", target=1)
    assert [chef.hand_size for chef in scene.view().chefs] == [5, 5, 4, 4]
    assert scene.kitchen.dumpster[-13:] == [*NEARLY, *FRUIT, *FRUIT]
