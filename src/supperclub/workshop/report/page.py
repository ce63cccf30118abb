"""The report as one HTML page, with no script and no outside request."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from jinja2 import Environment, PackageLoader, StrictUndefined

from supperclub.workshop.report import charts, comparison, findings, formatting
from supperclub.workshop.report.experiment import Variant
from supperclub.workshop.report.findings import Fix
from supperclub.workshop.report.measurements import Measurement, measure_variants
from supperclub.workshop.report.worker_messages import PAGE_POLICY
from supperclub.workshop.simulation.plan import Plan

_TEMPLATES = Environment(
    loader=PackageLoader("supperclub.workshop.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals.update(
    draw=charts.draw,
    most_rows=charts.MOST_ROWS,
    figure=formatting.figure,
    interval=formatting.interval,
    fill=formatting.fill,
    variant_names=formatting.VARIANT_NAMES,
    policy=PAGE_POLICY,
)


def write_page(variants: Sequence[Variant], fixes: Mapping[str, Fix] | None = None) -> str:
    """`fixes` are by headline, once they have been tried."""
    plan, measurements = variants[0].plan, measure_variants(variants)
    compared = len(variants) > 1
    return _TEMPLATES.get_template("page.html").render(
        title=plan.plugin.game.title,
        points=plan.plugin.metrics.points,
        plan=plan,
        bots=Counter(named.name for named in plan.named_bots()),
        set_ups=[comparison.set_up(variant) for variant in variants],
        compared=compared,
        changes=comparison.card_changes(*variants) if compared else [],
        gaps=comparison.gaps(*variants) if compared else [],
        findings=findings.find(measurements),
        fixes=fixes,
        worth_trying=partial(_worth_trying, plan),
        all_clear=findings.all_clear(measurements),
        measurements=measurements,
        sections=_by_section(measurements),
    )


def _worth_trying(plan: Plan, name: str) -> list[str]:
    return [comparison.house_rule(plan, *rule) for rule in comparison.house_rules_for(plan, name)]


def _by_section(measurements: Sequence[Measurement]) -> dict[str, list[Measurement]]:
    sections = defaultdict(list)
    for measurement in measurements:
        sections[measurement.measure.section].append(measurement)
    return sections
