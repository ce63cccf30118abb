"""How large a pack may be. Each limit is far above what a real one needs."""

MAX_BYTES = 5_000_000
"""For a workbook, or for all of a pack's CSV files together."""
MAX_UNPACKED_BYTES = 20_000_000
"""A workbook is a zip archive."""
MAX_CARDS = 2000
MAX_CELL = 500
"""In characters."""
LAST_ROW = 5000
LAST_COLUMN = 100


def megabytes(size: int) -> str:
    return f"{size // 10**6} MB"
