"""What differs between two variants: in how they are set up, and in how they play."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from supperclub.engine.options import describe_options
from supperclub.games.base.metrics import Measure
from supperclub.workshop.report.estimates import difference
from supperclub.workshop.report.experiment import Variant
from supperclub.workshop.report.formatting import figure
from supperclub.workshop.report.measurements import ALPHA, FEWEST_GAMES, estimate, sums_of
from supperclub.workshop.report.standard_measures import measures_of
from supperclub.workshop.simulation.plan import Plan

_SMALLEST_SHARE = 0.02
_SMALLEST_PART = 0.05
"""To matter, a gap must surely be two points of a share, or a twentieth of any other figure."""

Table = dict[str, dict[str, Any]]


class Difference(Struct, frozen=True):
    what: str
    first: str
    second: str


def gaps(first: Variant, second: Variant) -> list[Difference]:
    """The figures that differ by more than luck, allowing for how many there are. Those of
    fairness come first, and then the largest."""
    measures = [each for each in measures_of(first.plan.plugin.metrics) if each.order != "spread"]
    found = [
        (not measure.unfair, -size, row)
        for measure in measures
        for size, row in _gaps_in(measure, first, second, ALPHA / len(measures))
    ]
    return [row for *_, row in sorted(found, key=lambda each: each[:2])]


def _gaps_in(
    measure: Measure, first: Variant, second: Variant, alpha: float
) -> Iterator[tuple[float, Difference]]:
    ours, theirs, unit = sums_of(first, measure), sums_of(second, measure), measure.unit
    shared = [name for name in ours if name in theirs]
    for name in shared:
        one, other = (estimate(rows[name], unit, alpha / len(shared)) for rows in (ours, theirs))
        gap = difference(one, other)
        sure = max(gap.low, -gap.high)
        scale = 1 if unit == "share" else max(abs(one.value), abs(other.value))
        smallest = _SMALLEST_SHARE if unit == "share" else _SMALLEST_PART * scale
        if gap.games >= FEWEST_GAMES and sure > smallest:
            what = f"{measure.title}: {name}" if name else measure.title
            yield sure / scale, Difference(what, figure(one.value, unit), figure(other.value, unit))


def set_up(variant: Variant) -> str:
    """Its cards, and the options that are not the game's own."""
    plugin, config = variant.plan.plugin, variant.plan.configure()
    cards = "The built-in cards" if config.pack == plugin.built_in_pack else "Your cards"
    changed = [
        f"{option.label}: {_plain(value)}"
        for option in describe_options(plugin.game.options_type)
        if (value := getattr(config.options, option.name)) != option.default
    ]
    return " · ".join([cards, *changed])


def house_rules_for(plan: Plan, name: str) -> list[tuple[str, Any]]:
    """Those that the game says bear on a row of that name, unless they are set so already."""
    options = plan.configure().options
    suggested = plan.plugin.tuning.house_rules.get(name, ())
    return [(option, value) for option, value in suggested if getattr(options, option) != value]


def house_rule(plan: Plan, name: str, value: object) -> str:
    """As in "“Caught diving” (dive_caught) from 2 to 3"."""
    (option,) = [
        each for each in describe_options(plan.plugin.game.options_type) if each.name == name
    ]
    now = getattr(plan.configure().options, name)
    return f"“{option.label}” ({name}) from {_plain(now)} to {_plain(value)}"


def card_changes(first: Variant, second: Variant) -> list[Difference]:
    ours, theirs = _cards(first), _cards(second)
    return [
        change
        for name in {**ours, **theirs}
        for change in _changes_to(name, ours.get(name), theirs.get(name))
    ]


def _changes_to(
    name: str, one: dict[str, Any] | None, other: dict[str, Any] | None
) -> list[Difference]:
    if one is None or other is None:
        return [Difference(name, *("in the pack" if card else "left out" for card in (one, other)))]
    return [
        Difference(f"{name}: {field.replace('_', ' ')}", _plain(value), _plain(other[field]))
        for field, value in one.items()
        if value != other[field]
    ]


def _cards(variant: Variant) -> Table:
    """Every card by its name or, if it has none, by its table and its first column."""
    tables: dict[str, Any] = msgspec.json.decode(variant.plan.pack_json)
    return {
        card.get("name") or f"{table.capitalize()} {next(iter(card.values()))}": card
        for table, cards in tables.items()
        if isinstance(cards, list)
        for card in cards
    }


def _plain(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case None | "" | []:
            return "none"
        case [*items]:
            return ", ".join(map(str, items))
    return str(value)
