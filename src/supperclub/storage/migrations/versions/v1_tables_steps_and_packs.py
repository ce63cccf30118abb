"""Tables, their steps and their packs."""

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, LargeBinary, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("id", String(64), primary_key=True),
        Column("cards", LargeBinary, nullable=False),
    )
    op.create_table(
        "tables",
        Column("code", String(16), primary_key=True),
        Column("format", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("record", LargeBinary, nullable=False),
        Column("changed_at", Float, nullable=False),
    )
    op.create_table(
        "steps",
        Column("code", String(16), ForeignKey("tables.code"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("played_at", Float, nullable=False),
        Column("seat", Integer),
        Column("prompt", Integer),
        Column("move", LargeBinary),
        Column("outcomes", LargeBinary, nullable=False),
        Column("events", LargeBinary, nullable=False),
        Column("position", LargeBinary, nullable=False),
    )
