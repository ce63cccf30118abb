from math import exp
from random import Random
from statistics import fmean

import pytest

from supperclub.bots.characters import CHARACTERS, Briefing
from supperclub.games.recipe_for_disaster.bots.expert import Expert
from supperclub.games.recipe_for_disaster.bots.future_values import FutureValues
from supperclub.games.recipe_for_disaster.bots.regular import Regular
from supperclub.games.recipe_for_disaster.bots.reviews import appeal
from supperclub.games.recipe_for_disaster.bots.temperaments import TASTES
from supperclub.games.recipe_for_disaster.bots.win_probability import chance_of_winning
from supperclub.games.recipe_for_disaster.critic.word_critic import word_critic
from supperclub.games.recipe_for_disaster.model.pack import PITCH_LENGTH
from supperclub.games.recipe_for_disaster.rules.dish_points import best_plate, plate
from tests.games.recipe_for_disaster.staged_game import FRUIT, PACK, PIZZA, StagedGame
from tools import fit_odds

ONE_OF_EACH = {character.temperament: character for character in CHARACTERS}.values()


def choice(game, bot_type=Expert, seed=0, character=None):
    bot = bot_type(PACK, 0, Random(seed))
    if character:
        Briefing(character).give_to(bot)
    return bot.choose(game.view(0), game.position.prompt(0), [])


@pytest.mark.parametrize("character", ONE_OF_EACH, ids=lambda each: each.temperament)
def test_in_every_voice_it_pitches_better_than_regular(game, character):
    game.give(0, ["Tomato", "Potato", "Mozzarella", "Pork"])
    game.ring()

    def worth(bot_type):
        served = [choice(game, bot_type, seed, character) for seed in range(6)]
        assert all("Potato" in move.pitch and len(move.pitch) <= PITCH_LENGTH for move in served)
        verdicts = [word_critic(PACK).judge("Pizza", move.cards, move.pitch) for move in served]
        return fmean(appeal(verdict, taste) for verdict in verdicts for taste in TASTES.values())

    assert worth(Expert) > worth(Regular) + 0.3


def test_its_dish_scores_all_that_the_hand_can(game):
    rng, ingredients = Random(0), [card for card in PACK.fridge_cards if card in PACK.group_of]
    game.ring()
    recipe, options = game.kitchen.recipe, game.kitchen.config.options
    for size in [*range(12)] * 3:
        game.give(0, hand := rng.sample(ingredients, size))
        served = game.position.checked(0, choice(game)).cards
        assert plate(recipe, served, options).points == best_plate(recipe, hand, options).points


def test_with_nothing_for_this_order_it_dives_for_a_later_one(game):
    game.give(0, [*PIZZA, "Rice", "Fish", "Avocado"])
    game.play("dive")
    game.kitchen.dumpster = ["Honey", "Cucumber", "Milk"]
    assert choice(game, Regular).card == "Honey"
    assert choice(game).card == "Cucumber"


def test_a_second_copy_and_a_card_that_no_order_wants_are_given_up_first():
    values = FutureValues([PACK.recipes["Pizza"]], PACK.group_of)
    assert values.cheapest(["Pork", "Dough", "Lemon", "Dough"], 2) == ["Lemon", "Dough"]


def chances(game):
    game.ring()
    return [chance_of_winning(game.kitchen, seat) for seat in range(4)]


def test_points_raise_a_chefs_chances_and_strikes_lower_them(game):
    for seat in (0, 1):
        game.give(seat, [*PIZZA[:2], *FRUIT[:2]])
    game.give(2, [*PIZZA[:1], *FRUIT[:3]])
    game.chef(1).strikes = 1
    clean, struck, poor, _ = odds = chances(game)
    assert clean > struck > poor
    assert sum(odds) == pytest.approx(1)


def test_a_perfect_dish_that_ends_the_game_is_a_sure_win():
    game = StagedGame(turnips=2)
    game.give(2, PIZZA)
    assert chances(game) == pytest.approx([0, 0, 1, 0], abs=1e-3)


def test_the_fit_finds_the_weights_that_made_its_data():
    rng, contests = Random(0), []
    for _ in range(3000):
        chefs = [(rng.random(), rng.random()) for _ in range(4)]
        odds = [exp(2 * good - 3 * bad) for good, bad in chefs]
        contests.append((chefs, *rng.choices(range(4), odds)))
    assert fit_odds.fit(contests) == pytest.approx([2, -3], abs=0.25)


def test_the_fit_follows_the_hands_and_turnips_of_real_games():
    contests = fit_odds.play(games=3)
    assert sum(chefs == [(3, False, 8)] * 4 for chefs, _ in contests.games) == 3
    assert all(cards >= 0 and short > 0 for chefs, _ in contests.games for short, _, cards in chefs)
    assert 0 < len(contests.rounds) <= len(contests.games)
