"""Choosing the fewest changes that should bring cards into line, given what each should do."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

from supperclub.games.base.tuning import Edit

_CELLS_A_TOLERANCE = 8
"""Being out of line by the whole tolerance again is as bad as changing so many cells."""
_CENTRING = 0.45
"""Within the tolerance, nearer is better, but by less than a cell."""
_LOYALTY = 0.5
"""In cells: what a new edit must gain over the one that is being played."""
_STEPS_A_TOLERANCE = 5
_MOST_NODES = 2000


class Option(NamedTuple):
    edit: Edit
    value: float
    doubt: float
    """Added to how far out of line it is. Below zero, it is the benefit of the doubt."""
    is_current: bool

    @property
    def cost(self) -> float:
        loyalty = _LOYALTY if self.edit and self.is_current else 0
        return sum(1 + change.size for change in self.edit) - loyalty


def choose_one(options: Sequence[Option], tolerance: float) -> Edit:
    """For a card that should have a value of zero."""

    def loss(option: Option) -> float:
        off = abs(option.value) / tolerance
        beyond = max(0, off + option.doubt / tolerance - 1)
        return option.cost + _CENTRING * off + _CELLS_A_TOLERANCE * beyond

    return min(options, key=loss).edit


def choose_together(
    options: Mapping[str, Sequence[Option]], tolerance: float, most_cells: int
) -> dict[str, Edit]:
    """For characters, each of which should be near the mean of all, which every choice moves.

    The same loss as `choose_one`'s, as an integer programme. Its variables are whether each option
    is taken, then how far each character is from the mean, then how far beyond the tolerance.
    """
    taken = [(card, each) for card in options for each in _cheapest(options[card], tolerance)]
    count = len(options)
    own = np.array([[card == name for card, _ in taken] for name in options], dtype=np.float64)
    values = np.array([each.value for _, each in taken]) / tolerance
    doubts = np.array([each.doubt for _, each in taken]) / tolerance
    off, one, none = (own - 1 / count) * values, np.eye(count), np.zeros((count, count))
    cells = [len(each.edit) for _, each in taken] + [0] * 2 * count
    whole = np.array([1] * len(taken) + [0] * 2 * count)
    solution = milp(
        [each.cost for _, each in taken] + [_CENTRING] * count + [_CELLS_A_TOLERANCE] * count,
        integrality=whole,
        bounds=Bounds(0, np.where(whole, 1, np.inf)),
        constraints=[
            LinearConstraint(np.hstack([own, none, none]), 1, 1),
            LinearConstraint(np.hstack([off, -one, none]), ub=0),
            LinearConstraint(np.hstack([-off, -one, none]), ub=0),
            LinearConstraint(np.hstack([own * doubts, one, -one]), ub=1),
            LinearConstraint([cells], ub=most_cells),
        ],
        # A limit on time would make the result depend on the machine.
        options={"node_limit": _MOST_NODES, "mip_rel_gap": 0.01},
    )
    chosen = [] if solution.x is None else zip(taken, solution.x, strict=False)
    return {card: option.edit for (card, option), share in chosen if share > 0.5 and option.edit}


def _cheapest(options: Sequence[Option], tolerance: float) -> list[Option]:
    """Of those that do much the same, only one is worth the solver's time."""
    kept: dict[object, Option] = {}
    for option in sorted(options, key=lambda each: each.cost):
        step = round(option.value / tolerance * _STEPS_A_TOLERANCE)
        kept.setdefault((step, option.is_current), option)
    return list(kept.values())
