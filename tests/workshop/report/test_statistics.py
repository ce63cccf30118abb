from random import Random

import pytest
from msgspec import structs
from scipy import stats

from supperclub.games.foodie_frenzy.analysis.metrics import ACTION_EFFECT
from supperclub.workshop.report import estimates, standard_measures
from supperclub.workshop.report.estimates import Estimate
from supperclub.workshop.report.experiment import Variant
from supperclub.workshop.report.findings import find
from supperclub.workshop.report.measurements import Measurement, VariantFigures, measure_variants
from supperclub.workshop.report.running_totals import GameTotals, RunTotals, Sums
from supperclub.workshop.simulation.tally import Tally
from tests.workshop.report.experiments import FRENZY, plan


def sums_of(games):
    sums = Sums()
    for value, out_of in games:
        sums.add_game(value, out_of)
    return sums


def ends(estimate):
    return estimate.low, estimate.high


@pytest.mark.parametrize("wins", [0, 3, 500, 2000])
def test_independent_wins_get_the_exact_binomial_interval(wins):
    sums = sums_of((game < wins, 1) for game in range(2000))
    exact = stats.binomtest(wins, 2000).proportion_ci()
    assert ends(estimates.share(sums, 0.05)) == pytest.approx(exact, rel=0.01)


def test_a_mean_gets_students_interval():
    values = [3, 9, 4, 4, 7, 12, 5, 8]
    student = stats.ttest_1samp(values, 0).confidence_interval()
    estimate = estimates.mean(sums_of((value, 1) for value in values), 0.05)
    assert ends(estimate) == pytest.approx(student)


def test_seats_that_share_a_fate_count_as_one():
    alone = sums_of((game % 4 == 0, 1) for game in range(200))
    in_fours = sums_of((4 * (game % 4 == 0), 4) for game in range(200))
    assert ends(estimates.share(in_fours, 0.05)) == pytest.approx(
        ends(estimates.share(alone, 0.05))
    )


def test_a_difference_has_newcombes_interval():
    gap = estimates.difference(Estimate(0.5, 0.47, 0.56, 90), Estimate(0.2, 0.12, 0.24, 80))
    assert (gap.value, *ends(gap)) == pytest.approx((0.3, 0.25, 0.4))


@pytest.mark.parametrize(
    ("row", "verdict"),
    [
        (Estimate(0.34, 0.28, 0.40, 900), "past"),
        (Estimate(0.16, 0.12, 0.22, 900), "past"),
        (Estimate(0.30, 0.26, 0.34, 900), "leaning"),
        (Estimate(0.33, 0.24, 0.42, 200), "clear"),
        (Estimate(0.26, 0.255, 0.265, 90_000), "clear"),
        (Estimate(1.00, 0.50, 1.00, 10), "clear"),
    ],
)
def test_a_row_is_unbalanced_only_when_surely_off_by_enough_to_matter(row, verdict):
    assert (
        VariantFigures(standard_measures.CHARACTERS, {"Ann": row}, 0.25, 4).verdict("Ann")
        == verdict
    )


def test_luck_alone_flags_a_character_in_fewer_than_one_report_in_twenty():
    rng, names, four_seats = Random(1), [f"Character {n}" for n in range(12)], plan(FRENZY, 1)

    def flags_anyone():
        totals = RunTotals()
        for _ in range(150):
            game_totals = GameTotals()
            for seat, name in enumerate(rng.sample(names, 4)):
                game_totals.note(standard_measures.CHARACTERS, name, seat == 0)
            totals.add_game(game_totals)
        (measurement,) = measure_variants([Variant(four_seats, Tally(), totals)])
        return any(measurement.columns[0].verdict(name) != "clear" for name in names)

    assert sum(flags_anyone() for _ in range(100)) <= 5


def test_merged_sums_are_those_of_all_the_games():
    games = [(1, 2), (0, 3), (0.5, 1), (2, 2)]
    merged = sums_of(games[:2])
    merged.merge(sums_of(games[2:]))
    assert structs.astuple(merged) == structs.astuple(sums_of(games))


@pytest.mark.parametrize(
    ("rates", "named"),
    [
        ([0.026, 0.045, 0.405, 0.367, 0.363, 0.299], {"0 is too weak", "1 is too weak"}),
        ([0.80, 0.26, 0.11, 0.12, 0.10, 0.11], {"0 is too strong", "1 is too strong"}),
        ([0.26, 0.24, 0.28, 0.22, 0.25, 0.25], set()),
    ],
)
def test_only_the_characters_that_are_the_cause_are_named(rates, named):
    rows = {
        str(number): estimates.share(sums_of((game < 660 * rate, 1) for game in range(660)), 0.001)
        for number, rate in enumerate(rates)
    }
    column = VariantFigures(standard_measures.CHARACTERS, rows, par=0.25, players=4)
    assert {each.headline for each in find([Measurement(column.measure, [column])])} == named


@pytest.mark.parametrize(("players", "verdict"), [(2, "clear"), (4, "past"), (6, "past")])
def test_a_card_may_count_for_more_at_a_small_table(players, verdict):
    rows = {"Stop!": Estimate(0.2, 0.18, 0.22, 500)}
    assert VariantFigures(ACTION_EFFECT, rows, 0, players).verdict("Stop!") == verdict
