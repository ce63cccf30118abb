"""All that a playtest tells its designer."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct

from supperclub.games.base.playtesting import Playtesting, Uptake
from supperclub.storage.playtest_store import StoredPlaytest, StoredVersion
from supperclub.workshop.playtests.anonymised_games import GameDigest
from supperclub.workshop.playtests.feedback import Feedback
from supperclub.workshop.playtests.figures import (
    Figure,
    Figures,
    figures_of,
    mean_rating,
    median_of,
)


class CollectedGame(Struct, frozen=True):
    number: int
    version: int
    ended_at: float
    digest: GameDigest
    feedback: dict[int, Feedback]


class SeatResult(Struct, frozen=True):
    bot: bool
    """A bot made most of its moves."""
    character: str | None
    score: int
    won: bool
    holdings: list[str]
    feedback: Feedback | None


class GameResult(Struct, frozen=True):
    number: int
    """From 1, in the order that the playtest's games ended."""
    ended_at: float
    minutes: float
    rounds: int
    options: dict[str, Any]
    """Those that the host changed."""
    seats: list[SeatResult]


class SetupResult(Struct, frozen=True):
    """The games of a version that had the same number of players and the same rules."""

    id: str
    players: int
    options: dict[str, Any]
    minutes: Figure
    figures: Figures


class UntakenCard(Struct, frozen=True):
    card: str
    offered: int
    by_bots: int
    """Both count games."""


class UptakeResult(Struct, frozen=True):
    cards: str
    taken: str
    offered: str
    never: list[UntakenCard]
    """Those that were offered, and that no person ever took."""


class VersionSummary(Struct, frozen=True):
    number: int
    name: str
    pack: str
    added_at: float
    games: int
    minutes: Figure | None
    rating: Figure | None
    ratings: int


class PlaytestResults(Struct, frozen=True):
    game: str
    name: str
    current: int
    expires_at: float
    versions: list[VersionSummary]
    version: int
    """The one that the rest is about."""
    games: list[GameResult]
    favourites: dict[str, int]
    worsts: dict[str, int]
    uptakes: list[UptakeResult]
    setups: list[SetupResult]
    """The most played first."""


def results_of(
    playtest: StoredPlaytest, version: int, games: Sequence[CollectedGame], rules: Playtesting
) -> PlaytestResults:
    own = [game for game in games if game.version == version]
    said = [each for game in own for each in game.feedback.values()]
    setups = sorted(by_setup(own, rules).items(), key=lambda each: -len(each[1]))
    return PlaytestResults(
        game=playtest.game,
        name=playtest.name,
        current=playtest.current,
        expires_at=playtest.expires_at,
        versions=[_summarised(each, games) for each in playtest.versions],
        version=version,
        games=[game_result(game) for game in own],
        favourites=_votes(each.favourite for each in said),
        worsts=_votes(each.worst for each in said),
        uptakes=[_uptake_result(uptake, own) for uptake in rules.uptakes],
        setups=[_setup_result(setup, alike, rules) for setup, alike in setups],
    )


def by_setup(games: Sequence[CollectedGame], rules: Playtesting) -> dict[str, list[CollectedGame]]:
    setups = defaultdict(list)
    for game in games:
        what = game.version, len(game.digest.moves), rule_changes(game, rules)
        setups[sha256(msgspec.json.encode(what, order="sorted")).hexdigest()[:16]].append(game)
    return dict(setups)


def rule_changes(game: CollectedGame, rules: Playtesting) -> dict[str, Any]:
    changed = game.digest.options.items()
    return {name: value for name, value in changed if name not in rules.incidental_options}


def game_result(game: CollectedGame) -> GameResult:
    digest, outcome, summary = game.digest, game.digest.outcome, game.digest.outcome.summary
    seats = [
        SeatResult(
            bot=bot,
            character=summary.characters[seat] if summary.characters else None,
            score=summary.scores[seat],
            won=seat in outcome.winners,
            holdings=digest.holdings[seat],
            feedback=game.feedback.get(seat),
        )
        for seat, bot in enumerate(outcome.bots)
    ]
    return GameResult(
        game.number, game.ended_at, digest.minutes, summary.rounds, digest.options, seats
    )


def _summarised(version: StoredVersion, games: Sequence[CollectedGame]) -> VersionSummary:
    own = [game for game in games if game.version == version.number]
    by_game = ([each.rating for each in game.feedback.values() if each.rating] for game in own)
    rated = [ratings for ratings in by_game if ratings]
    return VersionSummary(
        **msgspec.structs.asdict(version),
        games=len(own),
        minutes=_minutes(own) if own else None,
        rating=mean_rating(rated) if rated else None,
        ratings=sum(map(len, rated)),
    )


def _setup_result(setup: str, games: Sequence[CollectedGame], rules: Playtesting) -> SetupResult:
    players, options = len(games[0].digest.moves), rule_changes(games[0], rules)
    figures = figures_of([game.digest.outcome for game in games])
    return SetupResult(setup, players, options, _minutes(games), figures)


def _minutes(games: Sequence[CollectedGame]) -> Figure:
    return median_of([game.digest.minutes for game in games])


def _votes(cards: Iterable[str | None]) -> dict[str, int]:
    return dict(Counter(filter(None, cards)).most_common())


def _uptake_result(uptake: Uptake, games: Sequence[CollectedGame]) -> UptakeResult:
    offered, by_bots, by_people = Counter[str](), Counter[str](), set[str]()
    for outcome in (game.digest.outcome for game in games):
        for card, seats in outcome.takers.get(uptake.cards, {}).items():
            offered[card] += 1
            by_bots[card] += bool(seats)
            if not all(outcome.bots[seat] for seat in seats):
                by_people.add(card)
    never = [UntakenCard(card, offered[card], by_bots[card]) for card in offered.keys() - by_people]
    never.sort(key=lambda each: (each.by_bots - each.offered, each.by_bots, each.card))
    return UptakeResult(uptake.cards, uptake.taken, uptake.offered, never)
