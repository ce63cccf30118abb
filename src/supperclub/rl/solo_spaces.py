"""What a lone agent observes and may do in one move. `solo_env` and `as_bot` both go by this."""

import operator
import reprlib
from collections.abc import Sequence
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from supperclub.engine.errors import IllegalMove
from supperclub.engine.game import Pack, View
from supperclub.engine.prompts import Offer, Value, WireMove
from supperclub.games.base.encoding import padded
from supperclub.games.base.plugin import GamePlugin
from supperclub.rl.actions import ActionTable, MoveBuilder
from supperclub.rl.layout import slices

Observation = NDArray[np.float32]
Mask = NDArray[np.bool_]

LARGEST = 10
"""No number of an observation is further from 0."""
_DESCRIBED_RANKS = 8


class SoloSpaces:
    """The actions and the layout of observations, which only the game and its pack decide."""

    def __init__(self, plugin: GamePlugin, pack: Pack) -> None:
        game = plugin.game
        self.features = features = plugin.features(pack)
        kinds = game.kinds_of_move(pack)
        self.actions = actions = ActionTable(kinds, game.players[-1], features.named_cards)
        self.first_rank = len(actions.names)
        for rank in range(features.most_ranked):
            actions.add(f"rank {rank + 1}")
        fields = (msgspec.structs.fields(game.moves[kind]) for kind in kinds)
        self.picks = sorted({field.name for of_kind in fields for field in of_kind})
        self.layout = slices(
            *features.layout,
            ("offered", len(kinds)),
            ("picked", self.first_rank + 1),
            ("pick", len(self.picks)),
            ("last_ranked", features.description_size),
            ("ranked", _DESCRIBED_RANKS * features.description_size),
        )
        self.size = self.layout["ranked"].stop

    def checked(self, action: Any) -> int:
        actions = len(self.actions.names)
        try:
            if (number := operator.index(action)) in range(actions):
                return number
        except TypeError:
            pass
        raise IllegalMove(
            f"An action is a whole number from 0 to {actions - 1}, not {reprlib.repr(action)}."
        )


class SoloMove(MoveBuilder):
    """It takes every action that is the only legal one, so `choices` are none or several."""

    def __init__(self, spaces: SoloSpaces, seat: int, view: View, offers: Sequence[Offer]) -> None:
        super().__init__(spaces.actions, seat, offers)
        self._spaces = spaces
        self._view = view
        self._offered = [*self.choices]
        self._descriptions: list[Sequence[float]] = []
        """Of the cards that the open pick ranks, in order."""
        self._last_ranked: Sequence[float] = ()
        self._take_if_forced()

    @property
    def move(self) -> WireMove:
        return {"kind": self.kind, **self.picks}

    def whole_move(self) -> WireMove:
        """Once there are no `choices` left."""
        return self.move | self._spaces.features.write(self._view, self.move)

    def take(self, action: int) -> None:
        if action >= self._spaces.first_rank:
            self._last_ranked = self._descriptions[action - self._spaces.first_rank]
        super().take(action)
        self._take_if_forced()

    def mask(self) -> Mask:
        mask = np.zeros(len(self._actions.names), np.bool_)
        mask[[*self.choices]] = True
        return mask

    def observation(self) -> Observation:
        spaces, features = self._spaces, self._spaces.features
        seen, at = np.zeros(spaces.size, np.float32), spaces.layout
        seen[: at["offered"].start] = features.observe(self._view, self.move)
        for action in self._offered:
            seen[at["offered"].start + action] = 1
        for action in self.taken:
            seen[at["picked"].start + min(action, spaces.first_rank)] += 1
        if self._open_pick:
            seen[at["pick"].start + spaces.picks.index(self._open_pick)] = 1
            seen[at["last_ranked"]] = padded(self._last_ranked, features.description_size)
            ranked = [number for each in self._descriptions for number in each]
            seen[at["ranked"]] = padded(ranked, _DESCRIBED_RANKS * features.description_size)
        return seen.clip(-LARGEST, LARGEST, out=seen)

    def _take_if_forced(self) -> None:
        if len(self.choices) == 1:
            self.take(*self.choices)

    def _numbered(self, pick: str, values: list[Value]) -> dict[int, Value]:
        features, view, move = self._spaces.features, self._view, self.move
        numbers = self._actions.for_pick(pick, 0)
        choices: dict[int, Value] = {}
        described = []
        for value in dict.fromkeys(values):
            if isinstance(value, int):
                ahead = (value - self.seat) % features.players(view)
                choices[numbers[ahead if pick == "target" else value]] = value
            elif (description := features.describe(view, move, pick, value)) is None:
                choices[numbers[value]] = value
            else:
                described.append((description, value))
        described.sort(reverse=True)
        self._descriptions = [description for description, _ in described]
        for action, (_, card) in enumerate(described, start=self._spaces.first_rank):
            choices[action] = card
        return choices
