"""One word of a pitch, with all that can be known of it out of context."""

import struct

from msgspec import Struct

KINDS = (
    "stop", "name", "grammar", "negation", "praise", "insult", "swap", "story", "sell", "sensory",
    "nonsense", "mashed", "unknown", "keyword", "own",
)  # fmt: skip
"""Those that are counted."""

_KEYWORDS = frozenset({"name", "praise", "sensory", "swap", "story", "sell"})
_NO_CONTENT = frozenset({"grammar", "stop"})
_BITS = 16
_COUNTERS = struct.Struct(f"<{len(KINDS)}H")


class Word(Struct, frozen=True):
    text: str
    kinds: frozenset[str]
    """Its word lists, or else one of "stop", "name", "mashed" and "unknown".

    A "keyword" is one that a stuffed pitch heaps up. An "own" word is one that no bare list has.
    """
    cards: frozenset[str]
    """The cards that it names outright."""
    hints: frozenset[str]
    """The cards that it may stand for: those, and any with it in a longer name."""
    tally: int
    """A 16-bit counter for each of `KINDS`, packed so that one sum counts a whole pitch."""
    content: str
    """Its text, unless it only holds a sentence together."""
    beat: str
    """Its part in a run of keywords: "x" adds to one, and a space breaks it."""


def make_word(
    text: str,
    kinds: frozenset[str],
    cards: frozenset[str] = frozenset(),
    hints: frozenset[str] = frozenset(),
) -> Word:
    if kinds & _KEYWORDS:
        kinds |= {"keyword"}
    if not hints and not kinds & {"listing", "stop"}:
        kinds |= {"own"}
    tally = sum(1 << _BITS * place for place, kind in enumerate(KINDS) if kind in kinds)
    content = text if _NO_CONTENT.isdisjoint(kinds) and text != "and" else ""
    beat = " " if "grammar" in kinds else "x" if "keyword" in kinds else ""
    return Word(text, kinds, cards, hints, tally, content, beat)


def count_kinds(tally: int) -> dict[str, int]:
    """From the sum of some words' tallies."""
    return dict(zip(KINDS, _COUNTERS.unpack(tally.to_bytes(_COUNTERS.size, "little")), strict=True))


def counters_of(*kinds: str) -> int:
    """A mask for a tally, which leaves 0 if no word was of those kinds."""
    return sum((1 << _BITS) - 1 << _BITS * KINDS.index(kind) for kind in kinds)
