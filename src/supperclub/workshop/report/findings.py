"""What the figures come to, in plain sentences."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import Literal, get_args

from msgspec import Struct, structs

from supperclub.games.base.metrics import Limit
from supperclub.games.base.narration import listed
from supperclub.workshop.report.formatting import figure, fill
from supperclub.workshop.report.measurements import FEWEST_GAMES, Measurement, VariantFigures
from supperclub.workshop.report.standard_measures import CHARACTERS

_MOST_NAMED = 5
_MOST_APART = 6
"""Of one measure's rows past one limit, no more get a finding each."""
_LEAST_MIDDLE = 0.01

Level = Literal["unbalanced", "leaning", "look"]
_LEVELS = get_args(Level)


class Finding(Struct, frozen=True):
    level: Level
    headline: str
    details: dict[int, str]
    """For each variant of which it is true."""
    measurement: Measurement
    name: str
    """Of the row that it is about."""
    strength: float


class Fix(Struct, frozen=True):
    """What was tried against a finding."""

    confirmed: bool
    change: str
    """The smallest that worked, or else the best that did not. There may be none."""
    outcome: str


def find(measurements: Sequence[Measurement]) -> list[Finding]:
    """Strongest first: by level, then by how far the interval is beyond its limit."""
    findings = [
        finding
        for measurement in measurements
        for variant in range(len(measurement.columns))
        for finding in _findings(measurement, variant)
    ]
    findings.sort(key=lambda each: (_LEVELS.index(each.level), -each.strength))
    by_headline: dict[str, Finding] = {}
    for finding in findings:
        by_headline.setdefault(finding.headline, finding).details.update(finding.details)
    return _one_for_each_card(list(by_headline.values()))


def _one_for_each_card(findings: list[Finding]) -> list[Finding]:
    """Several measures may show the same card's fault. The strongest finding tells of them all."""
    kept: dict[object, Finding] = {}
    for finding in findings:
        unfair = finding.measurement.measure.unfair
        about = (finding.name, *sorted(finding.details)) if unfair else finding.headline
        first = kept.setdefault(about, finding)
        if first is not finding:
            for variant, detail in finding.details.items():
                first.details[variant] += f" {finding.headline}. {detail}"
    return list(kept.values())


def all_clear(measurements: Sequence[Measurement]) -> list[str]:
    """What was looked for and not found, with how much could still be hiding."""
    return [
        measurement.measure.all_clear + _blind_spot(measurement)
        for measurement in measurements
        if measurement.measure.all_clear and all(map(_is_clear, measurement.columns))
    ]


def _findings(measurement: Measurement, variant: int) -> Iterator[Finding]:
    """For each limit that is passed. A finding is about the worst row, and may name others."""
    measure, column = measurement.measure, _against_the_middle(measurement.columns[variant])
    flagged = sorted(_flagged(column), key=column.excess, reverse=True)
    for limit in measure.ceiling, measure.floor:
        names = [name for name in flagged if column.limit_passed(name) is limit]
        apart = min(len(names), _MOST_APART if measure.row_by_row else 1) - 1
        if limit and names:
            for group in [*([name] for name in names[:apart]), names[apart:]]:
                yield _finding(measurement, variant, column, limit, group)


def _flagged(column: VariantFigures) -> list[str]:
    return [name for name in column.rows if column.verdict(name) != "clear"]


def _against_the_middle(column: VariantFigures) -> VariantFigures:
    """One strong character pushes all the rest below par. So once any is off par, each is judged
    against the middle one of those that are not far out, and only the cause is named."""
    if column.measure is not CHARACTERS or not _flagged(column):
        return column
    roughly = _with_middle_of(column, [*column.rows])
    usual = [name for name in column.rows if roughly.verdict(name) != "past"]
    again = _with_middle_of(column, usual) if len(usual) >= len(column.rows) / 2 else roughly
    # The middle has luck of its own, so a mere lean counts only if it is one from par too.
    rows = {
        name: column.rows[name]
        for name in _flagged(again)
        if again.verdict(name) == "past" or again.limit_passed(name) is column.limit_passed(name)
    }
    return structs.replace(again, rows=rows) if rows else column


def _with_middle_of(column: VariantFigures, names: list[str]) -> VariantFigures:
    middle = median(column.rows[name].value for name in names)
    return structs.replace(column, par=max(middle, _LEAST_MIDDLE))


def _finding(
    measurement: Measurement, variant: int, judged: VariantFigures, limit: Limit, names: list[str]
) -> Finding:
    column = measurement.columns[variant]
    worst, *others = names
    level: Level = "unbalanced" if measurement.measure.unfair else "look"
    headline = fill(limit.headline, column, worst)
    sentences = [column.remarks.get(worst, ""), fill(limit.detail, column, worst)]
    if judged.par and judged is not column:
        sentences.append(f"A middling character wins about {judged.par:.0%}.")
    if judged.verdict(worst) == "leaning":
        level, headline = "leaning", fill(limit.doubt, column, worst)
        sentences.append("The gap is more than luck, but only more games can show that it matters.")
    others = [name for name in others if judged.verdict(name) == judged.verdict(worst)]
    detail = " ".join(filter(None, sentences)) + _likewise(column, others)
    strength = judged.excess(worst) / (column.par or abs(limit.at))
    return Finding(level, headline, {variant: detail}, measurement, worst, strength)


def _likewise(column: VariantFigures, names: list[str]) -> str:
    if not names:
        return ""
    unit = column.measure.unit
    named = [f"{name} ({figure(column.rows[name].value, unit)})" for name in names[:_MOST_NAMED]]
    if len(names) > _MOST_NAMED:
        named.append(f"{len(names) - _MOST_NAMED} more")
    return f" The same goes for {listed(named)}."


def _is_clear(column: VariantFigures) -> bool:
    judged = any(row.games >= FEWEST_GAMES for row in column.rows.values())
    return judged and all(column.verdict(name) == "clear" for name in column.rows)


def _blind_spot(measurement: Measurement) -> str:
    if not measurement.measure.unfair:
        return ""
    rows = [row for column in measurement.columns for row in column.rows.values()]
    low, high = min(row.low for row in rows), max(row.high for row in rows)
    if measurement.measure.unit == "lift":
        return f" None moves a win rate by over {max(-low, high) * 100:.0f} percentage points."
    return f" All win between {low:.0%} and {high:.0%}, allowing for luck."
