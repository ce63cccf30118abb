"""Choosing among moves by trying them in the same worlds, until one is left. Knows no game."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import TypeVar

MoveT = TypeVar("MoveT")
Stage = tuple[list[list[float]], int]
"""Each move's results in a few new worlds, and the work that it took to find them."""

_STANDARD_ERRORS = 2.0
_SURPRISE = 0.04
"""A difference that is allowed for as if one world had shown it, since a few can miss a Stop!."""
_NEGLIGIBLE = 0.001


def best_by_elimination(
    moves: Sequence[MoveT], try_out: Callable[[list[MoveT]], Stage], budget: int
) -> MoveT:
    """A move drops out once it is unlikely to beat the leader by enough to matter, so an easy
    choice uses little of the budget. A tie goes to the earlier move."""
    left: dict[int, list[float]] = {place: [] for place in range(len(moves))}
    leader = spent = 0
    while len(left) > 1 and spent < budget:
        stage, work = try_out([moves[place] for place in left])
        spent += work
        for place, results in zip(left, stage, strict=True):
            left[place] += results
        leader = max(left, key=lambda place: sum(left[place]))
        left = {
            place: results
            for place, results in left.items()
            if place == leader or _may_beat(results, left[leader])
        }
    return moves[leader]


def _may_beat(results: list[float], leaders: list[float]) -> bool:
    gaps = [own - other for own, other in zip(results, leaders, strict=True)]
    mean = sum(gaps) / len(gaps)
    error = sqrt(sum([(gap - mean) ** 2 for gap in gaps]) + _SURPRISE**2) / len(gaps)
    return mean + _STANDARD_ERRORS * error > _NEGLIGIBLE
