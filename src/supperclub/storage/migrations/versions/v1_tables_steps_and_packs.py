"""Tables, their steps and their packs, and the notes that servers leave for each other."""

from alembic import op
from sqlalchemy import BigInteger, Column, Float, ForeignKey, Integer, LargeBinary, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("id", String(64), primary_key=True),
        Column("game", String(64), nullable=False),
        Column("cards", LargeBinary, nullable=False),
        Column("kept_at", Float, nullable=False),
    )
    op.create_table(
        "tables",
        Column("code", String(16), primary_key=True),
        Column("pack", String(64), ForeignKey("packs.id"), nullable=False, index=True),
        Column("format", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("record", LargeBinary, nullable=False),
        Column("changed_at", Float, nullable=False),
    )
    op.create_table(
        "steps",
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
    op.create_table(
        "notes",
        Column("code", String(16), primary_key=True),
        Column("server", BigInteger, primary_key=True, autoincrement=False),
        Column("note", LargeBinary, nullable=False),
        Column("posted_at", Float, nullable=False),
    )
