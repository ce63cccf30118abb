"""Tells a language that the critic cannot read from gibberish."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import itemgetter

from supperclub.games.recipe_for_disaster.critic.lexicon import data_file, is_listed, kinds_of

_KEY_RUN = 4
_UNSAYABLE = re.compile(
    r"^[b-df-hj-np-tv-xz]{3,}$"  # no vowel
    r"|[b-df-hj-np-tv-xz]{5}"
    r"|q[b-df-hj-tv-z]|[fhkx]j[b-df-hj-np-tv-z]|[fjvw][qxz]|^[jx][b-df-hj-np-tv-z]"
    r"|[a-z]\d+[a-z]|\d{5}"
    r"|(\w{1,4}?)\1\1"  # a loop
    r"|[\u1100-\u11ff]{2}"  # Korean letters that make no syllable
)
_ONE_SOUND = re.compile("sch|ch|sh|th|gh|ck|ng|sz|cz|rz|tz|pf")
_ACCENTED_WORD = re.compile(r"\w*[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u1e00-\u1eff]\w*")
_UNSPACED_SCRIPTS = {"CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR"}
_LONGEST_WORD = 24
_stem = itemgetter(slice(7))
"""Enough of a word to match its other genders and cases."""


@lru_cache(maxsize=4096)
def is_mashed(word: str) -> bool:
    """Whether a word looks like fingers dragged over a keyboard."""
    runs = _key_runs()
    if any(word[start : start + _KEY_RUN] in runs for start in range(len(word))):
        return True
    if len(word) > _LONGEST_WORD and _script(word[0]) not in _UNSPACED_SCRIPTS:
        return True
    return bool(_UNSAYABLE.search(_ONE_SOUND.sub("s", word)))


def is_foreign(pitch: str, words: Sequence[str]) -> bool:
    """Whether there is evidence of another language. `words` leaves out the cards' names."""
    if pitch.replace("’", "").isascii() and _telling_stems().isdisjoint(map(_stem, words)):
        return False
    words = [word for word in words if word.isalpha()]
    letters = "".join(words)
    if not words or len(set(words)) * 2 < len(words):
        return False
    if sum(len(word) for word in words if is_mashed(word)) * 3 > len(letters):
        return False
    if any("nonsense" in kinds_of(word) for word in words):
        return False
    scripts = [_script(letter) for letter in letters if not letter.isascii()]
    if (len(scripts) - scripts.count("LATIN")) * 2 > len(letters):
        varied = len(set(letters)) >= max(2, min(len(letters), 24) / 3)
        return varied and len(set(scripts) - _UNSPACED_SCRIPTS) <= 2
    distinct = set(words)
    english = {word for word in distinct if is_listed(word)}
    return _is_accented(pitch, distinct, english) or any(
        _is_in(language, distinct, english) for language in _languages()
    )


def _is_in(language: frozenset[str], words: set[str], english: set[str]) -> bool:
    found = {word for word in words - english if _stem(word) in language}
    # Gibberish often hits a two-letter word by chance, and hardly ever a long one.
    evidence = sum(0.5 if len(word) <= 2 else 1 if len(word) <= 4 else 1.5 for word in found)
    return (
        evidence >= max(1.5, len(words) / 5)
        and evidence > len(english - language)
        and any(len(word) > 2 for word in found)
    )


def _is_accented(pitch: str, words: set[str], english: set[str]) -> bool:
    """Catches languages that have no list: many words with accents, among mostly plain letters."""
    accented = set(_ACCENTED_WORD.findall(pitch))
    mostly_plain = len(pitch.encode("ascii", "ignore")) * 3 >= len(pitch) * 2
    return mostly_plain and len(accented) >= max(2, len(words) / 6, len(english))


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@cache
def _languages() -> list[frozenset[str]]:
    lists = data_file("languages")["words"].values()
    return [frozenset(map(_stem, words.split())) for words in lists]


@cache
def _telling_stems() -> frozenset[str]:
    """Plain letters are another language only if they hold one of these."""
    stems = (stem for language in _languages() for stem in language)
    return frozenset(stem for stem in stems if len(stem) > 2 and not is_listed(stem))


@cache
def _key_runs() -> frozenset[str]:
    rows = data_file("languages")["keyboards"]["rows"]
    return frozenset(
        keys[start : start + _KEY_RUN]
        for row in rows
        for keys in (row, row[::-1])
        for start in range(len(keys) - _KEY_RUN + 1)
    )
