"""What a seat knows, and the worlds that agree with it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol

from supperclub.engine.events import Event


class Memory(Protocol):
    """Made as `Memory(pack, seat)`. It never meets the true state."""

    def learn(self, events: Sequence[Event]) -> None:
        """Takes in the seat's next events. The first of a game tells the table's options."""

    def imagine(self, view: Any, rng: Random) -> Any:
        """A whole state that would give the seat this view, with all else dealt at random."""


MakeMemory = Callable[[Any, int], Memory]
