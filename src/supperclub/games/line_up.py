"""Which bots play a run of games, and where each sits."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from supperclub.bots.loader import load_bot
from supperclub.bots.protocol import MakeBot
from supperclub.engine.errors import BadSetup
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.base.seated_bots import NamedBot

SEED_STRIDE = 10**9
"""The gap between one game's seed and the next. Runs with nearby seeds thus share no game."""

BotSpec = str | MakeBot
"""A built-in bot's name, "my_module:MyBot", or a class."""

PlayerT = TypeVar("PlayerT")


def specs_of(bots: Sequence[BotSpec]) -> tuple[BotSpec, ...]:
    """From a list, or from names with commas between."""
    if isinstance(bots, str):
        return tuple(name.strip() for name in bots.split(","))
    if not isinstance(bots, Iterable):
        raise BadSetup(f"Give a list with a bot for each seat, not {bots!r}.")
    return tuple(bots)


def name_bot(plugin: GamePlugin, bot: BotSpec, folder: Path) -> NamedBot:
    if isinstance(bot, type):
        return NamedBot(bot.__name__, bot)
    if not isinstance(bot, str):
        raise BadSetup(f"A bot is given as its name or its class, not as {bot!r}.")
    if ":" in bot or "." in bot:
        return NamedBot(bot, load_bot(bot, folder))
    return NamedBot(bot, plugin.find_bot(bot), built_in=True)


def seated(line_up: Sequence[PlayerT], seed: int) -> list[PlayerT]:
    """By seat. All move one seat on from each game of a run to the next."""
    players, turn = len(line_up), seed // SEED_STRIDE
    return [line_up[(seat - turn) % players] for seat in range(players)]
