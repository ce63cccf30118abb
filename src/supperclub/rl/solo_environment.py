"""One seat among bots, as a Gymnasium environment."""

from collections.abc import Mapping, Sequence
from math import isfinite
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

import gymnasium
import numpy as np

from supperclub.engine.chance import Chance
from supperclub.engine.errors import BadSetup
from supperclub.engine.moves import Move
from supperclub.engine.position import Position
from supperclub.games.base.seated_bots import SeatedBots
from supperclub.games.line_up import SEED_STRIDE, BotSpec, name_bot, seated, specs_of
from supperclub.games.registry import find_plugin
from supperclub.rl.solo_spaces import LARGEST, Mask, Observation, SoloMove, SoloSpaces

Info = dict[str, Any]

MOST_MASKED = 100
"""So many masked actions in a row truncate an episode."""
_MOST_DEALS = 100


class SoloEnvironment(gymnasium.Env[Observation, Any]):
    """Each episode is the game that `simulate` plays with its seed, and the agent listed first."""

    def __init__(
        self,
        game: str,
        opponents: Sequence[BotSpec],
        options: Mapping[str, Any],
        pack: str | PathLike[str] | None,
        score_reward: float,
    ) -> None:
        if not isinstance(score_reward, int | float) or not isfinite(score_reward):
            raise BadSetup(f"score_reward is a number, not {score_reward!r}.")
        self._plugin = plugin = find_plugin(game)
        self._line_up = [None, *(name_bot(plugin, bot, Path.cwd()) for bot in specs_of(opponents))]
        self._config = plugin.game.configure(plugin.load_pack(pack), options, len(self._line_up))
        self._spaces = spaces = SoloSpaces(plugin, self._config.pack)
        self._score_reward = score_reward
        self._turn: int | None = None
        """How far the line-up has moved round the table."""
        self._building: SoloMove | None = None
        """None unless an episode is under way."""
        self._masked = 0
        """How many actions in a row have been."""

        self.action_names = spaces.actions.names
        """What each action picks."""
        self.layout = spaces.layout
        """Where each part of an observation lies."""
        self.action_space = gymnasium.spaces.Discrete(len(self.action_names))
        self.observation_space = gymnasium.spaces.Box(-LARGEST, LARGEST, (spaces.size,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deals a new game with the same cards and table options. `options` is not used."""
        super().reset(seed=None if seed is None else int(seed))
        players = len(self._line_up)
        if seed is not None or self._turn is None:
            self._turn = int(self.np_random.integers(players))
        for _ in range(_MOST_DEALS):
            self._turn = (self._turn + 1) % players
            self._deal(self._turn * SEED_STRIDE + int(self.np_random.integers(SEED_STRIDE)))
            self._play_to_a_choice()
            if self._building:
                return self._building.observation(), self._info()
        raise BadSetup(f"With these options, {_MOST_DEALS} games gave the agent nothing to choose.")

    def action_masks(self) -> Mask:
        """Between episodes all are True: a vector environment wants one more, and ignores it."""
        if self._building is None:
            return np.ones(len(self.action_names), np.bool_)
        return self._building.mask()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, Info]:
        if (building := self._building) is None:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset() first.")
        if (action := self._spaces.checked(action)) not in building.choices:
            # No error, since Gymnasium's checker, like any agent that reads no mask, takes these.
            self._masked += 1
            if truncated := self._masked == MOST_MASKED:
                self._building = None
            return building.observation(), 0.0, False, truncated, self._info()
        self._masked = 0
        building.take(action)
        if not building.choices:
            self._play(self._seat, self._as_move(building))
            self._play_to_a_choice()
        if self._building:
            return (
                self._building.observation(),
                self._reward_for_score(),
                False,
                False,
                self._info(),
            )
        return self._finish()

    def _deal(self, seed: int) -> None:
        plugin, config, by_seat = self._plugin, self._config, seated(self._line_up, seed)
        self._seed, self._seat = seed, by_seat.index(None)
        self._chance = Chance(Random(seed))
        self._position, self._events = Position.deal(
            plugin.game, config, len(by_seat), self._chance
        )
        self._bots = SeatedBots(plugin, config.pack, self._position, self._events, by_seat, seed)
        self._rewarded_points, self._masked = 0.0, 0

    def _play_to_a_choice(self) -> None:
        self._building = None
        game, position = self._plugin.game, self._position
        while waiting := game.waiting_on(position.state):
            if (seat := waiting[0]) != self._seat:
                self._play(seat, self._bots.move(seat))
                continue
            offers = game.offers(position.state, seat)
            if len(offers) == 1 and not offers[0].picks:  # Which saves building a view.
                self._play(seat, game.moves[offers[0].kind]())
                continue
            building = SoloMove(self._spaces, seat, position.view(seat), offers)
            if building.choices:
                self._building = building
                return
            self._play(seat, self._as_move(building))

    def _as_move(self, built: SoloMove) -> Move:
        picks = built.whole_move()
        return self._plugin.game.moves[picks.pop("kind")](**picks)

    def _play(self, seat: int, move: Move) -> None:
        position = self._position
        self._events += position.end_step(
            position.game.apply(position.state, seat, move, self._chance)
        )

    def _reward_for_score(self) -> float:
        if not self._score_reward:
            return 0.0
        seat, before = self._seat, self._rewarded_points
        score = self._position.scores[seat]
        self._rewarded_points = self._spaces.features.points(score, self._events, seat)
        return self._score_reward * (self._rewarded_points - before)

    def _finish(self) -> tuple[Observation, float, bool, bool, Info]:
        position, seat = self._position, self._seat
        winners = position.winners
        share = 1 / len(winners) if seat in winners else 0.0
        last = SoloMove(self._spaces, seat, position.view(seat), []).observation()
        info = self._info() | {"win": share, "score": position.scores[seat]}
        return last, share + self._reward_for_score(), True, False, info

    def _info(self) -> Info:
        return {
            "seed": self._seed,
            "seat": self._seat,
            "masked": self._masked > 0,
            "action_mask": self.action_masks().view(np.int8),
        }
