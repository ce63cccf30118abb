import pytest

from supperclub.workshop.balance.search import Found
from supperclub.workshop.balance.wording import what_it_did
from supperclub.workshop.report.card_effects import Lift
from tests.workshop.balance.test_next_trials import batch


@pytest.mark.parametrize(
    ("card", "explained"), [("Ann", False), ("Bo", True), ("Laksa", False), ("Satay", True)]
)
def test_a_change_to_a_card_that_was_in_line_says_why(card, explained):
    fine, high = Lift(0.02, 0.01, 500), Lift(0.2, 0.01, 500)
    before = batch([0.54, 0.26, 0.1, 0.1], Laksa=high, Satay=fine)
    after = batch([0.25] * 4, Laksa=fine, Satay=fine)
    found = Found({}, before, after, confirmed=True, out_of_line=[])
    assert ("It was in line at first" in what_it_did(found, card)) is explained
