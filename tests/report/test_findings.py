import pickle

import pytest

from supperclub.workshop.report import common
from supperclub.workshop.report.comparison import Contrast, card_changes, gaps
from supperclub.workshop.report.findings import all_clear, find
from supperclub.workshop.report.readings import take_readings
from tests.report.studies import FRENZY, boosted, frenzy_pack, plan, play, twins

NAMES = "Ann", "Bo", "Cy", "Di"


@pytest.fixture(scope="module")
def fair():
    return frenzy_pack(characters=twins(*NAMES))


@pytest.fixture(scope="module")
def fair_side(fair):
    (side,) = play(plan(FRENZY, 120, pack=fair))
    return side


@pytest.fixture(scope="module")
def planted_side(fair):
    ann, *others = fair.characters
    pack = frenzy_pack(characters=(boosted(ann, bonus=20), *others))
    (side,) = play(plan(FRENZY, 60, pack=pack))
    return side


def test_an_overpowered_character_among_the_built_in_cards_is_named_first():
    first, *others = frenzy_pack().characters
    sides = play(plan(FRENZY, 60, pack=frenzy_pack(characters=(boosted(first), *others))))
    strongest = find(take_readings(sides))[0]
    assert (strongest.level, strongest.headline) == ("unbalanced", f"{first.name} is too strong")


def test_identical_characters_raise_no_alarm(fair_side):
    readings = take_readings([fair_side])
    assert common.CHARACTERS not in [each.reading.measure for each in find(readings)]
    assert all_clear(readings)[0].startswith("No character is shown")


def test_it_finds_that_seats_which_never_get_a_toilet_rarely_win():
    findings = find(take_readings(play(plan(FRENZY, 500))))
    alarms = [each.headline for each in findings if each.level == "unbalanced"]
    assert "Seats that never get Go to the Toilet rarely win" in alarms


def test_rows_past_the_same_limit_share_one_finding(planted_side):
    (weak,) = [each for each in find(take_readings([planted_side])) if "weak" in each.headline]
    assert all(name in weak.details[0] for name in NAMES[1:])


def test_a_comparison_names_the_changed_card_and_what_it_did(fair_side, planted_side):
    assert Contrast("Ann: bonus", "0", "20") in card_changes(fair_side, planted_side)
    assert gaps(fair_side, planted_side)[0].what == "Win rate by character: Ann"
    strongest = find(take_readings([fair_side, planted_side]))[0]
    assert (*strongest.details, strongest.headline) == (1, "Ann is too strong")


def test_what_is_true_of_both_sides_is_said_once(planted_side):
    findings = find(take_readings([planted_side, planted_side]))
    assert [list(each.details) for each in findings if "strong" in each.headline] == [[0, 1]]


def test_two_runs_of_the_same_cards_do_not_differ(fair, fair_side):
    (again,) = play(plan(FRENZY, 50, pack=fair, options={"first": 0}))
    assert gaps(fair_side, again) == []
    assert card_changes(fair_side, again) == []


def test_what_is_kept_does_not_grow_with_the_games(fair_side, planted_side):
    many, few = (len(pickle.dumps(side.ledger)) for side in (fair_side, planted_side))
    assert many < 1.3 * few
