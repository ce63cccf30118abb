from copy import deepcopy
from random import Random

import pytest

from supperclub import Match, Prompt, legal_moves
from supperclub.games.recipe_for_disaster.rules.dish_points import card_points
from supperclub.games.registry import GAMES, find_plugin
from supperclub.rl.solo_spaces import SoloMove, SoloSpaces
from tests.conformance.playouts import Playout
from tests.rl.test_environment import distinct

RECIPE, FRENZY = "recipe-for-disaster", "foodie-frenzy"


def built_moves(building):
    if not building.choices:
        yield building.move
    for action in building.choices:
        shared = building._spaces, building._actions, building._view, *building._offers
        branch = deepcopy(building, {id(each): each for each in shared})
        branch.take(action)
        yield from built_moves(branch)


@pytest.mark.parametrize("game", GAMES)
def test_the_masks_reach_every_legal_move_and_no_other(game):
    plugin = find_plugin(game)
    spaces = SoloSpaces(plugin, plugin.built_in_pack)
    unseen = set(plugin.game.kinds_of_move(plugin.built_in_pack))
    for seed in range(200):
        for position in Playout(game, 5, seed):
            for seat in position.waiting_on:
                offers = position.prompt(seat).offers
                kinds, prompt = {offer.kind for offer in offers}, Prompt(0, offers)
                if unseen & kinds and len(legal := legal_moves(prompt)) < 400:
                    unseen -= kinds
                    spelt = built_moves(SoloMove(spaces, seat, position.view(seat), offers))
                    assert distinct(spelt, offers) == distinct(legal, offers)
        if not unseen:
            break
    assert not unseen


def moves_of_kind(game, kind, players=4):
    """Each such move in seeded random games, with its kind just taken."""
    for seed in range(8):
        match, rng = Match(game, players, seed), Random(seed)
        spaces = SoloSpaces(find_plugin(game), match.pack)
        while not match.over:
            seat = match.waiting_on[0]
            view, offers = match.view(seat), match.prompt(seat).offers
            if wanted := [offer for offer in offers if offer.kind == kind]:
                yield view, wanted[0], SoloMove(spaces, seat, view, wanted), spaces
            building = SoloMove(spaces, seat, view, offers)
            while building.choices:
                building.take(rng.choice([*building.choices]))
            match.play(seat, building.move)


def by_first_ranks(building, spaces):
    while building.choices:
        building.take(spaces.actions.names.index("rank 1"))
    return building.move


def test_the_first_rank_buys_the_most_points_and_gives_up_the_fewest():
    swaps = 0
    for view, offer, building, spaces in moves_of_kind(FRENZY, "buy"):
        points = {each.dish: each.points for each in view.previews if not each.barred}
        if len(points) > 1:
            ranked = building.observation()[spaces.layout["ranked"]][::4] * 5
            assert [*ranked[: len(points)].round()] == sorted(points.values(), reverse=True)
        move = by_first_ranks(building, spaces)
        assert points[move["dish"]] == max(points.values())
        if "give_up" in offer.picks:
            tray = {each.dish: each.total for each in view.players[view.seat].scores}
            assert tray[move["give_up"]] == min(tray.values())
            swaps += 1
    assert swaps


def test_the_first_ranks_serve_the_best_dish():
    served = [*moves_of_kind(RECIPE, "present")]
    recipes = find_plugin(RECIPE).built_in_pack.recipes
    assert served
    for view, _, building, spaces in served:
        cards = by_first_ranks(building, spaces)["cards"]
        assert sum(card_points(recipes[view.order], cards, view.options)) == view.best_dish.points


def test_a_review_marks_the_seat_that_the_next_stars_go_to():
    view, _, building, spaces = next(moves_of_kind(RECIPE, "review"))
    for rival in view.to_review[:2]:
        seats = building.observation()[spaces.layout["seats"]].reshape(6, -1)
        assert seats[:, 0].tolist() == [1, 1, 1, 1, 0, 0]
        assert seats[:, -1].nonzero()[0].tolist() == [(rival - view.seat) % 4]
        building.take(min(building.choices))


def test_a_target_counts_on_from_the_agents_seat_at_a_table_of_any_size():
    aimed = [each for each in moves_of_kind(FRENZY, "sabotage", 3) if each[2].choices]
    assert {view.seat for view, *_ in aimed} - {0}
    for view, _, building, spaces in aimed:
        named = {spaces.actions.names[action]: seat for action, seat in building.choices.items()}
        assert named == {"seat +1": (view.seat + 1) % 3, "seat +2": (view.seat + 2) % 3}
