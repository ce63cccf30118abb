"""Trying single changes, house rules among them, against one finding.

Every candidate plays the same seeds. The best third go on to more games, and the last two are
tried on fresh seeds, the better first.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import ceil, inf
from typing import Any, NamedTuple

import msgspec
from msgspec import structs

from supperclub.engine.errors import BadSetup
from supperclub.engine.game import Pack
from supperclub.engine.options import describe_options
from supperclub.games.base.narration import counted
from supperclub.packs.cells import BadCell
from supperclub.workshop.balance.candidates import Candidates, Edits, removes
from supperclub.workshop.balance.search import Games
from supperclub.workshop.balance.wording import what_changes
from supperclub.workshop.report.comparison import house_rule, house_rules_for
from supperclub.workshop.report.estimates import difference
from supperclub.workshop.report.experiment import trial_batch
from supperclub.workshop.report.findings import Finding, Fix
from supperclub.workshop.report.formatting import figure, interval
from supperclub.workshop.report.measurements import VariantFigures, measure_alone
from supperclub.workshop.report.observers import MetricsObserver, ReportObserver
from supperclub.workshop.report.standard_measures import trials_of
from supperclub.workshop.simulation.plan import Plan

_KEPT = 3
_FINALISTS = 2
_MOST_OF_A_CARD = 12
_GAMES_A_ROUND = 1.5
"""As a multiple of the report's, shared among the candidates."""


class Remedy(NamedTuple):
    words: str
    pack: Pack
    options: dict[str, Any]


def try_remedies(games: Games, candidates: Candidates, finding: Finding, edits: Edits) -> Fix:
    """`edits` are the fixes for characters and cards, which may be the cause of this too."""
    already = Remedy("The fixes to the cards, and no more", candidates.pack_with(edits), {})
    remedies = [*([already] if edits else []), *_remedies(games.plan, candidates, finding.name)]
    if not remedies:
        return Fix(False, "", "These cards and rules have nothing that could be changed for it.")
    left, fixes = remedies, []
    while len(left) > _FINALISTS:
        plan = games.fresh(ceil(_GAMES_A_ROUND * games.plan.games / len(left)))
        misses = {
            each.words: _miss(_play(games, "Trying", plan, each, finding), finding.name)
            for each in left
        }
        best = sorted(left, key=lambda each: (misses[each.words], remedies.index(each)))
        left = best[: max(_FINALISTS, ceil(len(left) / _KEPT))]
    for remedy in left:
        after = _play(games, "Confirming", games.fresh(games.plan.games), remedy, finding)
        fixes.append((_miss(after, finding.name), _fix(remedy, finding, after, len(remedies))))
        if fixes[-1][1].confirmed:
            return fixes[-1][1]
    return min(fixes, key=lambda each: each[0])[1]


def _remedies(plan: Plan, candidates: Candidates, name: str) -> Iterator[Remedy]:
    """Mildest first: the card's own cells, or else the house rules that the game suggests, or
    else a step either way in each house rule."""
    config = plan.configure()
    changes = sorted(candidates.changes(name), key=lambda change: change.size)
    edits = [(change,) for change in changes if not removes((change,))][:_MOST_OF_A_CARD]
    for edit in edits:
        with suppress(BadCell, BadSetup):
            yield _checked(plan, Remedy(what_changes(edit), candidates.pack_with({name: edit}), {}))
    for option, value in house_rules_for(plan, name) or ([] if edits else _steps(plan)):
        words = f"The house rule {house_rule(plan, option, value)}"
        with suppress(BadSetup):
            yield _checked(plan, Remedy(words, config.pack, {option: value}))


def _steps(plan: Plan) -> list[tuple[str, Any]]:
    options = plan.configure().options
    return [
        (option.name, value)
        for option in describe_options(plan.plugin.game.options_type)
        if option.house_rule and isinstance(now := getattr(options, option.name), int)
        for value in ([not now] if isinstance(now, bool) else [now - 1, now + 1])
    ]


def _checked(plan: Plan, remedy: Remedy) -> Remedy:
    plan.plugin.game.configure(remedy.pack, plan.options | remedy.options, len(plan.bots))
    return remedy


def _play(games: Games, doing: str, plan: Plan, remedy: Remedy, finding: Finding) -> VariantFigures:
    """Only the games that the finding's own figure comes from."""
    measure, pack_json = finding.measurement.measure, msgspec.json.encode(remedy.pack)
    plan = structs.replace(plan, pack_json=pack_json, options=plan.options | remedy.options)
    observer: Callable[[], ReportObserver] = partial(MetricsObserver, plan.game)
    for trial in trials_of(plan.plugin):
        if trial.measure is measure:
            plan, observer = trial_batch(plan, trial, finding.name)
    return measure_alone(games.play(f"{doing}: {remedy.words}", plan, observer), measure)


def _miss(column: VariantFigures, name: str) -> float:
    """How far it is from being inside the fair range with about a standard error to spare."""
    if (row := column.rows.get(name)) is None:
        return inf
    floor, ceiling = column.measure.bounds(column.par, column.players)
    return max(0, floor - (row.value + row.low) / 2, (row.value + row.high) / 2 - ceiling)


def _fix(remedy: Remedy, finding: Finding, column: VariantFigures, tried: int) -> Fix:
    """Confirmed if the figure is now fair, and has moved by more than luck."""
    before, after = finding.measurement.columns[0].rows[finding.name], column.rows.get(finding.name)
    changes, unit = counted(tried, "change"), column.measure.unit
    if after is None:
        return Fix(False, "", f"Too few games were played to tell among {changes}.")
    gap = difference(after, before)
    confirmed = column.limit_passed(finding.name) is None and not gap.low <= 0 <= gap.high
    moved = (
        f"{figure(before.value, unit)} becomes {figure(after.value, unit)}"
        f" ({interval(after, unit)}), in {after.games:,} fresh games."
    )
    how = "the mildest that worked" if confirmed else "the one that came nearest"
    return Fix(confirmed, remedy.words, f"{moved} Of {changes} tried, this is {how}.")
