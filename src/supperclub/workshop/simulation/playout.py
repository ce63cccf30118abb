"""One game among bots. This is the simulator's inner loop."""

from collections.abc import Sequence
from random import Random
from time import thread_time
from typing import Any

from msgspec import Struct

from supperclub.engine.chance import Chance
from supperclub.engine.errors import UserError
from supperclub.engine.events import Events
from supperclub.engine.game import AnyConfig
from supperclub.engine.position import Position
from supperclub.engine.records import Recorder
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.base.seated_bots import NamedBot, SeatedBots
from supperclub.games.base.summary import Summary
from supperclub.games.line_up import seated

MOST_MOVES = 100_000


class PlayedGame(Struct, frozen=True, kw_only=True):
    """A finished game, with nothing hidden."""

    seed: int
    config: AnyConfig
    bots: list[str]
    """By seat."""
    state: Any
    events: Events
    winners: list[int]
    summary: Summary
    decisions: int
    cpu_seconds: float


class Playout:
    """The seed decides the luck, as it would in a Match, and also who sits where."""

    def __init__(
        self,
        plugin: GamePlugin,
        config: AnyConfig,
        named_bots: Sequence[NamedBot],
        seed: int,
        recorder: Recorder | None = None,
    ) -> None:
        self._started = thread_time()
        self._plugin = plugin
        self._config = config
        self._seed = seed
        players, self._seated = len(named_bots), seated(named_bots, seed)
        self._recorder = recorder
        self._chance = recorder.chance if recorder else Chance(Random(seed))
        self._position, self._events = Position.deal(plugin.game, config, players, self._chance)
        self._asked_first = self._position.waiting_on[0]
        if recorder:
            recorder.note_deal()
        advice = f"To play that game again, keep the rest the same and use --seed {seed} --games 1"
        self._bots = SeatedBots(
            plugin, config.pack, self._position, self._events, self._seated, seed, advice
        )

    def play(self) -> PlayedGame:
        position, game, state = self._position, self._plugin.game, self._position.state
        events, chance, recorder = self._events, self._chance, self._recorder
        waiting_on, move_of, apply = game.waiting_on, self._bots.move, game.apply
        for _ in range(MOST_MOVES):
            waiting = waiting_on(state)
            if not waiting:
                return self._played()
            seat = waiting[0]
            move = move_of(seat)
            events += position.end_step(apply(state, seat, move, chance))
            if recorder:
                recorder.note(seat, move)
        raise UserError(f"The game with seed {self._seed} had not ended after {MOST_MOVES} moves.")

    def _played(self) -> PlayedGame:
        position = self._position
        return PlayedGame(
            seed=self._seed,
            config=self._config,
            bots=[named.name for named in self._seated],
            state=position.state,
            events=self._events,
            winners=position.winners,
            summary=self._plugin.summarise(position, self._asked_first),
            decisions=position.seq - 1,
            cpu_seconds=thread_time() - self._started,
        )
