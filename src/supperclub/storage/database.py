"""Opening a database, and bringing it up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import SQLAlchemyError

from supperclub.engine.errors import UserError


def open_database(where: str) -> Engine:
    """`where` is a SQLite file's path, or a database URL."""
    try:
        engine = create_engine(_url(where), hide_parameters=True)
        if engine.dialect.name == "sqlite":
            _set_up_sqlite(engine)
        with engine.begin() as connection:
            _migrate(connection)
    except (SQLAlchemyError, OSError, ImportError) as error:
        cause = getattr(error, "orig", error)
        raise UserError(f"The database cannot be opened: {cause}") from None
    return engine


def _url(where: str) -> URL:
    if "://" in where:
        return make_url(where)
    path = Path(where).expanduser()
    path.parent.mkdir(parents=True, exist_ok=True)
    return URL.create("sqlite", database=str(path))


def _set_up_sqlite(engine: Engine) -> None:
    @event.listens_for(engine, "connect")
    def on_connect(connection: Any, _: object) -> None:
        # sqlite3 begins no transaction for DDL or a SELECT, so we begin them all ourselves.
        connection.isolation_level = None
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")

    @event.listens_for(engine, "begin")
    def on_begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "supperclub.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise UserError("This database was written by a newer supperclub. Upgrade to open it.")
    command.upgrade(config, "head")
