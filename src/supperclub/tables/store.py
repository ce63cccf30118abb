"""What a table needs of storage. Every method raises Refused("not_stored") when it fails."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from supperclub.tables.record import Step, TableRecord


class Conflict(Exception):
    """Somebody else wrote first: the code is taken, or the table has moved on."""


class Loaded(Struct, frozen=True):
    version: int
    record: TableRecord
    events: list[bytes]
    """Each step's."""
    answered: list[int]
    """The prompts that were answered by a move, and not by a clock."""
    position: bytes | None
    """None when there is no step."""


class Store(Protocol):
    async def create(self, code: str, record: TableRecord, pack: bytes) -> None:
        """Stores a new table at version 0, and its pack unless that is there already."""

    async def commit(
        self, code: str, version: int, record: TableRecord | None, steps: Sequence[Step]
    ) -> None:
        """Stores all or nothing. A record replaces that of `version`, and makes the next."""

    async def load(self, code: str, after: int) -> Loaded | None:
        """The table, with its steps later than `after`."""

    async def pack(self, pack_id: str) -> bytes: ...

    async def position(self, code: str, seq: int) -> bytes: ...
