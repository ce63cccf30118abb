import pickle

import pytest
from msgspec import structs

from supperclub.workshop.report import standard_measures
from supperclub.workshop.report.comparison import Difference, card_changes, gaps
from supperclub.workshop.report.findings import all_clear, find
from supperclub.workshop.report.measurements import measure_variants
from supperclub.workshop.report.page import write_page
from tests.workshop.report.experiments import (
    FRENZY,
    RECIPE,
    boosted,
    frenzy_pack,
    plan,
    play,
    twins,
)

NAMES = "Ann", "Bo", "Cy", "Di"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def fair():
    return frenzy_pack(characters=twins(*NAMES))


@pytest.fixture(scope="module")
def fair_side(fair):
    (variant,) = play(plan(FRENZY, 120, pack=fair))
    return variant


@pytest.fixture(scope="module")
def planted_side(fair):
    ann, *others = fair.characters
    pack = frenzy_pack(characters=(boosted(ann, bonus=20), *others))
    (variant,) = play(plan(FRENZY, 60, pack=pack))
    return variant


def test_two_lopsided_characters_and_a_cheap_dish_are_named_and_nobody_else():
    strong, weak, *others = twins(*NAMES, "Ed", "Flo")
    characters = boosted(strong, bonus=2), structs.replace(weak, spice=0), *others
    cheap, *dishes = frenzy_pack().dishes[:24]
    dishes = structs.replace(cheap, price=4, points=9), *dishes
    variants = play(plan(FRENZY, 200, pack=frenzy_pack(characters=characters, dishes=dishes)))
    found = {each.name: each for each in find(measure_variants(variants))}
    assert found.keys() - {"Go to the Toilet"} == {"Ann", "Bo", "Chicken Rice"}
    assert found["Ann"].headline == "Ann is too strong"
    assert found["Bo"].headline.endswith("too weak")
    assert found["Chicken Rice"].headline == "Chicken Rice is too good for its price"
    assert found["Chicken Rice"].details[0].startswith("It costs $4 and scores 9.")


def test_identical_characters_raise_no_alarm(fair_side):
    measurements = measure_variants([fair_side])
    assert standard_measures.CHARACTERS not in [
        each.measurement.measure for each in find(measurements)
    ]
    assert all_clear(measurements)[0].startswith("No character is shown")


def test_all_that_is_wrong_with_the_toilet_is_one_finding_with_spare_slot_beside_it():
    variants = play(plan(FRENZY, 500), trials=True)
    (finding,) = find(measure_variants(variants))
    assert "Go to the Toilet decides the game" in finding.headline + finding.details[0]
    assert "never get Go to the Toilet rarely win" in finding.headline + finding.details[0]
    assert "(spare_slot) from no to yes" in write_page(variants)


def test_it_finds_that_diving_decides_recipe_for_disaster():
    (finding,) = find(measure_variants(play(plan(RECIPE, 300), trials=True)))
    assert finding.headline in ("Diving decides the game", "Diving may decide the game")


def test_those_whom_a_strong_character_pushes_below_par_are_not_blamed(planted_side):
    (finding,) = [each for each in find(measure_variants([planted_side])) if each.name in NAMES]
    assert finding.headline == "Ann is too strong"
    assert finding.details[0].endswith("A middling character wins about 1%.")


def test_a_comparison_names_the_changed_card_and_what_it_did(fair_side, planted_side):
    assert Difference("Ann: bonus", "0", "20") in card_changes(fair_side, planted_side)
    assert gaps(fair_side, planted_side)[0].what == "Win rate by character: Ann"
    strongest = find(measure_variants([fair_side, planted_side]))[0]
    assert (*strongest.details, strongest.headline) == (1, "Ann is too strong")


def test_what_is_true_of_both_sides_is_said_once(planted_side):
    findings = find(measure_variants([planted_side, planted_side]))
    assert [list(each.details) for each in findings if "strong" in each.headline] == [[0, 1]]


def test_two_runs_of_the_same_cards_do_not_differ(fair, fair_side):
    (again,) = play(plan(FRENZY, 50, pack=fair, options={"first": 0}))
    assert gaps(fair_side, again) == []
    assert card_changes(fair_side, again) == []


def test_what_is_kept_does_not_grow_with_the_games(fair_side, planted_side):
    many, few = (len(pickle.dumps(variant.totals)) for variant in (fair_side, planted_side))
    assert many < 1.3 * few
