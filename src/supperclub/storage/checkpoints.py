"""Copies SQLite's log into its database on a thread of its own.

Left to the writer, that wait for the disk would hold up a move at every table.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Timer

_SOON = 1.0


class Checkpoints:
    def __init__(self, path: Path) -> None:
        self._uri = f"{path.as_uri()}?mode=rw"
        self._due: Timer | None = None

    def schedule(self) -> None:
        if self._due is None:
            self._due = Timer(_SOON, self._run)
            self._due.daemon = True
            self._due.start()

    def _run(self) -> None:
        # If the disk is full or the file has gone, the writer is the one to say so.
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._uri, uri=True)) as connection:
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
        self._due = None
