"""How `regular` and `expert` play."""

from random import Random

import pytest

from supperclub import Match
from supperclub.bots.random_bot import RandomBot
from supperclub.engine.events import witnessed
from supperclub.engine.position import Position
from supperclub.games.foodie_frenzy.bots.expert import Expert
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.model import moves
from supperclub.games.foodie_frenzy.plugin import PLUGIN
from supperclub.games.foodie_frenzy.rules.game import GAME
from tests.games.foodie_frenzy import probe
from tests.games.foodie_frenzy.scenarios import PACK, Scenario, facing, random_game

FULL = ["Plain", "Mild", "Sour"]
TOILET = "Go to the Toilet"


class QuickExpert(Expert):
    budget = 300


def choice(table, seat, bot=Regular):
    player = bot(PACK, seat, Random(0))
    return player.choose(table.view(seat), table.position.prompt(seat), [])


def test_regular_beats_three_random_bots_seven_times_in_ten():
    wins, games = 0.0, 100
    for seed in range(games):
        match, me = Match("foodie-frenzy", 4, seed), seed % 4
        regular, other = Regular(match.pack, me, None), RandomBot(None, 0, Random(seed))
        while not match.over:
            seat = match.waiting_on[0]
            bot, view = (regular, match.view(me)) if seat == me else (other, None)
            match.play(seat, bot.choose(view, match.prompt(seat), []))
        wins += (me in match.winners) / len(match.winners)
    assert wins / games >= 0.7


def test_regular_swaps_its_poorest_dish_for_a_better_one_and_says_why():
    table = Scenario(trays=[FULL], money=[9], market=["Bun", "Rich"], food=[])
    move = choice(table, 0)
    assert move == moves.Buy("Rich", give_up="Plain")
    hint = Regular(PACK, 0, None).explain(table.view(0), move)
    assert hint == "Buy Rich in place of Plain: you gain 5 points."


def test_regular_never_swaps_down():
    assert choice(Scenario(trays=[FULL], market=["Bun"]), 0) == moves.EndTurn()


def test_regular_plays_its_card_before_it_buys():
    table = Scenario(hands=[[TOILET]], trays=[FULL], money=[20], market=["Rich"])
    assert choice(table, 0) == GAME.moves["toilet"]()


def test_regular_stops_the_theft_of_its_best_dish_and_lets_a_discount_be():
    theft = Scenario(hands=[["Still Hungry"], ["Stop!"]], trays=[[], ["Rich"]])
    theft.play(0, "still_hungry", target=1, dish="Rich")
    saving = Scenario(6, hands=[["Discount"], ["Stop!"]])
    saving.play(0, "discount")
    assert (choice(theft, 1), choice(saving, 1)) == (moves.Stop(), moves.Allow())


@pytest.mark.parametrize(("lucky", "move"), [(True, moves.OpenRisk()), (False, moves.PassRisk())])
def test_regular_counts_the_risks_that_have_gone(lucky, move):
    table = facing("gain_money" if lucky else "lose_money", trays=[[], FULL])
    table.game.discards = [risk.name for risk in PACK.risks if risk.lucky != lucky]
    assert choice(table, 1) == move


def test_regular_sabotages_the_best_cards():
    table = Scenario(hands=[["Sabotage!"], ["Antidote", TOILET, "Food Tester"]])
    table.play_unstopped(0, "sabotage", target=1)
    assert set(choice(table, 0).cards) == {TOILET, "Food Tester"}


def test_expert_buys_a_dish_that_it_does_not_need_to_keep_it_from_a_rival():
    table = Scenario(
        2,
        trays=[["Rich", "Sour", "Mild"], ["Hot", "Nutty", "Plain"]],
        market=["Porky"],
        cast=["Ann", "Merlie"],
        food=[],
        action_draws=0,
    )
    table.game.last_round = True
    assert choice(table, 0) == moves.EndTurn()
    assert choice(table, 0, QuickExpert) == moves.Buy("Porky", give_up="Mild")


@pytest.mark.parametrize("bot", [Regular, QuickExpert])
def test_a_move_does_not_change_with_what_the_bot_cannot_see(bot):
    story, rng, compared = [], Random(0), 0
    for game, news in random_game(3, seed=5):
        story += news
        if game.asked and len(GAME.offers(game, seat := game.asked[0])) > 1 and rng.random() < 0.3:
            other_world = game.copy()
            probe.reshuffle_unknown(other_world, seat, rng)
            chosen = [
                bot(PACK, seat, Random(1)).choose(
                    position.view(seat), position.prompt(seat), witnessed(story, seat)
                )
                for position in (Position(GAME, game), Position(GAME, other_world))
            ]
            assert chosen[0] == chosen[1]
            Position(GAME, game.copy()).checked(seat, chosen[0])
            compared += other_world != game
    assert compared >= 10


@pytest.mark.parametrize("players", [2, 5])
def test_the_simulator_gives_regular_all_that_it_would_read_in_a_view(players):
    for game, _ in random_game(players, seed=players):
        for seat in game.asked:
            bot, prompt = Regular(PACK, seat, Random(0)), Position(GAME, game).prompt(seat)
            whole, short = GAME.view(game, seat), PLUGIN.bot_view(game, seat)
            assert bot.choose(short, prompt, []) == bot.choose(whole, prompt, [])
