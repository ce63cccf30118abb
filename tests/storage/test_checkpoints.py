import sqlite3
from contextlib import closing
from unittest.mock import patch

from supperclub.storage.checkpoints import Checkpoints


def test_a_long_log_is_caught_up_with_and_restarts_though_commits_overtake_checkpoints(tmp_path):
    path, overtakings = tmp_path / "tables.sqlite", iter(range(3))
    writer, checkpoints = sqlite3.connect(path, isolation_level=None), Checkpoints(path)

    def commit(size=1):
        writer.execute("INSERT INTO rows VALUES (zeroblob(?))", [size])
        checkpoints.schedule()

    class Overtaken(sqlite3.Connection):
        """A reader pins the first few checkpoints to a moment that a commit then passes."""

        def execute(self, sql):
            with closing(sqlite3.Connection(path, isolation_level=None)) as reader:
                if next(overtakings, None) is not None:
                    reader.executescript("BEGIN; SELECT count(*) FROM rows")
                    commit()
                result = super().execute(sql).fetchone()
            return super().execute("SELECT ?, ?, ?", result)

    with closing(writer), patch("supperclub.storage.checkpoints.Timer") as timer:
        writer.executescript("PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0")
        writer.execute("CREATE TABLE rows (data)")
        commit(20_000_000)
        with patch("sqlite3.connect", return_value=Overtaken(path)):
            timer.call_args.args[1]()
        commit()
        _, pages, _ = writer.execute("PRAGMA wal_checkpoint").fetchone()
    assert pages < 10
