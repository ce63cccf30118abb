"""For each of a report's findings, the smallest change that fresh games show to mend it."""

from collections.abc import Sequence

from supperclub.games.base.narration import counted
from supperclub.workshop.balance.locks import Locks
from supperclub.workshop.balance.remedies import try_remedies
from supperclub.workshop.balance.search import Games, OnProgress, Search, games_to_confirm
from supperclub.workshop.balance.wording import what_changes, what_it_did
from supperclub.workshop.report.experiment import Variant
from supperclub.workshop.report.findings import Finding, Fix, find
from supperclub.workshop.report.measurements import measure_variants, sums_of
from supperclub.workshop.report.standard_measures import CHARACTERS

_MOST_APART = 4
"""Findings that are not of a character's or a card's strength each take a search of their own."""
_MOST_TIMES_THE_REPORT = 3
"""A confirmation plays no more than this many times the report's games."""


def find_fixes(
    variants: Sequence[Variant], jobs: int | None, on_progress: OnProgress
) -> dict[str, Fix]:
    """By headline, for what is true of the first variant."""
    variant, plan = variants[0], variants[0].plan
    findings = [each for each in find(measure_variants(variants)) if 0 in each.details]
    games = Games(plan, jobs, on_progress, used=2 * plan.games)  # Its trials' seeds too.
    search = Search(games, Locks())
    strengths = [CHARACTERS, *(effect.measure for effect in plan.plugin.metrics.effects)]
    together = [
        each
        for each in findings
        if each.measurement.measure in strengths and search.candidates.changes(each.name)
    ]
    fixes = _fix_together(search, variant, together) if together else {}
    edits = search.best.edits if search.best else {}
    for finding in [each for each in findings if each not in together][:_MOST_APART]:
        fixes[finding.headline] = try_remedies(games, search.candidates, finding, edits)
    return fixes


def _fix_together(search: Search, variant: Variant, findings: list[Finding]) -> dict[str, Fix]:
    """What one character wins depends on all the others, so one search mends them all."""
    plan = variant.plan
    usual = games_to_confirm(len(plan.bots), len(sums_of(variant, CHARACTERS)))
    found = search.run(min(usual, _MOST_TIMES_THE_REPORT * plan.games), start=variant)
    unnamed = [card for card in found.edits if card not in {each.name for each in findings}]
    also = "".join(f" So was this: {what_changes(found.edits[card])}." for card in unnamed)
    games = f"{found.after.games:,} {'fresh games' if found.confirmed else 'games'}"
    fixes = {}
    for finding in findings:
        card, mended = finding.name, finding.name not in found.out_of_line
        if edit := found.edits.get(card):
            others = len(found.edits) - len(unnamed) - 1
            company = f", with the fix for {counted(others, 'other card')}" if others else ""
            tried = f"Tried in {games}{company}.{also}"
            fix = Fix(mended, what_changes(edit), f"{what_it_did(found, card)} {tried}")
        elif mended:
            others_fixed = "With the other fixes made, it" if found.edits else "It"
            fix = Fix(True, "None is needed", f"{others_fixed} was in line in {games}.")
        else:
            fix = Fix(False, "", "No change to this card was shown to help.")
        fixes[finding.headline] = fix
    return fixes
