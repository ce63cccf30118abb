"""A policy in a seat. It remembers nothing between moves, so a server may make it anew for each."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar

from supperclub.engine.errors import IllegalMove
from supperclub.engine.events import Event
from supperclub.engine.game import Pack, View
from supperclub.engine.prompts import Prompt, WireMove
from supperclub.games.registry import plugin_of
from supperclub.rl.solo_spaces import Mask, Observation, SoloMove, SoloSpaces

Policy = Callable[[Observation, Mask], Any]


class PolicyBot:
    policy: ClassVar[Policy]

    def __init__(self, pack: Pack, seat: int, rng: Random) -> None:
        self._spaces = SoloSpaces(plugin_of(pack), pack)
        self._seat = seat

    def choose(self, view: View, prompt: Prompt, events: Sequence[Event]) -> WireMove:
        building = SoloMove(self._spaces, self._seat, view, prompt.offers)
        while building.choices:
            chosen = type(self).policy(building.observation(), building.mask())
            if (action := self._spaces.checked(chosen)) not in building.choices:
                raise IllegalMove(
                    f"The policy chose action {action}, which is masked."
                    f" It could choose from: {building.legal_actions()}."
                )
            building.take(action)
        return building.whole_move()
