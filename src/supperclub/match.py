"""One game, played from Python."""

import copy
from bisect import bisect_right
from collections.abc import Mapping
from os import PathLike
from random import Random
from typing import Any, Self

from msgspec import Struct

from supperclub.engine.chance import Chance
from supperclub.engine.errors import UserError
from supperclub.engine.events import witnessed
from supperclub.engine.position import Position
from supperclub.engine.prompts import Prompt
from supperclub.games.registry import find_edition


class Match:
    """A game from its deal to its winners. The same seed and moves give the same game."""

    def __init__(
        self,
        game: str,
        players: int = 4,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        pack: str | PathLike[str] | None = None,
    ) -> None:
        edition = find_edition(game)
        self._box = edition.game.open_box(edition.load_pack(pack), options or {}, players)
        self._players = players
        self._chance = Chance(Random(seed))
        self._position, self._events = Position.deal(edition.game, self._box, players, self._chance)

    @property
    def pack(self) -> Any:
        """The cards in play."""
        return self._box.pack

    @property
    def seq(self) -> int:
        """The number of steps so far: the deal, then each move or time-out."""
        return self._position.seq

    @property
    def over(self) -> bool:
        return self._position.over

    @property
    def waiting_on(self) -> list[int]:
        """The seats that are being asked."""
        return self._position.waiting_on

    @property
    def winners(self) -> list[int]:
        """Empty until the end. A shared win has several seats."""
        return self._position.winners

    def view(self, seat: int | None) -> Any:
        """What that seat may know. None is a spectator."""
        self._check_seat(seat)
        return self._position.view(seat)

    def prompt(self, seat: int) -> Prompt | None:
        """What that seat is being asked, or None."""
        return self._position.prompt(seat)

    def events(self, seat: int | None, since: int = 0) -> list[Any]:
        """What that seat saw happen in the steps later than `since`."""
        self._check_seat(seat)
        first = bisect_right(self._events, since, key=lambda event: event.seq)
        return witnessed(self._events[first:], seat)

    def play(self, seat: int, move: Struct | Mapping[str, Any]) -> None:
        """Plays a move, or raises IllegalMove and changes nothing."""
        self._events += self._position.play(seat, move, self._chance)

    def time_out(self, seat: int) -> None:
        """Answers that seat's prompt as a clock that ran out would."""
        self._events += self._position.time_out(seat, self._chance)

    def copy(self) -> Self:
        """An independent match that has the same luck to come."""
        twin = copy.copy(self)
        twin._chance = Chance(copy.copy(self._chance.rng))
        twin._position = self._position.copy()
        twin._events = self._events.copy()
        return twin

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and seat not in range(self._players):
            raise UserError(f"There is no seat {seat!r}: seats are 0 to {self._players - 1}.")
