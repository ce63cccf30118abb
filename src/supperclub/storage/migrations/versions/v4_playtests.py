"""Playtests: their versions, their games, what players said, and the simulator's figures."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, LargeBinary, String, Text

revision = "4"
down_revision = "3"


def _part_of(column: str) -> ForeignKey:
    return ForeignKey(column, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "playtests",
        Column("id", String(32), primary_key=True),
        Column("key", String(64), nullable=False),
        Column("game", String(64), nullable=False),
        Column("name", Text, nullable=False),
        Column("current", Integer, nullable=False),
        Column("used_at", Float, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "playtest_versions",
        Column("playtest", String(32), _part_of("playtests.id"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("name", Text, nullable=False),
        Column("pack", String(64), ForeignKey("packs.id"), nullable=False, index=True),
        Column("size", Integer, nullable=False),
        Column("added_at", Float, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "playtest_games",
        Column("code", String(16), _part_of("tables.code"), primary_key=True),
        Column("playtest", String(32), _part_of("playtests.id"), nullable=False, index=True),
        Column("version", Integer, nullable=False),
        Column("ended_at", Float),
        Column("account", LargeBinary),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "playtest_feedback",
        Column("code", String(16), _part_of("playtest_games.code"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("player", Integer, nullable=False),
        Column("feedback", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "playtest_simulations",
        Column("playtest", String(32), _part_of("playtests.id"), primary_key=True),
        Column("setup", String(64), primary_key=True),
        Column("figures", LargeBinary, nullable=False),
    )
