"""A playtest as one CSV file, with a row for each seat of each finished game."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import msgspec

from supperclub.packs.csv_files import write_rows
from supperclub.packs.export_tables import Value
from supperclub.storage.playtest_store import StoredPlaytest
from supperclub.workshop.playtests.feedback import Feedback
from supperclub.workshop.playtests.results import CollectedGame, game_result

COLUMNS = (
    *("game", "version", "version name", "ended (UTC)", "minutes", "minutes with breaks"),
    *("rounds", "players", "changed options", "seat", "played by", "moves", "moves by a bot"),
    *("character", "score", "won", "holdings", "rating", "favourite", "worst", "comment"),
)

# Where the comma is the decimal mark, a spreadsheet starts a new cell at every semicolon.
_BEFORE_A_FORMULA = re.compile(r';(?=[\s"]*[=+\-@])')


def spreadsheet_of(playtest: StoredPlaytest, games: Sequence[CollectedGame]) -> bytes:
    rows = (row for game in games for row in _rows(game, playtest.version(game.version).name))
    return write_rows(COLUMNS, (map(_kept_whole, row) for row in rows))


def _rows(game: CollectedGame, version_name: str) -> Iterator[list[Value]]:
    digest, result = game.digest, game_result(game)
    ended = datetime.fromtimestamp(game.ended_at, UTC).strftime("%Y-%m-%d %H:%M")
    options = msgspec.json.encode(digest.options).decode() if digest.options else ""
    shared: list[Value] = [game.number, game.version, version_name, ended]
    shared += [f"{digest.minutes:.1f}", f"{digest.minutes_with_breaks:.1f}"]
    shared += [result.rounds, len(result.seats), options]
    for number, seat in enumerate(result.seats):
        said = seat.feedback or Feedback()
        yield [
            *(*shared, number, "bot" if seat.bot else "person"),
            *(digest.moves[number], digest.bot_moves[number]),
            *(seat.character or "", seat.score, int(seat.won), " | ".join(seat.holdings)),
            *(said.rating or "", said.favourite or "", said.worst or "", said.comment),
        ]


def _kept_whole(value: Value) -> Value:
    return _BEFORE_A_FORMULA.sub(";'", value) if isinstance(value, str) else value
