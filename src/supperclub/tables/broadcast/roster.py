"""The part of a snapshot that a step leaves alone: the seats, the options and the settings."""

import msgspec

from supperclub.bots.characters import character_of
from supperclub.engine.events import Events
from supperclub.tables.broadcast.snapshot import (
    ClaimInfo,
    PlaytestInfo,
    SeatInfo,
    Snapshot,
    encoded_fields,
)
from supperclub.tables.broadcast.table_log import TableLog
from supperclub.tables.state.table import Table


class Roster:
    """Made afresh whenever any of it changes."""

    def __init__(self, table: Table) -> None:
        record = table.record
        self.lobby = Snapshot(
            code=table.code,
            game=record.game,
            options=msgspec.to_builtins(table.config().options),
            settings=record.settings,
            status="lobby",
            seq=0,
            revision=record.revision,
            host=table.host,
            absent_host=None if table.host == record.host else record.host,
            seat=None,
            seats=[_describe(table, number) for number in range(len(record.seats))],
            claims=[ClaimInfo(claim.device, claim.seat, claim.name) for claim in record.claims],
            next=record.next,
            skipped_to=record.skipped_to,
        )
        if record.playtest:
            self.lobby.playtest = PlaytestInfo(record.playtest.name, record.playtest.version)
        self.has_bots = any(seat.bot or seat.covered for seat in self.lobby.seats)
        bulk = encoded_fields(self.lobby, ("options", "settings", "seats"))
        self.encoded = msgspec.structs.replace(self.lobby, **bulk)
        """The lobby, with its large fields ready to send."""
        self.seats: dict[str | None, int] = {
            seat.key: number for number, seat in enumerate(record.seats) if seat.key
        }
        self.hushed_seats = [number for number, seat in enumerate(record.seats) if seat.hushed]
        self.log = TableLog(table)

    def hushed(self, events: Events) -> Events:
        hushed = self.hushed_seats
        return [event.hushed(hushed) for event in events] if hushed else events


def _describe(table: Table, number: int) -> SeatInfo:
    seat = table.record.seats[number]
    temperament = character_of(seat.name).temperament if table.has_character(number) else None
    return SeatInfo(
        id=seat.id,
        name=seat.name,
        bot=seat.bot,
        present=bool(seat.bot) or table.is_here(number),
        face=seat.face,
        device=seat.device,
        covered=table.history is not None and table.is_covered(number),
        hushed=seat.hushed,
        clock_seconds=seat.clock_seconds,
        temperament=temperament,
        taste=table.plugin.tastes.get(temperament) if temperament else None,
    )
