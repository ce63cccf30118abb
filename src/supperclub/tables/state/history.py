"""The game at a table so far, and the steps that are about to be added to it."""

from bisect import bisect_right
from functools import cache
from operator import attrgetter
from typing import Any

import msgspec

from supperclub.engine.chance import RecordedChance
from supperclub.engine.events import Events, witnessed
from supperclub.engine.game import AnyConfig, AnyGame
from supperclub.engine.position import Position
from supperclub.engine.prompts import WireMove
from supperclub.tables.randomness import Randomness
from supperclub.tables.state.record import Step
from supperclub.tables.state.store import StoredTable

_SEQ = attrgetter("seq")


class NewSteps:
    """Steps taken on a copy of the position, which count once they are stored."""

    def __init__(self, position: Position, randomness: Randomness) -> None:
        self.position = position
        self._randomness = randomness
        self.steps: list[Step] = []
        self.events: Events = []

    @classmethod
    def deal(
        cls, game: AnyGame, config: AnyConfig, players: int, randomness: Randomness
    ) -> "NewSteps":
        chance = randomness.chance(1)
        position, events = Position.deal(game, config, players, chance)
        new_steps = cls(position, randomness)
        new_steps._append(None, None, None, chance, events)
        return new_steps

    def answer(self, seat: int, move: WireMove | None) -> None:
        """Plays a move, or with None runs the seat out of time."""
        prompt = self.position.prompt_id(seat)
        self._append(seat, prompt, move, *self._play(seat, move))

    def time_out(self, seat: int, finished: WireMove | None, notice: Events) -> None:
        """A finished draft is stored with no prompt, so a late move is not taken for a retry."""
        prompt = None if finished else self.position.prompt_id(seat)
        chance, events = self._play(seat, finished)
        for event in notice:
            event.seq = self.position.seq
        self._append(seat, prompt, finished, chance, notice + events)

    def _play(self, seat: int, move: WireMove | None) -> tuple[RecordedChance, Events]:
        chance = self._randomness.chance(self.position.seq + 1)
        if move is None:
            return chance, self.position.time_out(seat, chance)
        return chance, self.position.play(seat, move, chance)

    def _append(
        self,
        seat: int | None,
        prompt: int | None,
        move: WireMove | None,
        chance: RecordedChance,
        events: Events,
    ) -> None:
        self.events += events
        encoded, saved = msgspec.json.encode(events), self.position.save()
        self.steps.append(
            Step(self.position.seq, seat, prompt, move, chance.outcomes, encoded, saved)
        )


class GameHistory:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.answered: set[int] = set()
        self._events: Events = []

    def begin_steps(self, randomness: Randomness) -> NewSteps:
        return NewSteps(self.position.copy(), randomness)

    def adopt(self, new_steps: NewSteps) -> None:
        self.position = new_steps.position
        self._events += new_steps.events
        for step in new_steps.steps:
            if step.move and step.prompt:
                self.answered.add(step.prompt)

    def catch_up(self, position: Position, stored: StoredTable) -> None:
        decoder = event_decoder(position.game.event_type)
        self._events += [event for step in stored.events for event in decoder.decode(step)]
        self.answered.update(stored.answered)
        self.position = position

    def events(self, seat: int | None, since: int) -> Events:
        return witnessed(self.events_between(since, self.position.seq), seat)

    def events_between(self, since: int, until: int) -> Events:
        """With their secrets, which only `witnessed` takes out."""
        first = bisect_right(self._events, since, key=_SEQ)
        return self._events[first : bisect_right(self._events, until, first, key=_SEQ)]


@cache
def event_decoder(event_type: Any) -> msgspec.json.Decoder[Events]:
    return msgspec.json.Decoder(list[event_type])
