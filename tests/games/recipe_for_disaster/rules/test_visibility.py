from collections import Counter
from itertools import combinations
from random import Random

import msgspec
import pytest

from supperclub.engine.events import witnessed
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import Ingredient, KitchenPack, Order
from supperclub.games.recipe_for_disaster.plugin import PLUGIN
from supperclub.games.recipe_for_disaster.rules.dish_points import (
    card_points,
    open_roles,
    scoring_plates,
)
from tests.conformance.playouts import Playout
from tests.games.recipe_for_disaster.staged_game import FRUIT, PACK, StagedGame

NAMES = ["Ada", "Ben", "Cleo", "Dev"]


def wire(value):
    return msgspec.json.encode(value).decode()


def story(game, seat):
    narrator = PLUGIN.narrator(PACK, NAMES, seat)
    return [line.text for line in narrator.log(witnessed(game.last_events, seat))]


def test_discards_and_draws_are_secret_but_a_market_pick_is_not(game):
    game.play("check_fridge", discard="Apple")
    assert story(game, 0) == ["You threw out Apple and checked the Fridge.", "You drew Honey."]
    assert not any(card in wire(witnessed(game.last_events, 1)) for card in ("Apple", "Honey"))
    game.play("market", take="Tomato", discard=["Lemon", "Apple"])
    assert story(game, None) == ["Ben swapped 2 cards for Tomato at the Market."]
    assert "Lemon" not in wire(witnessed(game.last_events, 0))


def test_a_spectator_counts_hands_but_holds_none(game):
    game.give(1, ["Egg", "Rats!"])
    assert game.view().hand == []
    assert [chef.hand_size for chef in game.view().chefs] == [4, 2, 4, 4]


def test_the_view_says_how_each_card_suits_the_order(game):
    matches = game.view().matches
    assert [matches.get(card) for card in ("Pork", "Fish", "Apple")] == ["exact", "group", None]


def by_roles(roles, dish):
    points, given_out = {}, set()
    for role in roles:
        free = [at for at, card in enumerate(dish) if card in role.cards and at not in points]
        if free and role.ingredient not in given_out:
            points[free[0]] = role.points
            given_out.add(role.ingredient)
    return [points.get(at, 0) for at in range(len(dish))]


@pytest.mark.parametrize(("held", "plates"), [(10, [385]), (11, []), (200, [])])
def test_a_hand_with_over_500_scoring_sets_has_roles_but_no_plates(held, plates):
    names = [f"Bean {number}" for number in range(200)]
    order = Order("Stew", names[:4], "", "")
    pack = KitchenPack([Ingredient(name, "Beans", 1, "", []) for name in names], [order], [])
    hand = pack.recipes["Stew"], names[:held], Options()
    assert [len(sets) for sets in scoring_plates(*hand)] == plates
    assert by_roles(open_roles(*hand), [names[9], names[0], names[5], names[3]]) == [1, 2, 1, 2]


@pytest.mark.parametrize("seed", range(25))
def test_the_best_dish_and_the_previews_agree_with_the_score_of_every_possible_dish(seed):
    rng, game = Random(seed), StagedGame()
    game.kitchen.order = rng.choice(PACK.orders).name
    game.give(0, hand := rng.sample(PACK.fridge_cards[:120], 9))
    game.ring()
    view, scores = game.view(0), []
    for dish in combinations(hand, 4):
        scores.append(sum(card_points(game.kitchen.recipe, dish, view.options)))
        held = [
            [each for each in sets if Counter(each.cards) <= Counter(dish)] for sets in view.plates
        ]
        assert sum(sets[0].points for sets in held if sets) == scores[-1]
        assert by_roles(view.roles, dish) == card_points(game.kitchen.recipe, dish, view.options)
    assert (view.best_dish.points, len(view.best_dish.cards)) == (max(scores), 4)


def test_a_chef_can_draft_from_their_last_turn_until_they_present(game):
    def drafting():
        return [seat for seat in range(4) if game.view(seat).can_draft]

    game.skip_first_turns()
    assert drafting() == []
    game.play("ring_bell")
    game.play("pass")
    assert drafting() == [0, 1]
    game.close(3)
    game.play("pass")
    game.play("present", cards=FRUIT)
    assert drafting() == [1, 2]


def test_every_action_of_a_turn_is_either_offered_or_has_a_reason():
    for position in Playout("recipe-for-disaster", 3, seed=5):
        if position.state.step == "turn":
            view = position.view(seat := position.waiting_on[0])
            kinds = ["check_fridge", "market", "dive", "ring_bell", "pass"]
            kinds += {card.lower().strip("!").replace(" ", "_") for card in view.hand} & {
                "rats",
                "change_of_mind",
                "cook_the_books",
            }
            offered = [offer.kind for offer in position.prompt(seat).offers]
            assert sorted([*offered, *view.unavailable]) == sorted(kinds)


def test_hushing_a_seat_removes_its_words_from_every_view_and_event(game):
    game.give(0, ["Tomato", *FRUIT])
    game.give(1, ["Tomato", *FRUIT])
    game.ring()
    seen = []
    while game.view().round == 1:
        seat, step = game.asked[0], game.view().step
        pitch = "Rude" if seat == 0 else "Polite"
        if step == "present":
            game.play(step, cards=game.hand(seat)[:4], pitch=pitch)
        elif step == "garnish":
            game.play(step, card="Coconut", pitch=pitch)
        else:
            game.review_evenly() if step == "review" else game.play(step, target=0)
        seen += [game.view(2), *game.last_events]
    hushed = wire([each.hushed({0}) for each in seen])
    assert "Rude" in wire(seen)
    assert "Rude" not in hushed
    assert hushed.count("Polite") == wire(seen).count("Polite")


def test_the_log_says_which_review_a_strike_removed(game):
    game.give(0, ["Tomato", *FRUIT])
    game.chef(0).strikes = 1
    game.finish_round()
    assert story(game, 1)[:2] == [
        "Ada scored 9: 2 for the dish and 7 stars, after the Health Inspector tore up a 5.",
        "You scored 12: 0 for the dish and 12 stars.",
    ]


def test_the_menus_have_words_for_every_offer_pick_and_value():
    kinds = set()
    for seed in range(6):
        for position in Playout("recipe-for-disaster", 4, seed):
            for seat in position.waiting_on[:1]:
                menus, view = PLUGIN.menus(PACK, NAMES, seat), position.view(seat)
                words = list(menus.table(view))
                for offer in position.prompt(seat).offers:
                    kinds.add(offer.kind)
                    words.append(menus.offer(view, offer))
                    for name, pick in offer.picks.items():
                        words.append(menus.question(view, offer, name))
                        words += [menus.value(view, name, value) for value in pick.among]
                assert all(words)
                assert not any("None" in each or "{" in each for each in words)
    assert kinds == set(PLUGIN.game.kinds_of_move(PLUGIN.built_in_pack))


def test_the_recap_keeps_each_round_and_each_chefs_record():
    game, events = StagedGame(turnips=1), []
    game.give(1, ["Tomato", *FRUIT])
    game.play("dive")
    events += game.last_events
    game.play("close_lid", roll=1)
    events += game.last_events
    game.finish_round()
    recap = PLUGIN.recap(witnessed(events + game.last_events, None))
    assert [result.order for result in recap.rounds] == ["Pizza"]
    records = [(chef.turnips, chef.rounds_won, chef.dives, chef.strikes) for chef in recap.chefs]
    assert records[:2] == [(0, 0, 1, 1), (1, 1, 0, 0)]
    assert recap.best_bluff.dish.dish_points == 0


def test_changing_a_preview_changes_no_later_view(game):
    game.give(0, ["Pork", "Fish", "Apple", "Apple"])
    game.ring()
    view, untouched = game.view(0), game.view(0)
    view.best_dish.cards.clear()
    view.plates[0][0].cards.clear()
    assert game.view(0) == untouched != view
