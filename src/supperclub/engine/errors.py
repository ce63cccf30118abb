"""Mistakes that a user can make. Each message is written for a person to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class UserError(ValueError):
    """Base of every error that is the caller's to mend."""


class IllegalMove(UserError):
    """The move is malformed, out of turn or not on offer. Nothing has changed."""


class BadSetup(UserError):
    """An unknown game, bot or option, or a player count that the game cannot seat."""


class BadRecord(UserError):
    """A record that cannot be read, or that the rules would not have produced."""


class BotError(UserError):
    """A bot raised an exception or chose an illegal move. The message says how to see it again."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, or nothing when no known word is near."""
    by_folded = {name.casefold(): name for name in known}
    near = get_close_matches(word[:100].casefold(), by_folded, n=1)
    return f" Did you mean “{by_folded[near[0]]}”?" if near else ""
