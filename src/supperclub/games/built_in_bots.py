"""supperclub.make_bot"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec

from supperclub.bots.made_classes import make_class
from supperclub.engine.events import Event
from supperclub.engine.prompts import Prompt, WireMove
from supperclub.games.registry import find_plugin


def make_bot(game: str, level: str) -> type[Any]:
    """The class of a built-in bot: "random", "regular" or "expert". Its moves are dicts."""
    built_in = find_plugin(game).find_bot(str(level))
    return _giving_dicts(built_in, str(game), str(level))


@cache
def _giving_dicts(built_in: Any, game: str, level: str) -> type[Any]:
    def choose(self: object, view: Any, prompt: Prompt, events: Sequence[Event]) -> WireMove:
        move: WireMove = msgspec.to_builtins(built_in.choose(self, view, prompt, events))
        return move

    return make_class(level.title(), built_in, {"choose": choose}, (make_bot, (game, level)))
