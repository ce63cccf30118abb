"""What the games count must agree with what their rules say happened."""

from collections import Counter

import pytest
from msgspec import structs

from supperclub.games.base.metrics import Finished
from supperclub.games.foodie_frenzy.analysis import metrics as frenzy
from supperclub.games.foodie_frenzy.analysis import restricted_bots as diners
from supperclub.games.recipe_for_disaster.analysis import metrics as kitchen
from supperclub.games.recipe_for_disaster.analysis import restricted_bots as chefs
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.registry import GAMES, find_plugin
from supperclub.workshop.report import standard_measures
from supperclub.workshop.report.experiment import Experiment
from supperclub.workshop.report.observers import MetricsObserver
from supperclub.workshop.simulation.plan import make_plan
from supperclub.workshop.simulation.playout import Playout
from tests.workshop.report.experiments import FRENZY, RECIPE, plan


def played(game, bots=("random",) * 4, games=25):
    plan = make_plan(game, bots, games=games, seed=3)
    config, named_bots = plan.configure(), plan.named_bots()
    return [Playout(plan.plugin, config, named_bots, seed).play() for seed in plan.seeds]


def counted(game, games):
    observer = MetricsObserver(game)
    for each in games:
        observer.watch(each)
    return observer.totals


def holdings(game, measure):
    (effect,) = [each for each in frenzy.METRICS.effects if each.measure is measure]
    return [*effect.holdings(Finished(game.config, game.events, []))]


def total(totals, measure, field="value"):
    return sum(getattr(row, field) for row in totals.rows(measure).values())


@pytest.mark.parametrize("game", GAMES)
def test_every_measure_has_its_own_title_and_is_counted(game):
    metrics, totals = find_plugin(game).metrics, counted(game, played(game))
    titles = [measure.title for measure in standard_measures.measures_of(metrics)]
    assert len(set(titles)) == len(titles)
    counted_apart = [each.measure for each in (*metrics.trials, *metrics.effects)]
    for measure in metrics.measures:
        rows = totals.rows(measure).values()
        assert rows or measure in counted_apart, measure.title
        assert measure.unit != "share" or all(0 <= row.value <= row.out_of for row in rows)


@pytest.mark.parametrize("game", GAMES)
def test_the_scores_after_the_last_round_are_the_final_scores(game):
    scores_after = find_plugin(game).metrics.scores_after
    for each in played(game):
        finished = Finished(each.config, each.events, [0] * 4)
        assert scores_after(finished, each.summary.rounds) == each.summary.scores
        assert scores_after(finished, 0) == [0] * 4


def test_a_shared_win_is_split_and_places_count_from_the_starter():
    (game,) = played(FRENZY, games=1)
    shared = structs.replace(game, winners=[1, 3], summary=structs.replace(game.summary, first=3))
    places = counted(FRENZY, [shared]).rows(standard_measures.TURN_ORDER)
    assert [row.value for row in places.values()] == [0.5, 0, 0.5, 0]


def test_each_seat_either_drew_a_card_or_never_did():
    games = played(FRENZY)
    totals = counted(FRENZY, games)
    drew, never = (totals.rows(each)["Stop!"] for each in (frenzy.DREW, frenzy.NEVER_DREW))
    assert drew.out_of + never.out_of == 4 * len(games)
    assert drew.value + never.value == pytest.approx(len(games))


def test_each_risk_that_is_drawn_is_opened_once():
    games = played(FRENZY)
    totals = counted(FRENZY, games)
    drawn = total(totals, frenzy.RISKS_DRAWN)
    assert drawn == sum(len(holdings(each, frenzy.RISK_EFFECT)) for each in games) > 0
    assert drawn == total(totals, frenzy.RISKS_PASSED, "out_of")


def test_each_round_ends_in_exactly_one_way():
    games = played(RECIPE)
    rounds = sum(each.summary.rounds for each in games)
    assert total(counted(RECIPE, games), kitchen.ENDINGS) == rounds


def test_the_chefs_on_trial_keep_their_habits():
    for each in played(RECIPE, [chefs.NeverDives, chefs.AlwaysDives, "regular"], games=4):
        never, always = each.bots.index("NeverDives"), each.bots.index("AlwaysDives")
        divers = {event.seat for event in each.events if isinstance(event, ev.Dived)}
        shoppers = {
            e.seat for e in each.events if isinstance(e, ev.CheckedFridge | ev.WentToMarket)
        }
        assert never not in divers
        assert always in divers - shoppers


def test_the_dishes_that_a_seat_got_are_its_tray_and_those_that_it_lost():
    for game in played(FRENZY):
        got = Counter()
        for seat, dish, amount in holdings(game, frenzy.DISH_EFFECT):
            got[seat, dish] += amount * bool(dish)
        kept = [(each.seat, dish) for each in game.state.players for dish in each.dishes]
        lost = [(event.seat, event.dish) for event in game.events if event.kind == "dish_lost"]
        assert +got == Counter(kept + lost)


def plays(*cards):
    return lambda event: event.kind == "play_settled" and event.play.card in cards


@pytest.mark.parametrize(
    ("game", "bot", "does_it"),
    [
        (RECIPE, chefs.NeverShops, lambda event: event.kind == "went_to_market"),
        (RECIPE, chefs.NeverChecksFridge, lambda event: event.kind == "checked_fridge"),
        (RECIPE, chefs.NeverPlaysSpecials, lambda event: event.kind == "played_special"),
        (FRENZY, diners.NeverStops, lambda event: event.kind == "stop_played"),
        (FRENZY, diners.NeverPassesRisks, lambda event: event.kind == "risk_passed"),
        (FRENZY, diners.NeverSwaps, lambda e: e.kind == "dish_lost" and e.reason != "risk"),
        (FRENZY, diners.NeverGrowsTray, plays("Go to the Toilet")),
        (FRENZY, diners.NeverAttacks, plays("Sabotage!", "Still Hungry", "Tray Exchange")),
        (FRENZY, diners.NeverPlaysOtherActions, plays("Discount", "Cherry on Top", "Antidote")),
    ],
)
def test_a_restricted_bot_never_makes_the_move_that_regular_ones_do(game, bot, does_it):
    for each, makes_it in (bot, False), ("regular", True):
        events = [event for one in played(game, [each] * 3, games=2) for event in one.events]
        assert any(map(does_it, events)) == makes_it


def test_a_move_that_the_pack_lacks_is_not_put_on_trial():
    whole, without = (plan(FRENZY, 100, options={"upgrades": on}) for on in (True, False))
    assert Experiment([whole]).games - Experiment([without]).games == 30
