"""What the games so far say of edits that have not been played: a Gaussian process.

Its prior is the game's own guess. Each batch of games corrects that guess, most of all for the
same card, and for edits that are like the one that was played.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from supperclub.games.base.tuning import Edit
from supperclub.workshop.report.card_effects import Floats

# Prior standard deviations. These are in shares of the wins:
_CARD = 0.04
"""Of the guess at a card as it was given."""
_CELL = 0.018
"""Of what one changed cell adds to that."""
_STALE = 0.015
"""Of what edits to other cards have since done to it, as when two characters want one dish."""
_BATCH = 0.5
"""Of the level of a batch, where strengths are relative: so wide as to say nothing."""
# And these are as shares of the guess:
_ALL_GUESSES, _ONE_CARDS_GUESSES = 0.15, 0.2


class Point(NamedTuple):
    """One version of one card."""

    card: str
    edit: Edit
    guess: float
    """In shares of the wins."""


class Reading(NamedTuple):
    point: Point
    batch: int
    value: float
    error: float
    is_stale: bool = False


class Model:
    def __init__(self, readings: Sequence[Reading], relative: bool) -> None:
        """If values are `relative`, only the gaps between those of one batch mean anything."""
        self._points = [reading.point for reading in readings]
        batches = np.array([reading.batch for reading in readings])
        noise = np.diag([reading.error**2 + reading.is_stale * _STALE**2 for reading in readings])
        noise += relative * _BATCH**2 * (batches[:, None] == batches)
        self._inverse = np.linalg.inv(_covariance(self._points, self._points) + noise)
        surprises = np.array([reading.value - reading.point.guess for reading in readings])
        self._weights = self._inverse @ surprises

    def predict(
        self, points: Sequence[Point], field: Sequence[Point] = ()
    ) -> tuple[Floats, Floats]:
        """Each point's value and its standard deviation: that of its gap from the mean of `field`,
        if there is one."""
        shared = _covariance(points, self._points)
        values = np.array([point.guess for point in points]) + shared @ self._weights
        prior = np.array([_variance(point) for point in points])
        if field:
            prior += _covariance(field, field).mean() - 2 * _covariance(points, field).mean(axis=1)
            shared = shared - _covariance(field, self._points).mean(axis=0)
        explained = ((shared @ self._inverse) * shared).sum(axis=1)
        return values, np.sqrt((prior - explained).clip(0))


def _variance(point: Point) -> float:
    slope = _ALL_GUESSES**2 + _ONE_CARDS_GUESSES**2
    return slope * point.guess**2 + _CARD**2 + _CELL**2 * len(point.edit)


def _covariance(rows: Sequence[Point], columns: Sequence[Point]) -> Floats:
    guesses = np.outer([row.guess for row in rows], [column.guess for column in columns])
    same = np.array([row.card for row in rows])[:, None] == [column.card for column in columns]
    cells = np.zeros(same.shape)
    for row, column in zip(*same.nonzero(), strict=True):
        cells[row, column] = sum(change in columns[column].edit for change in rows[row].edit)
    own = _CARD**2 + _ONE_CARDS_GUESSES**2 * guesses + _CELL**2 * cells
    covariance: Floats = _ALL_GUESSES**2 * guesses + same * own
    return covariance
