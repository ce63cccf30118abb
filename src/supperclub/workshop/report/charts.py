"""Measurements as SVG. A chart is as wide as a phone, and a larger screen sets two abreast."""

import warnings
from io import StringIO

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from supperclub.games.base.metrics import Unit
from supperclub.workshop.report.formatting import figure
from supperclub.workshop.report.measurements import Measurement, VariantFigures

MOST_ROWS = 60

_INK, _SOFT, _RULE, _FAIR = "#2a1626", "#65505f", "#e9e1d3", "#e6f2e2"
_VARIANT_STYLES = (("#1f5fa8", "o"), ("#8a5a00", "D"))
_FLAGGED = "#bd2418"

# In points, which the page takes as pixels.
_WIDTH, _FIGURES_WIDTH, _LETTER_WIDTH = 330, 46, 6.6
_HEAD, _FOOT, _ROW, _EXTRA_SIDE = 18, 22, 21, 11
_SPREAD_HEIGHT = 170
_LONGEST_NAME = 21


def draw(measurement: Measurement) -> str:
    """Its text is left as text, for the browser to set."""
    style = {
        "svg.fonttype": "none",
        "svg.hashsalt": measurement.measure.title,
        "text.parse_math": False,
        "font.size": 12,
    }
    with matplotlib.style.context(["default", style]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        chart = (
            _spread(measurement) if measurement.measure.order == "spread" else _dots(measurement)
        )
        drawing = StringIO()
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        chart.savefig(drawing, format="svg", transparent=True, metadata=no_metadata)
    svg = drawing.getvalue()
    return svg[svg.index("<svg") :]


def _dots(measurement: Measurement) -> Figure:
    """A row for each name: a dot on its interval, for each variant."""
    names, variants = _extremes(measurement.names), len(measurement.columns)
    labels = [_shortened(name) for name in names]
    left = max(map(len, labels)) * _LETTER_WIDTH + 14
    height = len(names) * (_ROW + _EXTRA_SIDE * (variants - 1))
    chart, axes = _frame(left, _FIGURES_WIDTH, height)
    axes.set_ylim(len(names) - 0.5, -0.5)
    for place, label in enumerate(labels):
        beside = axes.get_yaxis_transform()
        axes.annotate(label, (0, place), (-left, 0), beside, "offset points", c=_INK, va="center")
    for variant, column in enumerate(measurement.columns):
        shift = (variant - (variants - 1) / 2) * 0.4
        places = {name: place + shift for place, name in enumerate(names) if name in column.rows}
        _plot_variant(axes, column, variant, places, small=variants > 1)
    _mark_par(axes, measurement.columns[0])
    axes.xaxis.set_major_locator(MaxNLocator(3, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda value, _: _tick(value, measurement.measure.unit))
    axes.set_yticks([])
    axes.grid(axis="x", color=_RULE)
    return chart


def _plot_variant(
    axes: Axes, column: VariantFigures, variant: int, places: dict[str, float], small: bool
) -> None:
    usual, marker = _VARIANT_STYLES[variant]
    rows, heights = [column.rows[name] for name in places], list(places.values())
    colours = [usual if column.verdict(name) == "clear" else _FLAGGED for name in places]
    lows, highs = [row.low for row in rows], [row.high for row in rows]
    axes.hlines(heights, lows, highs, colors=colours, linewidth=2, alpha=0.55)
    axes.scatter([row.value for row in rows], heights, 26, colours, marker=marker, zorder=3)
    for row, height, colour in zip(rows, heights, colours, strict=True):
        axes.annotate(
            figure(row.value, column.measure.unit),
            (1, height),
            (_FIGURES_WIDTH - 1, 0),
            axes.get_yaxis_transform(),
            "offset points",
            color=colour,
            size=11 if small else 12,
            weight="bold" if colour == _FLAGGED else "normal",
            ha="right",
            va="center",
        )


def _mark_par(axes: Axes, column: VariantFigures) -> None:
    """A line at par, and a wash over what counts as fair."""
    if column.par is not None:
        axes.axvline(column.par, color=_SOFT, linewidth=1, linestyle=(0, (3, 2)))
        word = {"seat": "par", "average": "average"}.get(column.measure.par or "", "")
        above = axes.get_xaxis_transform()
        axes.annotate(
            word, (column.par, 1), (0, 5), above, "offset points", color=_SOFT, size=11, ha="center"
        )
    axes.margins(x=0.08)
    low, high = axes.get_xlim()
    if column.measure.judged:
        floor, ceiling = column.measure.bounds(column.par, column.players)
        axes.axvspan(max(floor, low), min(ceiling, high), color=_FAIR, linewidth=0, zorder=0)
    axes.set_xlim(low, high)


def _spread(measurement: Measurement) -> Figure:
    """A bar for each whole number."""
    chart, axes = _frame(36, 4, _SPREAD_HEIGHT)
    variants = len(measurement.columns)
    width = 0.8 / variants
    for variant, column in enumerate(measurement.columns):
        places = [int(name) + (variant - (variants - 1) / 2) * width for name in column.rows]
        rows = column.rows.values()
        axes.bar(
            places, [row.value for row in rows], width, color=_VARIANT_STYLES[variant][0], alpha=0.7
        )
        axes.vlines(places, [row.low for row in rows], [row.high for row in rows], _INK, lw=1)
    axes.xaxis.set_major_locator(MaxNLocator(10, integer=True, min_n_ticks=1))
    axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda value, _: _tick(value, "share"))
    axes.grid(axis="y", color=_RULE)
    return chart


def _frame(left: float, right: float, height: float) -> tuple[Figure, Axes]:
    tall = _HEAD + height + _FOOT
    chart = Figure((_WIDTH / 72, tall / 72))
    wide = _WIDTH - left - right
    axes = chart.add_axes((left / _WIDTH, _FOOT / tall, wide / _WIDTH, height / tall))
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0, pad=5, labelsize=11, labelcolor=_SOFT)
    axes.set_axisbelow(True)
    return chart, axes


def _extremes(names: list[str]) -> list[str]:
    half = MOST_ROWS // 2
    return names if len(names) <= MOST_ROWS else names[:half] + names[-half:]


def _shortened(name: str) -> str:
    line = " ".join(name.split())
    return line if len(line) <= _LONGEST_NAME else line[: _LONGEST_NAME - 1] + "…"


def _tick(value: float, unit: Unit) -> str:
    if unit == "lift":
        return f"{value * 100:+zg}" if round(value, 9) else "0"
    return {"share": f"{value * 100:zg}%", "dollars": f"${value:zg}", "number": f"{value:zg}"}[unit]
