"""Splits a pitch into words, and looks each up in the English word lists."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

DATA = Path(__file__).parent / "data"
STOPS = frozenset(".!?,;:")

_DROPPED = re.compile("[\u0300-\u036f\ufe0f\ud800-\udfff'’`]")
_RESPELT = str.maketrans({"ß": "ss", "ł": "l", "ø": "o", "æ": "ae", "đ": "d", "\u0131": "i"})
_TOKEN = re.compile("[a-z0-9]+|[^\\W_a-z0-9]+|[.!?,;:]|[\u2600-\u2bff\U0001f300-\U0001faff]")
_STRETCHED = re.compile(r"(.)\1{2,}")
_ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"),
    ("ly", ""), ("er", ""), ("er", "e"), ("ier", "y"), ("est", ""), ("est", "e"), ("iest", "y"),
    ("y", ""), ("ey", ""), ("ky", ""), ("ness", ""),
)  # fmt: skip


def tokens(text: str) -> list[str]:
    """Words, emoji and stops, in lower case and without accents or apostrophes."""
    if text.isascii():
        return _TOKEN.findall(text.lower().replace("'", ""))
    bare = _DROPPED.sub("", unicodedata.normalize("NFKD", text).lower()).translate(_RESPELT)
    return _TOKEN.findall(unicodedata.normalize("NFC", bare))


def base_forms(word: str) -> Iterator[str]:
    """The word, then what it might be without stretched letters ("sooo") or an ending."""
    for form in dict.fromkeys((word, _STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word))):
        yield form
        for ending, replacement in _ENDINGS:
            if form.endswith(ending) and len(form) - len(ending) >= 3:
                yield form.removesuffix(ending) + replacement


@lru_cache(maxsize=4096)
def kinds_of(word: str) -> frozenset[str]:
    """The lists that hold this word. None do if it is unknown."""
    listed = _kinds_by_word()
    return next((listed[form] for form in base_forms(word) if form in listed), frozenset())


def is_listed(word: str) -> bool:
    return word in _kinds_by_word()


def aliases_of(word: str) -> list[str]:
    """What else people call a card that has this word in its name."""
    return str(data_file("english")["aliases"].get(word, "")).split()


@cache
def data_file(name: str) -> dict[str, Any]:
    return tomllib.loads((DATA / f"{name}.toml").read_text("utf-8"))


@cache
def _kinds_by_word() -> dict[str, frozenset[str]]:
    listed: dict[str, frozenset[str]] = {}
    for kind, words in data_file("english")["kinds"].items():
        for word in words.split():
            listed[word] = listed.get(word, frozenset()) | {kind}
    return listed
