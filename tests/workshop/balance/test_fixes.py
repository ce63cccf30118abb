import re
from dataclasses import replace

import pytest
from msgspec import structs

from supperclub.cli.simulate import simulate
from supperclub.games.base.metrics import Limit
from supperclub.games.foodie_frenzy.analysis.metrics import BOUGHT_NOTHING
from supperclub.workshop.balance.fixes import find_fixes
from supperclub.workshop.balance.locks import Locks
from supperclub.workshop.balance.remedies import try_remedies
from supperclub.workshop.balance.search import Games, Search
from supperclub.workshop.report.findings import Finding
from supperclub.workshop.report.measurements import measure_variants
from supperclub.workshop.report.page import write_page
from tests.workshop.report.experiments import (
    FRENZY,
    boosted,
    frenzy_pack,
    plan,
    play,
    twins,
)

pytestmark = pytest.mark.slow


def fixes_for(variants):
    return find_fixes(variants, 1, lambda *_: None)


def test_a_strong_character_gets_a_fix_that_fresh_games_confirm():
    ann, *others = twins("<i>Ann", "Bo", "Cy", "Di")
    variants = play(plan(FRENZY, 50, pack=frenzy_pack(characters=(boosted(ann), *others))))
    fixes = fixes_for(variants)
    fix = fixes["<i>Ann is too strong"]
    assert (fix.confirmed, fix.change) == (True, "<i>Ann’s bonus from 3 to 0")
    assert re.match(r"Its win rate goes from [6-9]\d% to 2\d%\. Tried in 150 fresh", fix.outcome)
    assert "<strong>&lt;i&gt;Ann’s bonus from 3 to 0.</strong>" in write_page(variants, fixes)


def test_a_finding_with_no_suggested_rule_tries_a_step_in_each_house_rule():
    # With no money at all, hardly anything is bought, and only one house rule brings much.
    setup = plan(FRENZY, 30, bot="random", options={"money_draws": 0, "starting_money": 0})
    (variant,) = play(setup)
    (unsold,) = [each for each in measure_variants([variant]) if each.measure is BOUGHT_NOTHING]
    judged = replace(BOUGHT_NOTHING, ceiling=Limit(at=0.9, headline="", detail=""))
    finding = Finding("look", "", {}, structs.replace(unsold, measure=judged), "", 0)
    games = Games(structs.replace(setup, games=150), 1, lambda *_: None)
    fix = try_remedies(games, Search(games, Locks()).candidates, finding, {})
    assert fix.confirmed
    assert fix.change == "The house rule “Money cards a turn” (money_draws) from 0 to 1"


@pytest.mark.thorough
def test_spare_slot_is_the_fix_for_the_toilet(tmp_path):
    simulate(FRENZY, games=500, seed=1, jobs=1, report=tmp_path / "report.html", fixes=True)
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "The house rule “Help for small trays” (spare_slot) from no to yes." in page
    assert "this is the mildest that worked" in page
