"""What a table needs of storage. Every method raises Refused("not_stored") when it fails."""

import logging
from collections.abc import Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from supperclub.tables.errors import Refused
from supperclub.tables.state.record import Step, TableRecord

log = logging.getLogger(__name__)


class Conflict(Exception):
    """Somebody else wrote first: the code is taken, or the table has moved on."""


def unexplained(conflict: Conflict) -> Refused:
    """For a conflict that no other write accounts for, and that trying again would only repeat."""
    log.error("The database refuses a write: %s", conflict)
    return Refused("not_stored", "The server's database refused that, so nothing changed.")


class StoredTable(Struct, frozen=True):
    version: int
    record: TableRecord
    events: list[bytes]
    """Each step's."""
    answered: list[int]
    """The prompts that were answered by a move, and not by a clock."""
    position: bytes | None
    """None when there is no step."""


class TableStore(Protocol):
    async def create(self, code: str, record: TableRecord) -> None:
        """Stores a new table at version 0. Its pack is stored already."""

    async def commit(
        self, code: str, version: int, record: TableRecord | None, steps: Sequence[Step]
    ) -> None:
        """Stores all or nothing. A record replaces that of `version`, and makes the next."""

    async def load(self, code: str, after: int) -> StoredTable | None:
        """The table, with its steps later than `after`."""

    async def position(self, code: str, seq: int) -> bytes: ...

    def archive_soon(self, code: str) -> None:
        """Has a table's steps so far compressed. They load as before, and more may follow."""

    async def unarchived(self, idle_seconds: float) -> list[str]:
        """The tables with steps to archive, where none was played for that long."""

    async def save_pack(
        self, game: str, pack_id: str, cards: bytes, art: Mapping[str, bytes]
    ) -> None:
        """Stores a pack, and its pictures by id, unless it is there already."""

    async def pack(self, game: str, pack_id: str) -> bytes | None: ...

    async def picture(self, picture_id: str) -> bytes | None: ...

    async def picture_bytes(self) -> int:
        """The size of all packs' pictures."""

    async def delete_expired(self, lobby_days: float, game_days: float | None) -> int:
        """Deletes what has not changed for that long, and counts the tables that are left.
        A pack that nothing uses lasts as long as a lobby, unless there are too many."""
