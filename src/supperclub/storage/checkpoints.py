"""Copies SQLite's log into its database on a thread of its own.

Left to the writer, that wait for the disk would hold up a move at every table.
"""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from threading import Timer

_SOON = 1.0
_LONG_LOG = 4000
"""In pages."""
_TRIES_TO_CATCH_UP = 20


class Checkpoints:
    def __init__(self, path: Path) -> None:
        self._uri = f"{path.as_uri()}?mode=rw"
        self._due: Timer | None = None
        self._commits = 0

    def schedule(self) -> None:
        self._commits += 1
        if self._due is None:
            self._due = Timer(_SOON, self._run)
            self._due.daemon = True
            self._due.start()

    def _run(self) -> None:
        # If the disk is full or the file has gone, the writer is the one to say so.
        with suppress(sqlite3.Error), closing(sqlite3.connect(self._uri, uri=True)) as connection:
            # The log starts afresh only after a checkpoint that no commit has overtaken.
            for _ in range(_TRIES_TO_CATCH_UP):
                before = self._commits
                _, pages, _ = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
                if pages < _LONG_LOG or self._commits == before:
                    break
        self._due = None
