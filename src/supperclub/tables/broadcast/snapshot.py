"""All that a table tells anyone. Everything outbound is one of these Structs."""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from supperclub.bots.characters import Temperament
from supperclub.engine.prompts import Prompt, WireMove
from supperclub.games.base.narration import LogLine
from supperclub.tables.state.record import Settings

encode = msgspec.json.Encoder().encode


def encoded_fields(struct: Struct, names: Iterable[str]) -> dict[str, Raw]:
    """Put back in a copy of the Struct, these are written out as they stand."""
    return {name: Raw(encode(getattr(struct, name))) for name in names}


class SeatInfo(Struct, frozen=True, gc=False):
    id: int
    """Names whoever sits here. Unlike the seat's number, it never shifts or passes to another."""
    name: str
    bot: str | None
    """A bot's level. Null for a person."""
    present: bool
    face: str
    device: int | None
    """The same number for people who share a device."""
    covered: bool
    """A bot is standing in until they return."""
    hushed: bool
    """The host has hidden what they type."""
    clock_seconds: int
    """A race against the clock lasts at least this long for them."""
    temperament: Temperament | None
    """A built-in bot's character."""
    taste: str | None
    """What that character likes, in a game where that counts."""


class ClaimInfo(Struct, frozen=True):
    id: int
    seat: int
    name: str


class PlaytestInfo(Struct, frozen=True):
    name: str
    version: int


class Snapshot(Struct, kw_only=True, tag_field="type", tag="snapshot"):
    code: str
    game: str
    options: dict[str, Any]
    settings: Settings
    status: Literal["lobby", "playing", "over"]
    seq: int
    revision: int
    """Counts changes to seats and settings, as `seq` counts steps. Neither ever goes down."""
    host: int | None
    absent_host: int | None
    """The seat of the real host, while `host` is standing in for them."""
    seat: int | None
    seats: list[SeatInfo]
    claims: list[ClaimInfo]
    next: str | None
    playtest: PlaytestInfo | UnsetType = UNSET
    """If it is there, a designer gets the whole game once it is over. Say so before anyone sits."""
    view: Any = None
    prompt: Prompt | None = None
    headline: str = ""
    waiting_on: list[int] = []
    asked_here: list[int] = []
    """The seats on the caller's device that have a prompt to answer."""
    decision: str | None = None
    """Names what the caller's seat is deciding, for a draft to be saved with."""
    draft: WireMove | None = None
    clock_ms: int | None = None
    clock_total_ms: int | None = None
    clock_delay_ms: int = 0
    """How long until a turn clock starts, while the table watches what has just happened."""
    clock_running: bool = False
    can_skip: bool = False
    """A bot is pausing, and this device has not asked to skip ahead."""
    skipped_to: int = 0
    """Everyone has asked to skip the showing of the steps up to this one."""
    winners: list[int] = []
    events: list[Any] | UnsetType = UNSET
    log: list[LogLine] | UnsetType = UNSET
    """The sentences that tell `events`."""
    show_ms: list[int] | UnsetType = UNSET
    """How long the table stops to watch each of `events`. For most, that is 0."""


class Reaction(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="reaction"):
    seat: int | None
    emoji: str
    line: str = ""
    """What a bot says with it."""
    seq: int = 0
    """The step that a bot is reacting to, which should be shown first."""


class Unseated(Struct, frozen=True, tag_field="type", tag="error"):
    """Sent to a subscriber whose token has stopped working. They stay on as a spectator."""

    error: str = "wrong_token"
    message: str = "You no longer have a seat at this table."


class Hint(Struct, frozen=True):
    prompt: int
    move: WireMove
    why: str
