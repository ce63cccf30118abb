"""What each card does to a seat's chance of winning, from one regression over a batch of games.

A seat's lead over its table is regressed on its character and on the cards that it got. Leads
vary far less by luck than wins do, so each effect is found in points, and then turned into a
chance of winning at the rate that the same games show.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, stats

from supperclub.engine.game import Pack
from supperclub.games.base.metrics import CONTROL, CardEffect
from supperclub.workshop.report.estimates import Estimate
from supperclub.workshop.report.running_totals import Outcome

Floats = NDArray[np.float64]

_FEWEST_GAMES = 8
_GAMES_A_TERM = 3
"""With fewer, a regression fits its noise, and its errors cannot be trusted."""
_FEWEST_PRICED = 6
"""Fewer cards make no line against which to judge one."""


class Lift(NamedTuple):
    """What a card adds to a seat's share of the wins."""

    value: float
    error: float
    games: int

    def estimate(self, alpha: float) -> Estimate:
        reach = float(stats.t.isf(alpha / 2, self.games - 1)) * self.error
        return Estimate(self.value, self.value - reach, self.value + reach, self.games)


def wins_a_point(games: Sequence[Outcome]) -> float:
    """How much one more point of lead adds to a seat's share of the wins."""
    leads, wins = _leads(games), np.array([game.wins for game in games])
    spread = float((leads * leads).sum())
    return float((leads * wins).sum()) / spread if spread else 0.0


def lifts(games: Sequence[Outcome], effect: CardEffect, pack: Pack) -> dict[str, Lift]:
    """A card with a price is measured from what that price usually buys."""
    title = effect.measure.title
    seen = Counter(card for game in games for card in {each[1] for each in game.holdings[title]})
    cards = [card for card, count in seen.items() if count >= _FEWEST_GAMES and card != CONTROL]
    if len(cards) < (_FEWEST_PRICED if effect.prices else 1):
        return {}
    terms = _terms(games, title, cards)
    if len(games) < _GAMES_A_TERM * terms.shape[1]:
        return {}
    points, covariance = _regress(terms, _leads(games))
    points, covariance = points[: len(cards)], covariance[: len(cards), : len(cards)]
    if effect.prices:
        points, covariance = _beyond_price(points, covariance, cards, effect.prices(pack))
    rate, errors = wins_a_point(games), np.sqrt(covariance.diagonal().clip(0))
    return {
        card: Lift(rate * float(value), abs(rate) * float(error), seen[card])
        for card, value, error in zip(cards, points, errors, strict=True)
    }


def _leads(games: Sequence[Outcome]) -> Floats:
    scores = np.array([game.scores for game in games], dtype=np.float64)
    leads: Floats = scores - scores.mean(axis=1, keepdims=True)
    return leads


def _terms(games: Sequence[Outcome], title: str, cards: list[str]) -> sparse.csr_array:
    """A row for each seat of each game. The first columns are `cards`, and the rest controls."""
    columns = {card: place for place, card in enumerate(cards)}
    cells = []
    for number, game in enumerate(games):
        characters = [(seat, name, 1) for seat, name in enumerate(game.characters)]
        for seat, name, amount in [*game.holdings[title], *characters]:
            column = columns.setdefault(name, len(columns))
            cells.append((number * len(game.wins) + seat, column, amount))
    rows, places, amounts = np.array(cells).T
    shape = len(games) * len(games[0].wins), len(columns)
    return sparse.csr_array((amounts.astype(np.float64), (rows, places)), shape=shape)


def _regress(terms: sparse.csr_array, leads: Floats) -> tuple[Floats, Floats]:
    """Least squares within each game, with a covariance that takes the game as the unit of
    chance (Liang and Zeger's sandwich)."""
    games, players = leads.shape
    by_game = sparse.kron(sparse.eye_array(games), np.ones((1, players)), format="csr")
    totals = by_game @ terms
    gram = (terms.T @ terms - totals.T @ totals / players).toarray()
    inverse = np.linalg.pinv(gram, rcond=1e-10, hermitian=True)
    points = inverse @ (terms.T @ leads.ravel())
    misses = leads - (terms @ points).reshape(games, players)
    misses -= misses.mean(axis=1, keepdims=True)
    pulls = by_game @ sparse.diags_array(misses.ravel()) @ terms
    free = games * (players - 1)
    widening = free / (free - terms.shape[1])
    return points, widening * inverse @ (pulls.T @ pulls).toarray() @ inverse


def _beyond_price(
    points: Floats, covariance: Floats, cards: list[str], prices: Mapping[str, int]
) -> tuple[Floats, Floats]:
    """From Theil and Sen's line, which the cards that are out of line cannot drag along."""
    price = np.array([prices[card] for card in cards], dtype=np.float64)
    slope = stats.theilslopes(points, price)[0] if np.ptp(price) else 0.0
    beyond = points - slope * price
    # The line has luck of its own, taken to be that of a least-squares one.
    line = np.column_stack([np.ones_like(price), price])
    off_line = np.eye(len(cards)) - line @ np.linalg.pinv(line)
    return beyond - np.median(beyond), off_line @ covariance @ off_line
