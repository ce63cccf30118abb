import pytest

from supperclub.tables.state.record import Handover, Seat, TableRecord
from supperclub.workshop.playtests.anonymity import NameRemover

NAMES = ["Ann", "Ann Lee", "小明", "A", "Priya", "(.*)"]
RECORD = TableRecord(
    "a-game",
    "a-pack",
    {},
    seats=[Seat(name, "🦊") for name in NAMES],
    handovers=[Handover(9, 2, "Zoë", "小明", "Ann")],
)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("ann’s dish beat Ann Lee's", "Seat 0’s dish beat Seat 1's"),
        ("Annoying, and canned", "Annoying, and canned"),
        ("我觉得小明很棒", "我觉得Seat 2很棒"),
        ("ZOË left early", "Seat 2 left early"),
        ("A card like Priya is a bore", "A card like Priya is a bore"),
        ("so said (.*)", "so said Seat 5"),
    ],
)
def test_a_name_becomes_its_seat_and_other_words_stay(typed, told):
    assert NameRemover(RECORD, cards=["Priya"]).remove(typed, 100) == told


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        (
            "Zoë beat Dave, and so did the Tan twins",
            "Seat 0 beat Seat 2, and so did the Somebody twins",
        ),
        ("The big dishes win", "The big dishes win"),
        ("Chef’s kiss: the chef who dives wins", "Chef’s kiss: the chef who dives wins"),
        ("Pepper needs more pepper", "Seat 4 needs more pepper"),
    ],
)
def test_a_first_name_goes_too_but_not_the_words_that_names_are_made_of(typed, told):
    people = [Seat(name, "🦊") for name in ("Zoë Tan", "Wei Tan", "The Big dave🎉", "Chef")]
    record = TableRecord("a-game", "a-pack", {}, seats=[*people, Seat("Pepper", "🫑", "regular")])
    assert NameRemover(record, cards=[]).remove(typed, 100) == told
