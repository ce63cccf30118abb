import pytest

from supperclub import BadSetup
from supperclub.games.base.tuning import Change
from supperclub.games.registry import find_plugin
from supperclub.workshop.balance.locks import read_locks
from supperclub.workshop.pack_export import tables_of

TABLES = tables_of(find_plugin("foodie-frenzy"))
CELLS = [
    ("characters", "Mei Ling", "spice"),
    ("characters", "Mei Ling", "bonus for"),
    ("characters", "Hafiz", "spice"),
    ("dishes", "Achar", "spice"),
]


@pytest.mark.parametrize(
    ("lock", "locked"),
    [
        ("mei ling", [0, 1]),
        ("Mei Ling: bonus_for", [1]),
        ("spice", [0, 2, 3]),
        ("characters:spice", [0, 2]),
        ("Dishes", [3]),
    ],
)
def test_a_lock_is_a_card_a_column_a_table_or_a_cell(lock, locked):
    locks = read_locks([lock], TABLES)
    assert [at for at, cell in enumerate(CELLS) if not locks.allow(Change(*cell, 1, 2))] == locked


@pytest.mark.parametrize(("slip", "meant"), [("Hafizz", "Hafiz"), ("Hafiz:spicy", "Hafiz:spice")])
def test_a_lock_that_would_lock_nothing_is_refused(slip, meant):
    with pytest.raises(BadSetup, match=f"Did you mean .{meant}.\\?"):
        read_locks([slip], TABLES)
