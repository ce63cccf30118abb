"""What a player tells the designer after a game."""

import unicodedata
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, structs

from supperclub.games.base.playtesting import Pile
from supperclub.storage.playtest_store import PlaytestStore
from supperclub.tables.errors import Refused
from supperclub.tables.requests.caller import Caller
from supperclub.tables.seats.identity import is_control
from supperclub.tables.state.record import PlaytestTag
from supperclub.workshop.playtests.anonymity import NameRemover
from supperclub.workshop.playtests.figures import HIGHEST_RATING, LOWEST_RATING

MAX_COMMENT = 500


class Feedback(Struct, frozen=True, forbid_unknown_fields=True):
    """Part of a stored format: give a new field a default."""

    rating: Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)] | None = None
    favourite: str | None = None
    worst: str | None = None
    comment: Annotated[str, Meta(max_length=MAX_COMMENT)] = ""


class FeedbackForm(Struct, frozen=True):
    piles: list[Pile]
    """The cards to choose from."""
    max_comment: int
    given: Feedback | None
    """As the designer sees it."""


async def read_feedback(store: PlaytestStore, caller: Caller) -> FeedbackForm:
    table, seat = caller.table, caller.own_seat()
    _finished_playtest(caller)
    stored = await store.feedback(table.code, seat, table.record.seats[seat].id)
    given = msgspec.json.decode(stored, type=Feedback) if stored else None
    return FeedbackForm(table.plugin.playtesting.piles(table.pack), MAX_COMMENT, given)


async def give_feedback(store: PlaytestStore, caller: Caller, said: Feedback) -> None:
    """It replaces what the seat said before. To say nothing is to withdraw that."""
    table, seat, playtest = caller.table, caller.own_seat(), _finished_playtest(caller)
    cards = table.plugin.playtesting.cards(table.pack)
    if not cards.issuperset({said.favourite, said.worst} - {None}):
        raise Refused("invalid", "A favourite or a worst card is one of this game's, by its name.")
    comment = one_line(said.comment, "A comment")
    said = structs.replace(
        said, comment=NameRemover(table.record, cards).remove(comment, MAX_COMMENT)
    )
    stored = None if said == Feedback() else msgspec.json.encode(said)
    await store.save_feedback(playtest.id, table.code, seat, table.record.seats[seat].id, stored)


def one_line(typed: str, what: str) -> str:
    line = unicodedata.normalize("NFC", " ".join(typed.split()))
    if any(map(is_control, line)):
        raise Refused("invalid", f"{what} cannot hold control characters.")
    return line


def _finished_playtest(caller: Caller) -> PlaytestTag:
    if (playtest := caller.table.record.playtest) is None:
        raise Refused("not_found", "This table is no playtest, so there is no designer to tell.")
    caller.check_over()
    return playtest
