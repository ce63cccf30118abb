"""A game as a PettingZoo AEC environment."""

from collections.abc import Mapping
from os import PathLike
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from supperclub.engine.chance import Chance
from supperclub.engine.errors import BadSetup, IllegalMove
from supperclub.engine.position import Position
from supperclub.games.registry import find_plugin
from supperclub.rl.actions import ActionTable, MoveBuilder
from supperclub.rl.layout import slices

Observation = dict[str, NDArray[Any]]

_RENDER_MODES = ["ansi", "human"]
# Built once, since numpy takes longer to make a dtype from a class than to make the array.
_BYTE, _FLAG = np.dtype(np.uint8), np.dtype(np.int8)


class Environment(AECEnv[str, Observation, Any]):
    """Seats that the rules ask at once take their steps in seat order."""

    def __init__(
        self,
        game: str,
        players: int,
        options: Mapping[str, Any],
        pack: str | PathLike[str] | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise BadSetup(f"render_mode is one of {_RENDER_MODES}, not {render_mode!r}.")
        self._plugin = plugin = find_plugin(game)
        self._config = plugin.game.configure(plugin.load_pack(pack), options, players)
        self._encoding = plugin.encoding(self._config, players)
        kinds = plugin.game.kinds_of_move(self._config.pack)
        self._actions = ActionTable(kinds, players, self._encoding.cards)
        self._chance = Chance(Random())
        self._seats = {f"player_{seat}": seat for seat in range(players)}

        self.metadata = {"name": game, "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.action_names = self._actions.names
        """What each action picks."""
        self.layout = slices(
            *self._encoding.layout, ("own_seat", players), ("picked", len(self.action_names))
        )
        """Where each part of an observation lies."""
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self._seats
        }
        self.observation_spaces = {agent: self._make_observation_space() for agent in self._seats}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a new game with the same cards and table options. `options` is not used."""
        if seed is not None:
            self._chance = Chance(Random(int(seed)))
        game = self._plugin.game
        self._position, _ = Position.deal(game, self._config, len(self._seats), self._chance)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._ask_next()

    def observe(self, agent: str) -> Observation:
        seat, size = self._seats[agent], len(self.action_names)
        if seat not in self._seen:
            seen = self._seen[seat] = self._encoding.observe(self._position.state, seat)
            seen += bytes(len(self._seats))
            seen[seat - len(self._seats)] = 1
        picked, mask = bytearray(size), bytearray(size)
        if seat == self._builder.seat:
            for action in self._builder.taken:
                picked[action] += 1
            for action in self._builder.choices:
                mask[action] = 1
        return {
            "observation": np.frombuffer(self._seen[seat] + picked, _BYTE),
            "action_mask": np.frombuffer(mask, _FLAG),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        builder = self._builder
        if action is None or (action := int(action)) not in builder.choices:
            raise IllegalMove(f"Action {action} is masked. Choose from: {builder.legal_actions()}.")
        builder.take(action)
        if not builder.choices:
            game, position = self._plugin.game, self._position
            move = game.moves[builder.kind](**builder.picks)
            position.end_step(game.apply(position.state, builder.seat, move, self._chance))
            self._ask_next()

    def render(self) -> str | None:
        """The table as a spectator sees it: returned for "ansi", and printed for "human"."""
        menus = self._plugin.menus(self._config.pack, self.possible_agents, None)
        text = "\n".join(menus.table(self._position.view(None)))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _ask_next(self) -> None:
        game, state = self._plugin.game, self._position.state
        self._seen: dict[int, bytearray] = {}
        if waiting := game.waiting_on(state):
            seat = waiting[0]
            self._builder = MoveBuilder(self._actions, seat, game.offers(state, seat))
            self.agent_selection = self.possible_agents[seat]
        else:
            self._finish()
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        winners = self._position.winners
        for seat in winners:
            self.rewards[self.possible_agents[seat]] = 1 / len(winners)
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        self._builder = MoveBuilder(self._actions, self._builder.seat, [])

    def _make_observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 255, (self.layout["picked"].stop,), np.uint8),
            action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
        )
