"""Table codes, seat tokens, names and faces."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Iterator

import regex

from supperclub.tables.errors import Refused

MAX_NAME = 20
CODE_LENGTH = 5
MAX_CODE = 2 * CODE_LENGTH
_TRIES_PER_CODE_LENGTH = 3

# No vowel, so no words. No F, L or V, which pass for E, I and U.
_CODE_LETTERS = "BCDGHJKMNPQRSTWXZ"
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# What leaves no mark of its own. Unicode has no property for the symbols whose glyph is blank.
_UNSEEN = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Format}\p{Separator}\p{Private_Use}"
    r"\p{Noncharacter_Code_Point}\N{BRAILLE PATTERN BLANK}\N{OBJECT REPLACEMENT CHARACTER}"
    r"\N{IDEOGRAPHIC HALF FILL SPACE}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
    r"\N{KHITAN SMALL SCRIPT FILLER}\U00013441\U00013442]"  # The last are blank hieroglyphs.
)
_UPRIGHT_STROKES = set("Il|")

FACES = ("🦊", "🐼", "🐸", "🐯", "🐨", "🐵", "🐰", "🦁")


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def codes_to_try(seed: str | None) -> Iterator[str]:
    """Longer and longer. They are random or, for one seed, the same on every server."""
    for length in range(CODE_LENGTH, MAX_CODE + 1):
        for attempt in range(_TRIES_PER_CODE_LENGTH):
            yield _derived_code(f"{seed}/{length}/{attempt}", length) if seed else new_code(length)


def _derived_code(seed: str, length: int) -> str:
    digest = hashlib.sha256(seed.encode()).digest()
    return "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:length])


def could_be_code(code: str) -> bool:
    return len(code) <= MAX_CODE and set(code) <= set(_CODE_LETTERS)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> str:
    """Only this hash is kept. A token is random, so it needs neither salt nor stretching."""
    return hashlib.sha256(token.encode()).hexdigest()


def free_name(typed: str, taken: Iterable[str]) -> str:
    """The name as it will be shown, unless it is blank, too long or somebody else's."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_NAME:
        raise Refused("invalid", f"A name can be at most {MAX_NAME} characters long.")
    if not regex.search(r"\P{Mark}", _visible(name)):
        raise Refused("invalid", "Type a name, so that the others know who you are.")
    if any(map(is_control, name)):
        raise Refused("invalid", "A name cannot hold control characters.")
    if is_taken(name, taken):
        raise Refused("name_taken", f"Somebody here is already called {name}. Try another name.")
    return name


def is_taken(name: str, taken: Iterable[str]) -> bool:
    mine = _visible(name)
    return any(_read_alike(mine, _visible(other)) for other in taken)


def _visible(name: str) -> str:
    """The name without width, spaces or invisible characters."""
    # An invisible character can keep an accent from its letter, and NFKC can make a space.
    return _UNSEEN.sub("", unicodedata.normalize("NFKC", _UNSEEN.sub("", name)))


def _read_alike(one: str, other: str) -> bool:
    if one.casefold() == other.casefold():
        return True
    return len(one) == len(other) and all(map(_letters_alike, one, other))


def _letters_alike(one: str, other: str) -> bool:
    """Whether they differ only in case, or share a shape, as Latin and Cyrillic letters can."""
    if one.casefold() == other.casefold() or {one, other} <= _UPRIGHT_STROKES:
        return True
    return not (one + other).isascii() and not _shapes(one).isdisjoint(_shapes(other))


def _shapes(letter: str) -> set[str]:
    # Unicode's list of confusable characters takes 9 MB, which most servers never need.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(letter) or []
    return {letter, *(twin["c"] for each in found for twin in each["homoglyphs"])}


def is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in ("Cc", "Cs")
        or unicodedata.bidirectional(char) in _BIDI_CONTROLS
    )
