"""A bot is a player like any other: it gets its own seat's view, prompt and events."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Protocol

from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Prompt, WireMove


class Bot(Protocol):
    """Made as `Bot(pack, seat, rng)`."""

    def choose(self, view: Any, prompt: Prompt, events: Sequence[Event]) -> Move | WireMove:
        """Answers the prompt. `events` are the seat's own since the last call."""


class Adviser(Bot, Protocol):
    """A bot that can give a person a hint."""

    def explain(self, view: Any, move: Any) -> str:
        """What the move that it has just chosen is, and why, said to the player."""


MakeBot = Callable[[Any, int, Random], Bot]
MakeAdviser = Callable[[Any, int, Random], Adviser]
