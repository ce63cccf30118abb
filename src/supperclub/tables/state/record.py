"""What is stored of a table. A change to these Structs, or to a game's state, events, pack or
options, must still read what earlier releases wrote: give a new field a default."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from supperclub.engine.chance import Outcome
from supperclub.engine.prompts import WireMove

FORMAT = 3

ClockSeconds = Annotated[int, Meta(ge=0, le=120)]
TurnSeconds = Literal[0, 30, 60, 120]
PaceName = Literal["relaxed", "normal", "brisk"]


class PlaytestTag(Struct):
    """Marks a table whose game goes to a designer once it is over."""

    id: str
    name: str
    version: int
    over: bool = False
    bot_moves: dict[int, int] = {}
    """By seat, the moves that a bot made, for itself or for a person."""


class Settings(Struct, frozen=True):
    """What the host can change at any time."""

    paused: bool = False
    locked: bool = False
    hints: bool = True
    turn_seconds: TurnSeconds = 0
    """After this long a person's move is made for them. 0 is never."""
    clock_seconds: ClockSeconds = 0
    """The game's own clocks last at least this long."""
    pace: PaceName = "normal"
    """How long bots take, and moments stay up. It changes no clock."""


class Seat(Struct):
    name: str
    face: str
    bot: str | None = None
    key: str | None = None
    """The hash of a person's token."""
    device: int | None = None
    """The same for people who share a phone."""
    clock_seconds: int = 0
    hushed: bool = False
    covered: bool = False
    """The host has asked a bot to stand in until they return."""
    id: int = 0
    """Names whoever sits here. Unlike the seat's number, it never shifts or passes to another."""


class Claim(Struct, frozen=True):
    """A spectator's request for a seat, waiting for the host."""

    device: int
    """A new number, which is also the claim's id."""
    seat: int
    name: str
    key: str
    joins: int | None = None
    """A seated device that they will share instead."""


class Handover(Struct, frozen=True):
    """A seat that changed its owner, after the step `seq`."""

    seq: int
    seat: int
    old_name: str
    new_name: str | None
    """None for a bot."""
    by: str | None
    """The host who did it, if one did."""


class StandInMove(Struct, frozen=True, array_like=True):
    """The step `seq` was taken for a bot that could not move."""

    seq: int
    name: str


class TableRecord(Struct):
    game: str
    pack_id: str
    options: dict[str, Any]
    """Those that the host chose. From the start on, every option."""
    seats: list[Seat] = []
    host: int | None = None
    settings: Settings = Settings()
    locked_by_stand_in: bool = False
    claims: list[Claim] = []
    handovers: list[Handover] = []
    stand_in_moves: list[StandInMove] = []
    revoked: dict[str, str] = {}
    """By key, why each of the last few tokens stopped working."""
    next: str | None = None
    follows: str | None = None
    """For a rematch, a hash that names the game before it."""
    playtest: PlaytestTag | None = None
    ids: int = 0
    """How many ids have been given out."""
    devices: int = 0
    """How many device numbers have been given out."""
    skips: dict[int, int] = {}
    """By device, the last step whose showing it has asked to skip."""
    skipped_to: int = 0
    """The last step whose showing every device that was here asked to skip."""
    revision: int = 0
    """Counts the changes that everyone may know of, which the fields below are not."""
    drafts: dict[int, WireMove] = {}
    drafted_for: dict[int, str] = {}
    """By seat, the decision that its draft belongs to."""
    held: list[int] = []
    """The prompts of the open window that their seats have let pass."""

    def __post_init__(self) -> None:
        for seat in self.seats:
            seat.id = seat.id or self.new_id()  # An earlier release stored none.

    def new_id(self) -> int:
        self.ids += 1
        return self.ids

    def new_device(self) -> int:
        self.devices += 1
        return self.devices

    def copy(self) -> "TableRecord":
        return msgspec.json.decode(msgspec.json.encode(self), type=TableRecord)

    def forget_draft(self, seat: int) -> None:
        self.drafts.pop(seat, None)
        self.drafted_for.pop(seat, None)

    def seat_of(self, key: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if key is not None and seat.key == key:
                return number
        return None

    def knows(self, key: str) -> bool:
        return self.seat_of(key) is not None or any(claim.key == key for claim in self.claims)

    def seats_on_device(self, seat: int | None) -> list[int]:
        """The seats on the same device as this one, itself included."""
        device = None if seat is None else self.seats[seat].device
        return [n for n, each in enumerate(self.seats) if device and each.device == device]


class Step(Struct, frozen=True):
    """The deal (no seat), a move, a time-out (no move), or a draft that a time-out played (no
    prompt)."""

    seq: int
    seat: int | None
    prompt: int | None
    move: WireMove | None
    outcomes: list[Outcome]
    events: bytes
    position: bytes
