"""What a game says that an edit does must be what its reader makes of the edited sheets."""

from pathlib import Path
from random import Random

import pytest

from supperclub.games.base.card_language import renumbered
from supperclub.games.registry import find_plugin
from supperclub.packs.cells import BadCell
from supperclub.packs.editing.editable_pack import EditablePack
from supperclub.packs.pack_files import PackFiles
from supperclub.packs.reader import PackReader
from tests.packs.samples import as_csv, read
from tests.workshop.report.experiments import FRENZY, RECIPE

EXAMPLES = Path(__file__).parents[3] / "examples"
RISKS = [["name", "effect", "amount"], ["Win", "you gain two points", ""], ["Tip", "discount", 3]]


@pytest.mark.parametrize(
    ("game", "example", "more", "columns"),
    [(FRENZY, "night-market", {"risks": RISKS}, 13), (RECIPE, "kitchen-chaos", {}, 8)],
)
def test_each_kind_of_change_gives_the_pack_that_its_sheets_would(game, example, more, columns):
    plugin, files = find_plugin(game), PackFiles(EXAMPLES / example).spreadsheets() + as_csv(more)
    reader = PackReader(files, built_in=plugin.cards)
    pack, by_column = plugin.read_pack(reader), {}
    for table in reader.tables.values():
        titles = [column.title for column in table.columns]
        for row in table.rows if "name" in titles else []:
            for change in plugin.tuning.changes(pack, row[titles.index("name")]):
                assert change.old == row[titles.index(change.column)] != change.new
                by_column.setdefault((change.table, change.column), []).append(change)
    assert len(by_column) == columns
    for changes in by_column.values():
        for change in Random(1).sample(changes, 2):
            edited = EditablePack(files, reader.tables).edited([change])
            try:
                expected = plugin.tuning.edited(pack, (change,))
            except BadCell:
                continue
            assert read(edited, plugin) == expected


@pytest.mark.parametrize("game", [FRENZY, RECIPE])
def test_the_suggested_house_rules_are_valid_and_are_for_rows_of_the_report(game):
    plugin = find_plugin(game)
    rows = {row for trial in plugin.metrics.trials for row in trial.bots}
    assert plugin.tuning.house_rules.keys() <= rows
    for rules in plugin.tuning.house_rules.values():
        for option, value in rules:
            plugin.game.configure(plugin.built_in_pack, {option: value}, 4)


def test_dropping_an_allergy_is_a_smaller_change_than_swapping_it_for_another():
    plugin = find_plugin(FRENZY)
    changes = plugin.tuning.changes(plugin.built_in_pack, "Benny")
    sizes = {change.new: change.size for change in changes if change.column == "allergy"}
    assert sizes[""] < sizes["beef"]


def test_an_effects_numbers_change_one_at_a_time_or_all_together():
    texts = {text for text, _ in renumbered("you gain $8; a rival loses four points")}
    assert "you gain $3; a rival loses four points" in texts
    assert "you gain $8; a rival loses 1 points" in texts
    assert "you gain $4; a rival loses 2 points" in texts
