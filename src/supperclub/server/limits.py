"""Limits on what one caller can ask, each far above what a party needs."""

from collections import Counter
from time import monotonic

from supperclub.tables.errors import Refused

MAX_BODY = 16_384
"""In bytes, for a request and for a frame."""
MAX_BACKLOG = 1_000_000
"""The bytes that may wait for a client that has stopped reading."""
HELLO_WITHIN = 10
PING_EVERY = 20
PONG_WITHIN = 10
STALLED_FOR = 30
"""These four are in seconds. The last is how long a client may leave sent data unacknowledged."""
MESSAGES_PER_OPENING = 50
REACTIONS_PER_OPENING = 2
"""These two are multiples of the rate limit, for each seat."""
OPENINGS_PER_UPLOAD = 6
OPENINGS_PER_REPORT = 10
OPENINGS_PER_VERSION = 20
"""These three divide the rate limit, for each address."""
DESIGNER_REQUESTS_PER_OPENING = 2
OPENINGS_PER_DOWNLOAD = 10
"""These two are for each playtest."""


class RateLimit:
    """So many a minute for each key. A limit of 0 is none."""

    def __init__(self, per_minute: int, message: str) -> None:
        self._per_minute = per_minute
        self._message = message
        self._counts: Counter[str] = Counter()
        self._minute_ends = 0.0

    def check(self, key: str) -> None:
        if (now := monotonic()) >= self._minute_ends:
            self._counts.clear()
            self._minute_ends = now + 60
        if self._per_minute and self._counts[key] >= self._per_minute:
            raise Refused("too_many", f"{self._message} Wait a minute, then try again.")

    def consume(self, key: str) -> None:
        self.check(key)
        if self._per_minute:
            self._counts[key] += 1
