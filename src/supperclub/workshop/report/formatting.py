"""Figures as a reader sees them."""

from supperclub.games.base.metrics import Unit
from supperclub.workshop.report.estimates import Estimate
from supperclub.workshop.report.measurements import VariantFigures

VARIANT_NAMES = "AB"


def figure(value: float, unit: Unit) -> str:
    match unit:
        case "share":
            return f"{value:.1%}"
        case "dollars":
            return f"${value:z.2f}"
        case "lift":
            return f"{value * 100:+z.1f}"
        case "number":
            return f"{value:z.2f}"


def interval(row: Estimate, unit: Unit) -> str:
    return f"{figure(row.low, unit)} to {figure(row.high, unit)}"


def fill(words: str, column: VariantFigures, name: str) -> str:
    """A measure's sentence, about one of its rows."""
    row, unit = column.rows[name], column.measure.unit
    return words.format(
        name=name,
        value=figure(row.value, unit),
        interval=f"({interval(row, unit)})",
        par="" if column.par is None else figure(column.par, unit).replace(".0%", "%"),
    )
