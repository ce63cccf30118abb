"""The database's tables. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    Text,
)

REVISION = "4"
"""That of the last migration."""

metadata = MetaData()

packs = Table(
    "packs",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("game", String(64), nullable=False),
    Column("cards", LargeBinary, nullable=False),
    Column("kept_at", Float, nullable=False),
)

pictures = Table(
    "pictures",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("pack", String(64), ForeignKey("packs.id", ondelete="CASCADE"), primary_key=True),
    Column("webp", LargeBinary, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("pack", String(64), ForeignKey("packs.id"), nullable=False, index=True),
    Column("format", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("record", LargeBinary, nullable=False),
    Column("changed_at", Float, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("played_at", Float, nullable=False),
    Column("seat", Integer),
    Column("prompt", Integer),
    Column("move", LargeBinary),
    Column("outcomes", LargeBinary, nullable=False),
    Column("events", LargeBinary, nullable=False),
    Column("position", LargeBinary, nullable=False),
)

archives = Table(
    "archives",
    metadata,
    Column("code", String(16), ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("first_seq", Integer, primary_key=True, autoincrement=False),
    Column("steps", LargeBinary, nullable=False),
)

# Each server's PeerStatus for a table.
notes = Table(
    "notes",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("server", BigInteger, primary_key=True, autoincrement=False),
    Column("note", LargeBinary, nullable=False),
    Column("posted_at", Float, nullable=False),
)

# Small rows need no rowid, which would cost each table a second b-tree in SQLite.
playtests = Table(
    "playtests",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("key", String(64), nullable=False),
    Column("game", String(64), nullable=False),
    Column("name", Text, nullable=False),
    Column("current", Integer, nullable=False),
    Column("used_at", Float, nullable=False),
    sqlite_with_rowid=False,
)

playtest_versions = Table(
    "playtest_versions",
    metadata,
    Column("playtest", ForeignKey("playtests.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("pack", ForeignKey("packs.id"), nullable=False, index=True),
    Column("size", Integer, nullable=False),
    Column("added_at", Float, nullable=False),
    sqlite_with_rowid=False,
)

# A row for each table of a playtest. `account` is its GameDigest, made when first asked for.
playtest_games = Table(
    "playtest_games",
    metadata,
    Column("code", ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("playtest", ForeignKey("playtests.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("version", Integer, nullable=False),
    Column("ended_at", Float),
    Column("account", LargeBinary),
    sqlite_with_rowid=False,
)

playtest_feedback = Table(
    "playtest_feedback",
    metadata,
    Column("code", ForeignKey("playtest_games.code", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", Integer, nullable=False),
    Column("feedback", LargeBinary, nullable=False),
    sqlite_with_rowid=False,
)

playtest_simulations = Table(
    "playtest_simulations",
    metadata,
    Column("playtest", ForeignKey("playtests.id", ondelete="CASCADE"), primary_key=True),
    Column("setup", String(64), primary_key=True),
    Column("figures", LargeBinary, nullable=False),
)
