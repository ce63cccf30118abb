"""What clients send, and the answers that are not a table's own."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from supperclub.engine.options import OptionInfo
from supperclub.packs.problems import Remarks
from supperclub.tables.state.record import ClockSeconds, PaceName, TurnSeconds

Scalar = bool | int | str | None
FlatObject = dict[str, Scalar | list[Scalar]]
"""A move or a set of options. Nothing that a client sends nests any deeper."""

ShortText = Annotated[str, Meta(max_length=200)]


class OpenTable(Struct):
    game: ShortText
    name: ShortText | None = None
    """With no name, the table is opened empty, for a shared screen."""
    options: FlatObject | None = None
    pack: ShortText | None = None
    """The id of an uploaded pack."""


class Sit(Struct):
    name: ShortText
    same_device: bool = False
    """Seats them on the caller's own device."""


class AddBot(Struct):
    level: ShortText = "regular"


class PlayMove(Struct):
    prompt: int
    move: FlatObject


class SetOptions(Struct):
    options: FlatObject
    players: Annotated[list[int], Meta(max_length=100)] = []
    """The seats' ids as the caller saw them, so that a seat number still means the same person."""


class ChangeSettings(Struct, forbid_unknown_fields=True):
    paused: bool | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    clock_seconds: ClockSeconds | UnsetType = UNSET
    pace: PaceName | UnsetType = UNSET


class ChangeSeat(Struct, forbid_unknown_fields=True):
    clock_seconds: ClockSeconds | UnsetType = UNSET
    hushed: bool | UnsetType = UNSET
    covered: bool | UnsetType = UNSET


class ClaimSeat(Struct):
    seat: int
    name: ShortText
    same_device: bool = False
    """Asks for it on the caller's own device."""


class SettleClaim(Struct):
    accept: bool


class Rematch(Struct):
    game: ShortText | None = None


class SaveDraft(Struct):
    draft: FlatObject | None
    decision: ShortText | None = None
    """The snapshot's, when the draft was made. Once that has closed, the draft is refused."""


class OnScreen(Struct):
    prompt: int


class Skip(Struct):
    seq: int


class React(Struct):
    emoji: ShortText


class TableLimits(Struct):
    """What a table accepts, so that a client need not know it too."""

    max_name: int
    max_code: int
    reactions: list[str]
    turn_seconds: list[int]
    clock_seconds: list[int]
    """The lengths to offer. Any up to the last is accepted."""


class GameInfo(Struct):
    name: str
    title: str
    blurb: str
    min_players: int
    max_players: int
    options: list[OptionInfo]
    bots: list[str]
    limits: TableLimits


class Opened(Struct):
    code: str
    seat: int | None
    token: str | None


class Seated(Struct):
    seat: int
    token: str


class Claimed(Struct):
    token: str
    """A spectator's until the host accepts, and dead if the host declines."""


class Done(Struct):
    ok: bool = True


class Addresses(Struct):
    public_url: str | None
    lan_urls: list[str]
    virtual_urls: list[str]
    """Those of `lan_urls` that are a VPN's or a virtual machine's."""


class ErrorBody(Struct):
    error: str
    message: str


class WorkshopInfo(Struct):
    on: bool
    max_bytes: int
    """For an upload's spreadsheets."""
    max_upload_bytes: int
    """With its pictures."""


class PackKept(Struct):
    id: str
    remarks: Remarks


class PackRefused(ErrorBody):
    remarks: Remarks


class StartPlaytest(Struct, forbid_unknown_fields=True):
    game: ShortText
    name: ShortText
    pack: ShortText | None = None
    """The id of an uploaded pack. With none, the built-in cards."""
    version_name: ShortText = ""


class PlaytestStarted(Struct):
    id: str
    secret: str


class PlaytestLink(Struct):
    game: str
    name: str
    version: int
    """The one that the link plays."""


class OpenPlaytestTable(Struct, forbid_unknown_fields=True):
    name: ShortText | None = None
    options: FlatObject | None = None


class AddVersion(Struct, forbid_unknown_fields=True):
    pack: ShortText | None = None
    name: ShortText = ""


class ChooseVersion(Struct, forbid_unknown_fields=True):
    version: int


def given(changes: Struct) -> dict[str, Any]:
    fields = {name: getattr(changes, name) for name in changes.__struct_fields__}
    return {name: value for name, value in fields.items() if value is not UNSET}
