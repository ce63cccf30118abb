"""A live table: seats, host, presence, clocks and bots' turns. No HTTP, no SQL."""
