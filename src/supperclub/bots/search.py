"""Choosing a move by trying each one out in imagined worlds. Knows no game."""

from collections.abc import Callable, Sequence
from math import ceil, log2
from typing import TypeVar

MoveT = TypeVar("MoveT")
WorldT = TypeVar("WorldT")

Trial = tuple[float, int]
"""How well a move turned out in one world, and the work that it took to find out."""


def best_by_trial(
    moves: Sequence[MoveT],
    imagine: Callable[[], WorldT],
    try_out: Callable[[WorldT, MoveT], Trial],
    budget: int,
    doubt: float = 0.0,
) -> MoveT:
    """Sequential halving: the budget is spent in stages, and each drops the worse half.

    Every move meets the same worlds, so luck largely cancels; `try_out` must leave its world as
    it was. The first move is the one that would be played with no search. It starts `doubt`
    ahead in the sum of results, so that a few lucky trials do not unseat it.
    """
    totals = [doubt] + [0.0] * (len(moves) - 1)
    left = list(range(len(moves)))
    stages, spent = ceil(log2(len(moves))), 0
    for stage in range(1, stages + 1):
        while spent < budget * stage / stages:
            world = imagine()
            for place in left:
                result, work = try_out(world, moves[place])
                totals[place] += result
                spent += max(work, 1)
        left = sorted(left, key=lambda place: -totals[place])[: ceil(len(left) / 2)]
    return moves[left[0]]
