"""The lobby that follows a finished game."""

from msgspec import structs

from supperclub.games.registry import find_plugin
from supperclub.tables.seats import seating
from supperclub.tables.seats.seat_references import without_seats
from supperclub.tables.state.record import PlaytestTag, TableRecord


def next_lobby(finished: TableRecord, game: str, follows: str) -> TableRecord:
    """The same host, people, tokens and bots, without those who left."""
    old = finished.copy()
    gone = [number for number, seat in enumerate(old.seats) if seating.was_given_up(seat)]
    options = old.options if game == old.game else {}
    lobby = TableRecord(
        game,
        pack_id="",
        options=without_seats(find_plugin(game).game, options, gone),
        seats=old.seats,
        host=old.host,
        settings=structs.replace(old.settings, paused=False),
        locked_by_stand_in=old.locked_by_stand_in,
        devices=old.devices,
        ids=old.ids,
        revoked=old.revoked,
        follows=follows,
    )
    if old.playtest and game == old.game:
        lobby.playtest = PlaytestTag(old.playtest.id, old.playtest.name, old.playtest.version)
    seating.remove_seats(lobby, gone)
    for claim in old.claims:
        seating.revoke(lobby, claim.key, "That game is over. You can take a seat at this one.")
    return lobby
