"""What only the host can do."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import structs

from supperclub.tables.errors import Refused
from supperclub.tables.requests.caller import Caller
from supperclub.tables.seats import claims, seating
from supperclub.tables.seats.seat_references import without_seats
from supperclub.tables.state.history import NewSteps
from supperclub.tables.state.table import Change

T = TypeVar("T")


class Player(NamedTuple):
    """A person or a bot by their id, wherever they sit by the time that the request is run."""

    id: int


class Host:
    """A stand-in for an absent host can do it all too, except get round the host's lock."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._table = caller.table

    def check(self) -> None:
        """Whoever holds the host's device is the host, whichever of its seats is showing."""
        if self._table.host not in self._table.record.seats_on_device(self._caller.own_seat()):
            raise Refused("not_host", "Only the host can do that.")

    async def add_bot(self, level: str) -> None:
        def plan(change: Change) -> None:
            self._caller.scheduler.bot_pool.check_level(self._table.plugin, level)
            self._caller.check_room()
            record = change.edit()
            seating.seat_bot(record, level, self._table.randomness.rng(len(record.seats), seq=0))

        await self._as_host(plan)

    async def remove(self, who: int | Player) -> None:
        """Anyone may also remove a seat of their own device, which is how they leave."""

        def plan(change: Change) -> None:
            table, record, own = self._table, change.edit(), self._caller.own_seat()
            number, by = self._number_of(who), None
            if number not in record.seats_on_device(own):
                self.check()
                by = record.seats[own].name
                if number == record.host:
                    self._check_hosts_lock()
            why = f"{by} removed you from the table" if by else "you gave it up"
            key = seating.seat_at(record, number).key
            seating.revoke(record, key, f"You no longer have a seat: {why}.")
            if table.history is None:
                seating.remove_seats(record, [number])
                record.options = without_seats(table.plugin.game, record.options, [number])
            else:
                seating.give_seat_to_bot(record, number, table.seq, by)
                claims.settle_if_no_host(
                    record, table.seq, [each.key for each in table.subscribers]
                )

        await self._table.change(plan)

    async def set_options(self, options: Mapping[str, Any], players: Sequence[int] = ()) -> None:
        """`players` are the ids, in seat order, that the options' seat numbers were meant for."""

        def plan(change: Change) -> None:
            self._caller.check_lobby()
            record = change.edit()
            seated = {seat.id for seat in record.seats}
            gone = [number for number, player in enumerate(players) if player not in seated]
            record.options |= without_seats(self._table.plugin.game, options, gone)
            self._table.plugin.game.configure(self._table.pack, record.options, None)

        await self._as_host(plan)

    async def start(self) -> None:
        def plan(change: Change) -> None:
            self._caller.check_lobby()
            players = len(self._table.record.seats)
            config = self._table.config(players)
            # Every option is written down, so that a later release's defaults cannot reach it.
            change.edit().options = msgspec.to_builtins(config.options)
            game, randomness = self._table.plugin.game, self._table.randomness
            change.new_steps = NewSteps.deal(game, config, players, randomness)

        await self._as_host(plan)

    async def change_settings(self, changes: Mapping[str, Any]) -> None:
        def plan(change: Change) -> None:
            record = change.edit()
            if changes.get("locked") not in (None, record.settings.locked):
                self._check_hosts_lock()
                record.locked_by_stand_in = self._is_stand_in()
            record.settings = structs.replace(record.settings, **changes)

        await self._as_host(plan)

    async def change_seat(self, who: int | Player, changes: Mapping[str, Any]) -> None:
        def plan(change: Change) -> None:
            record, number = change.edit(), self._number_of(who)
            seat = seating.seat_at(record, number)
            if changes.get("covered") and (seat.bot or self._table.is_here(number)):
                raise Refused("seat_taken", "A bot covers only for someone who is away.")
            record.seats[number] = structs.replace(seat, **changes)

        await self._as_host(plan)

    async def settle_claim(self, claim_id: int, accept: bool) -> None:
        def plan(change: Change) -> None:
            record = change.edit()
            claims.close_lapsed(record, self._table.presence.here)
            claim = claims.find(record, claim_id)
            if accept:
                self._check_hosts_lock()
                claims.accept(record, claim, self._table.seq, by=self._caller.own_seat())
            else:
                claims.decline(record, claim)

        await self._as_host(plan)

    async def link_rematch(self, rematch: str) -> None:
        def plan(change: Change) -> None:
            if self._table.record.next is None:
                change.edit().next = rematch

        await self._as_host(plan)

    def _number_of(self, who: int | Player) -> int:
        if isinstance(who, int):
            return who
        for number, seat in enumerate(self._table.record.seats):
            if seat.id == who.id:
                return number
        raise Refused("not_found", "They are no longer at this table.")

    def _is_stand_in(self) -> bool:
        record = self._table.record
        return record.host not in record.seats_on_device(self._caller.own_seat())

    def _check_hosts_lock(self) -> None:
        record = self._table.record
        if record.settings.locked and not record.locked_by_stand_in and self._is_stand_in():
            raise Refused("locked", "The host locked this table, so only they can do that.")

    async def _as_host(self, plan: Callable[[Change], T]) -> T:
        def checked(change: Change) -> T:
            self.check()
            return plan(change)

        return await self._table.change(checked)
