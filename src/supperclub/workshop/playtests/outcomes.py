"""What is counted of one finished game, whether people or the simulator played it."""

from typing import Self

from msgspec import Struct

from supperclub.engine.events import Events
from supperclub.engine.game import Pack
from supperclub.games.base.playtesting import Takers
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.base.summary import Summary
from supperclub.games.registry import find_plugin
from supperclub.workshop.simulation.playout import PlayedGame


class GameOutcome(Struct, frozen=True):
    """Part of a stored format: give a new field a default."""

    summary: Summary
    winners: list[int]
    bots: list[bool]
    """By seat, whether a bot made most of its moves."""
    takers: dict[str, Takers]
    """By the `cards` of each Uptake."""


def takers_of(plugin: GamePlugin, pack: Pack, events: Events) -> dict[str, Takers]:
    return {each.cards: each.takers(pack, events) for each in plugin.playtesting.uptakes}


class OutcomeObserver:
    def __init__(self, game: str) -> None:
        self._game = game
        self.outcomes: list[GameOutcome] = []

    def watch(self, game: PlayedGame) -> None:
        takers = takers_of(find_plugin(self._game), game.config.pack, game.events)
        self.outcomes.append(
            GameOutcome(game.summary, game.winners, [True] * len(game.bots), takers)
        )

    def merge(self, later: Self) -> None:
        self.outcomes += later.outcomes
