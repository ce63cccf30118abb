"""Choosing among written lines, such as "Pass the {card}.", without telling one twice."""

import re
from collections.abc import Iterator, Sequence
from functools import cache


def stalest_first(patterns: Sequence[str], told: str, luck: int) -> Iterator[str]:
    """Those that are not in `told`, from one that `luck` picks, then those from longest ago."""
    start, retold = luck % len(patterns), []
    for pattern in (*patterns[start:], *patterns[:start]):
        if is_told(pattern, told):
            retold.append(pattern)
        else:
            yield pattern
    yield from sorted(retold, key=lambda pattern: told.rfind(_longest_wording(pattern)))


def is_told(pattern: str, told: str) -> bool:
    return _longest_wording(pattern) in told


@cache
def _longest_wording(pattern: str) -> str:
    """What gives a pattern away, whichever cards filled it."""
    return max(re.split(r"\{\w+\}", pattern), key=len)
