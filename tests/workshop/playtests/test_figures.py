from random import Random

import pytest
from scipy import stats

from supperclub.games.base.summary import Summary
from supperclub.games.registry import GAMES, find_plugin
from supperclub.workshop.playtests.figures import Figure, figures_of, mean_rating, median_of
from supperclub.workshop.playtests.outcomes import GameOutcome
from supperclub.workshop.playtests.simulation import simulate_figures
from supperclub.workshop.simulation.plan import make_plan


def game(winners, bots, dishes, characters=("Ann", "Bob", "Cat"), first=0):
    summary = Summary(first, 5, [9, 4, 2], list(characters))
    return GameOutcome(summary, winners, bots, {"Dishes": dishes})


def values(rows):
    return {name: (figure.value, figure.games) for name, figure in rows.items()}


def test_a_bots_wins_and_purchases_are_not_counted_as_peoples():
    figures = figures_of(
        [
            game([0], [False, False, True], {"Laksa": [0], "Satay": [2], "Kaya": []}),
            game([0], [False, False, True], {"Laksa": []}, ("Cat", "Bob", "Ann"), first=1),
            game([1, 2], [False, False, True], {"Satay": [2]}),
        ]
    )
    assert values(figures.by_character.people) == {
        "Ann": (0.5, 2),
        "Bob": (1 / 6, 3),
        "Cat": (1, 1),
    }
    assert values(figures.by_character.bots) == {"Ann": (0, 1), "Cat": (0.25, 2)}
    assert values(figures.by_seat.bots) == {"": (1 / 6, 3)}
    assert values(figures.by_place.people)["2"] == (1, 1)
    dishes = figures.uptakes["Dishes"]
    assert values(dishes.people) == {"Kaya": (0, 1), "Laksa": (0.5, 2), "Satay": (0, 2)}
    assert values(dishes.anyone)["Satay"] == (1, 2)
    assert (figures.rounds.value, figures.margin.value) == (5, 5)


def test_one_win_in_one_game_proves_little():
    figures = figures_of([game([0], [False] * 3, {})])
    assert figures.by_seat.people == {}, "among people alone, it says nothing of bots"
    won = figures.by_character.people["Ann"]
    assert (won.value, round(won.low, 2), won.high) == (1, 0.21, 1)


def test_five_games_give_a_median_no_interval():
    assert median_of([30, 10, 20, 50, 900]) == Figure(30, None, None, 5)


@pytest.mark.parametrize("count", [6, 9, 20, 1200])
def test_a_medians_interval_is_the_sign_tests(count):
    rng = Random(count)
    lengths = [rng.expovariate(1) for _ in range(count)]
    figure = median_of(lengths)
    assert (figure.low, figure.high) == tuple(stats.quantile_test(lengths).confidence_interval())


def test_six_friends_who_agree_are_no_surer_than_one():
    assert mean_rating([[5] * 6, [2]]) == mean_rating([[5], [2]])
    assert mean_rating([[5] * 6, [2]]).value == 3.5
    few, many = mean_rating([[5]]), mean_rating([[5]] * 30)
    assert few.low < 2 < 4.5 < many.low < many.high == 5


@pytest.mark.parametrize("name", GAMES)
def test_the_simulator_counts_the_cards_that_players_can_name(name):
    plugin, done = find_plugin(name), []
    figures = simulate_figures(make_plan(name, ["regular"] * 3, games=6, seed=1), done.append)
    assert done[-1] == figures.games == 6
    assert figures.by_place.people == {}
    assert sum(each.value for each in figures.by_place.bots.values()) == pytest.approx(1)
    piles = {pile.title: pile.cards for pile in plugin.playtesting.piles(plugin.built_in_pack)}
    assert len(figures.uptakes) == 2
    for title, uptaken in figures.uptakes.items():
        assert set(uptaken.anyone) <= set(piles[title])
        assert any(each.value > 0 for each in uptaken.anyone.values())
    assert any(row.value < 1 for each in figures.uptakes.values() for row in each.anyone.values())
