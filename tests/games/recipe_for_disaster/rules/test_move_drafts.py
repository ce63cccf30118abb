from random import Random

import pytest

from supperclub.engine.chance import Chance
from supperclub.games.recipe_for_disaster.plugin import PLUGIN
from tests.games.recipe_for_disaster.staged_game import FRUIT, PIZZA

NONSENSE = [None, "Apple", True, 9, [["Apple"], 3, {}], ["Apple"] * 9, [5, 5, 5, 5], [True, 0, 9]]


def finished(game, seat=0, **draft):
    return PLUGIN.drafting.finish(game.kitchen, seat, draft, Chance(Random(0)))


def to_stack_fridge(game):
    game.give(0, ["Cook the Books!"])
    game.stack("Rice", "Egg", "Pork", "Fish")
    game.play("cook_the_books")


def to_review(game):
    game.give(2, PIZZA)
    game.serve()


def to_garnish(game):
    game.give(0, ["Tomato", *FRUIT[:3], "Egg", "Rice"])
    game.give(1, ["Tomato", "Dough", "Pork", "Milk"])
    game.chef(1).strikes = 1
    game.finish_round()


def to_vote(game):
    to_garnish(game)
    game.time_out()


def test_a_half_plated_dish_is_kept_and_finished_with_what_scores_most(game):
    game.give(0, [*FRUIT, "Onion", "Tomato", "Rice"])
    game.ring()
    draft = {"kind": "present", "cards": ["Coconut", "Pork", "Onion"], "pitch": "Tropical!"}
    assert finished(game, **draft) == draft | {"cards": ["Coconut", "Onion", "Tomato", "Rice"]}


@pytest.mark.parametrize(
    ("dealt", "stars"),
    [([5, None, None], [5, 4, 3]), ([None, 3, 5], [4, 3, 5]), ([None, None, 4], [3, 5, 4])],
)
def test_stars_that_were_dealt_stay_and_the_best_left_goes_to_the_best_dish(game, dealt, stars):
    to_review(game)
    assert finished(game, kind="review", stars=dealt)["stars"] == stars


def test_a_garnish_keeps_its_card_and_its_words(game):
    to_garnish(game)
    draft = {"kind": "garnish", "card": "Rice", "pitch": "And rice"}
    assert finished(game, **draft) == draft


def test_a_vote_goes_to_the_chef_who_was_picked(game):
    to_vote(game)
    assert finished(game, 2, kind="vote", target=0) == {"kind": "vote", "target": 0}


def test_books_that_were_half_cooked_have_the_rest_put_back_as_they_lay(game):
    to_stack_fridge(game)
    move = finished(game, kind="stack_fridge", cards=["Pork", "Rice"])
    assert move["cards"] == ["Pork", "Rice", "Egg", "Fish"]


def test_a_dive_is_never_finished(game):
    game.kitchen.dumpster[:] = ["Egg"]
    game.play("dive")
    assert finished(game, kind="take", card="Egg") is None


def test_a_draft_for_another_question_is_left_alone(game):
    assert finished(game, kind="present", cards=FRUIT) is None


@pytest.mark.parametrize("value", [*NONSENSE, "x" * 999, "half \ud83c"], ids=lambda _: "")
@pytest.mark.parametrize(
    "reach", [lambda game: game.ring(), to_stack_fridge, to_review, to_garnish, to_vote]
)
def test_any_draft_is_finished_into_a_legal_move_or_left_to_the_rules(game, reach, value):
    reach(game)
    kind, seat = game.kitchen.step, game.kitchen.waiting[0]
    picks = dict.fromkeys(("cards", "card", "stars", "target", "pitch"), value)
    if move := finished(game, seat, kind=kind, **picks):
        game.play(**move)
    assert move or kind == "vote"
