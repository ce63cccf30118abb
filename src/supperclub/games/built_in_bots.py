"""supperclub.make_bot"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

import msgspec

from supperclub.bots.made_classes import make_class
from supperclub.engine.errors import BadSetup
from supperclub.engine.events import Event
from supperclub.engine.game import Pack
from supperclub.engine.prompts import Prompt, WireMove
from supperclub.games.registry import find_plugin, plugin_of


def make_bot(game: str, level: str) -> type[Any]:
    """The class of a built-in bot: "random", "regular" or "expert". Its moves are dicts."""
    built_in = find_plugin(game).find_bot(str(level))
    return _giving_dicts(built_in, str(game), str(level))


@cache
def _giving_dicts(built_in: Any, game: str, level: str) -> type[Any]:
    def sit_down(self: object, pack: Pack, seat: int, rng: Random) -> None:
        if (plugin := plugin_of(pack)) is not find_plugin(game):
            raise BadSetup(f"This bot was made for {game}, and cannot play {plugin.game.title}.")
        built_in.__init__(self, pack, seat, rng)

    def choose(self: object, view: Any, prompt: Prompt, events: Sequence[Event]) -> WireMove:
        move: WireMove = msgspec.to_builtins(built_in.choose(self, view, prompt, events))
        return move

    members = {"__init__": sit_down, "choose": choose}
    return make_class(level.title(), built_in, members, (make_bot, (game, level)))
