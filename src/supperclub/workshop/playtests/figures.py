"""Figures from a few games or from many. Each has a 95% interval, with the game as the unit of
chance, and none assumes that there are enough games for a bell curve."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import comb
from statistics import fmean, median

from msgspec import Struct

from supperclub.workshop.playtests.outcomes import GameOutcome
from supperclub.workshop.simulation.intervals import wilson
from supperclub.workshop.simulation.tally import Wins

LOWEST_RATING, HIGHEST_RATING = 1, 5
_TAILS = 40
"""Each tail of a 95% interval is one part in this many."""


class Figure(Struct, frozen=True):
    value: float
    low: float | None
    high: float | None
    """Both are null when the games are too few for any interval."""
    games: int


Rows = dict[str, Figure]


class Split(Struct, frozen=True):
    """The same rows, for people's seats and for bots'."""

    people: Rows
    bots: Rows


class Uptaken(Struct, frozen=True):
    """For each card, the share of the games that offered it in which it was taken."""

    people: Rows
    anyone: Rows


class Figures(Struct, frozen=True):
    """Part of a stored format: give a new field a default."""

    games: int
    rounds: Figure
    margin: Figure
    """The winner's lead. This and `rounds` are medians."""
    by_seat: Split
    """The win rate of any one seat where people met bots, in a row with no name."""
    by_character: Split
    by_place: Split
    """By place in the turn order, from "0"."""
    uptakes: dict[str, Uptaken]


def figures_of(games: Sequence[GameOutcome]) -> Figures:
    """The games have one number of players."""
    mixed = [game for game in games if len(set(game.bots)) > 1]
    return Figures(
        games=len(games),
        rounds=median_of([game.summary.rounds for game in games]),
        margin=median_of([_margin(game) for game in games]),
        by_seat=_win_rates(mixed, lambda game: [""] * len(game.bots)),
        by_character=_win_rates(games, lambda game: game.summary.characters),
        by_place=_win_rates(games, _places),
        uptakes={cards: _uptaken(games, cards) for cards in games[0].takers},
    )


def median_of(values: Sequence[float]) -> Figure:
    """The interval runs between two of the values, by the sign test. It takes six to make one."""
    ordered, count = sorted(values), len(values)
    rank, ways = 0, 1
    while ways * _TAILS <= 2**count:
        rank += 1
        ways += comb(count, rank)
    if not rank:
        return Figure(median(ordered), None, None, count)
    return Figure(median(ordered), ordered[rank - 1], ordered[-rank], count)


def mean_rating(games: Sequence[Sequence[int]]) -> Figure:
    """Each game counts once, as friends at one table tend to agree. The interval is Wilson's, which
    errs on the wide side for anything that has a floor and a ceiling."""
    span = HIGHEST_RATING - LOWEST_RATING
    total = sum((fmean(ratings) - LOWEST_RATING) / span for ratings in games)
    shares = total / len(games), *wilson(total, len(games))
    value, low, high = (LOWEST_RATING + span * share for share in shares)
    return Figure(value, low, high, len(games))


def _margin(game: GameOutcome) -> int:
    best, second, *_ = sorted(game.summary.scores, reverse=True)
    return best - second


def _places(game: GameOutcome) -> list[str]:
    players = len(game.bots)
    return [str((seat - game.summary.first) % players) for seat in range(players)]


def _win_rates(games: Sequence[GameOutcome], name: Callable[[GameOutcome], list[str]]) -> Split:
    wins = Wins()
    for game in games:
        if names := name(game):
            marked = [f"{bot:d}{each}" for bot, each in zip(game.bots, names, strict=True)]
            wins.count(marked, game.winners)
    split = Split({}, {})
    for marked_name, rate in wins.rates().items():
        rows = split.bots if int(marked_name[0]) else split.people
        rows[marked_name[1:]] = Figure(rate.win_rate, rate.low, rate.high, rate.games)
    return split


def _uptaken(games: Sequence[GameOutcome], cards: str) -> Uptaken:
    people: defaultdict[str, list[bool]] = defaultdict(list)
    anyone: defaultdict[str, list[bool]] = defaultdict(list)
    for game in games:
        for card, seats in game.takers.get(cards, {}).items():
            anyone[card].append(bool(seats))
            if not all(game.bots):
                people[card].append(any(not game.bots[seat] for seat in seats))
    return Uptaken(_shares(people), _shares(anyone))


def _shares(trials: dict[str, list[bool]]) -> Rows:
    return {
        card: Figure(fmean(taken), *wilson(sum(taken), len(taken)), len(taken))
        for card, taken in sorted(trials.items())
    }
