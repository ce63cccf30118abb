"""Each measure's figures, and whether any is past what is fair."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from supperclub.games.base.metrics import Limit, Measure, Unit
from supperclub.workshop.report import estimates
from supperclub.workshop.report.card_effects import Lift, lifts
from supperclub.workshop.report.estimates import Estimate
from supperclub.workshop.report.experiment import Variant
from supperclub.workshop.report.running_totals import Sums
from supperclub.workshop.report.standard_measures import measures_of

ALPHA = 0.05
"""The family-wise error rate: the chance that luck alone gets anything flagged in a report."""
FEWEST_GAMES = 30
"""A row that was seen in fewer games is never judged."""
_FEWEST_SHOWN = 8

Verdict = Literal["past", "leaning", "clear"]
Rows = Mapping[str, Sums | Lift]


class VariantFigures(Struct, frozen=True):
    """One variant's figures for one measure."""

    measure: Measure
    rows: dict[str, Estimate]
    par: float | None
    players: int
    remarks: dict[str, str] = {}
    """A sentence on what is printed on a row's card."""

    def verdict(self, name: str) -> Verdict:
        """Past, if the whole interval is beyond a limit. Leaning, if the figure is beyond one
        and is surely off par, but might be off by too little to matter."""
        row = self.rows[name]
        limit = self.limit_passed(name)
        if limit is None or row.games < FEWEST_GAMES:
            return "clear"
        if self.excess(name) > 0:
            return "past"
        off_par = self.par is not None and not row.low <= self.par <= row.high
        return "leaning" if limit.doubt and off_par else "clear"

    def limit_passed(self, name: str) -> Limit | None:
        return self.measure.limit_passed(self.rows[name].value, self.par, self.players)

    def excess(self, name: str) -> float:
        """How far the interval's nearer end is beyond a limit."""
        floor, ceiling = self.measure.bounds(self.par, self.players)
        return max(floor - self.rows[name].high, self.rows[name].low - ceiling)


class Measurement(Struct, frozen=True):
    measure: Measure
    columns: list[VariantFigures]
    """One for each variant."""

    @property
    def names(self) -> list[str]:
        rows = {name: row for each in reversed(self.columns) for name, row in each.rows.items()}
        match self.measure.order:
            case "value":
                return sorted(rows, key=lambda name: (-rows[name].value, name))
            case "spread":
                return sorted(rows, key=int)
            case "name":
                return sorted(rows)
            case "noted":
                return list(rows)


def measure_variants(variants: Sequence[Variant]) -> list[Measurement]:
    """Bonferroni: alpha is split among the variants, their judged measures, then their rows."""
    measures = measures_of(variants[0].plan.plugin.metrics)
    figures = [figures_of(variant, measures) for variant in variants]
    judged = sum(bool(each.judged and rows[each.title]) for each in measures for rows in figures)
    measurements = [
        Measurement(
            measure,
            [
                _column(variant, measure, rows[measure.title], judged)
                for variant, rows in zip(variants, figures, strict=True)
            ],
        )
        for measure in measures
    ]
    return [measurement for measurement in measurements if measurement.names]


def measure_alone(variant: Variant, measure: Measure) -> VariantFigures:
    """With the whole of alpha, for a question that was put before the games were played."""
    return _column(variant, measure, figures_of(variant, [measure])[measure.title], judged=None)


def figures_of(variant: Variant, measures: Sequence[Measure]) -> dict[str, Rows]:
    """By the measure's title."""
    figures: dict[str, Rows] = {measure.title: sums_of(variant, measure) for measure in measures}
    effects = [each for each in variant.plan.plugin.metrics.effects if each.measure in measures]
    games, pack = variant.sample.outcomes() if effects else [], variant.plan.configure().pack
    return figures | {each.measure.title: lifts(games, each, pack) for each in effects}


def sums_of(variant: Variant, measure: Measure) -> dict[str, Sums]:
    """The rows that were seen in enough games to be worth showing."""
    rows = variant.totals.rows(measure)
    if measure.order == "spread":
        games = variant.tally.games
        rows = {name: _out_of(games, sums.games) for name, sums in rows.items()}
    return {name: sums for name, sums in rows.items() if sums.games >= _FEWEST_SHOWN}


def estimate(row: Sums | Lift, unit: Unit, alpha: float) -> Estimate:
    if isinstance(row, Lift):
        return row.estimate(alpha)
    return estimates.share(row, alpha) if unit == "share" else estimates.mean(row, alpha)


def _column(variant: Variant, measure: Measure, rows: Rows, judged: int | None) -> VariantFigures:
    alpha = ALPHA / judged / len(rows) if judged and measure.judged and rows else ALPHA
    pack = variant.plan.configure().pack
    remarks = {
        name: effect.describe(pack, name)
        for effect in variant.plan.plugin.metrics.effects
        if effect.measure is measure
        for name in rows
    }
    figures = {name: estimate(each, measure.unit, alpha) for name, each in rows.items()}
    return VariantFigures(measure, figures, _par(variant, measure), len(variant.plan.bots), remarks)


def _par(variant: Variant, measure: Measure) -> float | None:
    if measure.par == "seat":
        return 1 / len(variant.plan.bots)
    if measure.par == "average" and (rows := sums_of(variant, measure).values()):
        return sum(row.value for row in rows) / sum(row.out_of for row in rows)
    return 0.0 if measure.par == "zero" else None


def _out_of(games: int, hits: int) -> Sums:
    return Sums(games, hits, games, value_squared=hits, out_of_squared=games, product=hits)
