"""The game at a table so far, and the steps that are about to be added to it."""

from bisect import bisect_right
from functools import cache
from operator import attrgetter
from typing import Any

import msgspec

from supperclub.engine.chance import RecordedChance
from supperclub.engine.events import Events, witnessed
from supperclub.engine.game import AnyBox, AnyGame
from supperclub.engine.position import Position
from supperclub.engine.prompts import WireMove
from supperclub.tables.record import Step
from supperclub.tables.store import Loaded

_SEQ = attrgetter("seq")


class Advance:
    """Steps taken on a copy of the position, which count once they are stored."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.steps: list[Step] = []
        self.events: Events = []

    @classmethod
    def deal(cls, game: AnyGame, box: AnyBox, players: int) -> "Advance":
        chance = RecordedChance()
        position, events = Position.deal(game, box, players, chance)
        advance = cls(position)
        advance._note(None, None, None, chance, events)
        return advance

    def answer(self, seat: int, move: WireMove | None) -> None:
        """Plays a move, or with None runs the seat out of time."""
        chance, prompt = RecordedChance(), self.position.prompt_id(seat)
        if move is None:
            events = self.position.time_out(seat, chance)
        else:
            events = self.position.play(seat, move, chance)
        self._note(seat, prompt, move, chance, events)

    def _note(
        self,
        seat: int | None,
        prompt: int | None,
        move: WireMove | None,
        chance: RecordedChance,
        events: Events,
    ) -> None:
        self.events += events
        told, saved = msgspec.json.encode(events), self.position.save()
        self.steps.append(Step(self.position.seq, seat, prompt, move, chance.outcomes, told, saved))


class Course:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.answered: set[int] = set()
        self._events: Events = []

    def begin_advance(self) -> Advance:
        return Advance(self.position.copy())

    def adopt(self, advance: Advance) -> None:
        self.position = advance.position
        self._events += advance.events
        self.answered.update(step.prompt for step in advance.steps if step.move and step.prompt)

    def catch_up(self, position: Position, loaded: Loaded) -> None:
        decoder = _event_decoder(position.game.event_type)
        self._events += [event for step in loaded.events for event in decoder.decode(step)]
        self.answered.update(loaded.answered)
        self.position = position

    def events(self, seat: int | None, since: int, until: int | None = None) -> Events:
        last = None if until is None else self._first_after(until)
        return witnessed(self._events[self._first_after(since) : last], seat)

    def _first_after(self, seq: int) -> int:
        return bisect_right(self._events, seq, key=_SEQ)


@cache
def _event_decoder(event_type: Any) -> msgspec.json.Decoder[Events]:
    return msgspec.json.Decoder(list[event_type])
