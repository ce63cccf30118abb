"""What a designer asks of a search. A server reads this, so it loads no statistics."""

from typing import Any

from msgspec import Struct

from supperclub.engine.errors import BadSetup
from supperclub.engine.game import Pack
from supperclub.games.registry import find_plugin

MOST_CELLS = 12
FEWEST_GAMES, MOST_GAMES = 100, 10_000


class BalanceRequest(Struct, frozen=True, kw_only=True):
    game: str
    players: int = 4
    options: dict[str, Any] = {}
    locks: list[str] = []
    cells: int = MOST_CELLS
    games: int | None = None
    """For a confirmation. By default, enough to place each character."""
    seed: int | None = None

    def check(self, pack: Pack) -> None:
        find_plugin(self.game).game.configure(pack, self.options, self.players)
        if type(self.cells) is not int or self.cells < 1:
            raise BadSetup(f"The number of cells must be 1 or more, not {self.cells!r}.")
        if self.games is not None and (
            type(self.games) is not int or not FEWEST_GAMES <= self.games <= MOST_GAMES
        ):
            raise BadSetup(
                f"A confirmation takes {FEWEST_GAMES} to {MOST_GAMES:,} games, not {self.games!r}."
            )
