"""What happened in a step. An event is hidden from everyone until its class says otherwise."""

from collections.abc import Container, Iterable
from typing import ClassVar, Self

from msgspec import Struct, structs

from supperclub.engine.moves import kind_of


class Event(Struct, kw_only=True, gc=False, tag_field="kind", tag=kind_of):
    seq: int = 0
    """The step that it belongs to, stamped by the engine."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def seen_by(self, seat: int | None) -> Self | None:
        """The event as that seat, or a spectator, may know it."""
        return None

    def hushed(self, seats: Container[int]) -> Self:
        """The event without any words that those seats typed."""
        return self


class Public(Event):
    def seen_by(self, seat: int | None) -> Self:
        return self


class Private(Event):
    """Everyone knows that it happened. The `secrets` fields are null for all but `seat`."""

    seat: int
    secrets: ClassVar[tuple[str, ...]]

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else structs.replace(self, **dict.fromkeys(self.secrets))


Events = list[Event]


def witnessed(events: Iterable[Event], seat: int | None) -> Events:
    return [seen for event in events if (seen := event.seen_by(seat)) is not None]
