"""The regression, on made-up games in which each card's worth is known."""

from random import Random

import pytest

from supperclub.games.base.metrics import CardEffect, effect_of
from supperclub.workshop.report.card_effects import lifts, wins_a_point
from supperclub.workshop.report.running_totals import Outcome, Sample

MEASURE = effect_of("dish", section="", getting="", beyond="!", fair=(-0.1, 0.1))
PRICES = {f"Dish {number}": 1 + number % 6 for number in range(18)}
PRICED = CardEffect(MEASURE, lambda game: [], prices=lambda pack: PRICES)


def games(count, rng, extra=None, bonus=0):
    """A dish is worth its price. Ann has a bonus, and always gets Dish 0 if it is in the game."""
    for _ in range(count):
        characters, dishes = rng.sample(["Ann", "Bo", "Cy", "Di"], 4), rng.sample([*PRICES], 12)
        holdings = [(place % 4, dish, 1) for place, dish in enumerate(dishes)]
        holdings = [(characters.index("Ann"), *h[1:]) if h[1] == "Dish 0" else h for h in holdings]
        scores = [rng.randint(0, 8) + bonus * (name == "Ann") for name in characters]
        for seat, dish, _ in holdings:
            scores[seat] += PRICES[dish] + (extra or {}).get(dish, 0)
        wins = [(score == max(scores)) / scores.count(max(scores)) for score in scores]
        yield Outcome(scores, wins, characters, {MEASURE.title: holdings})


def test_it_finds_what_a_card_gives_beyond_its_price_and_blames_none_for_a_character():
    played = [*games(600, Random(1), extra={"Dish 7": 4}, bonus=6)]
    found, rate = lifts(played, PRICED, None), wins_a_point(played)
    assert found.pop("Dish 7").value == pytest.approx(4 * rate, rel=0.12)
    assert max(abs(lift.value) for lift in found.values()) < 0.6 * rate


def test_about_one_interval_in_twenty_misses_a_fair_card():
    rng = Random(2)
    rows = [
        lift.estimate(0.05)
        for _ in range(30)
        for lift in lifts([*games(100, rng)], PRICED, None).values()
    ]
    assert 0.02 < sum(not row.low < 0 < row.high for row in rows) / len(rows) < 0.09


def test_too_few_games_say_nothing():
    assert lifts([*games(30, Random(3))], PRICED, None) == {}


def test_the_sample_stops_growing():
    sample, chunk = Sample(), Sample()
    for _ in range(3000):
        chunk.add_game(Outcome([], [], [], {}))
    for _ in range(5):
        sample.merge(chunk)
    assert len(sample.outcomes()) == 10_000
