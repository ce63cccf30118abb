"""The small, closed language in which a designer writes what a card does.

    each rival pays you $1; you discard 1

A game lists its forms. Each sentence must match one of them, word for word.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property, lru_cache, partial
from itertools import product, takewhile
from typing import Generic, NamedTuple

from msgspec import Struct

from supperclub.games.base.cards import EffectT, Who
from supperclub.games.base.narration import NUMBER_WORDS
from supperclub.packs.cells import BadCell, quoted

MOST_SENTENCES = 6

_BETWEEN_SENTENCES = re.compile(r"[;\n]|\.(?!\d)|,? ?\bthen\b,?", re.IGNORECASE)
_WORD = re.compile(r"-?\d+(?:[.,]\d+)*|[^\W\d]+|[^\s!]")
_NUMBERS = {"a": 1, "an": 1} | {word: n for n, word in enumerate(NUMBER_WORDS) if n}
_AMOUNT = re.compile(rf"\b(?:\d{{1,2}}|{'|'.join(NUMBER_WORDS[1:])})\b", re.IGNORECASE)
_LARGEST_AMOUNT = 30
_SPELLINGS = {"neighbor": "neighbour"}
_NUMBER, _END = "N", ""

# These only shape the advice for a sentence that cannot be read.
_MEANT = {
    word: ours
    for ours, theirs in {
        "rival": "player players opponent opponents chef chefs",
        "each": "all every",
        "take": "steal steals",
        "gain": "earn earns receive receives win wins collect collects",
        "replace": "refresh refill restock",
        "$": "dollar dollars coin coins £ €",
    }.items()
    for word in theirs.split()
}
_JOINERS = ("and", ",", "&", "+")
_A_SLIP = 0.7
_MOST_WORDS_COMPARED = 12


def renumbered(text: str) -> Iterator[tuple[str, float]]:
    """The text with one of its numbers changed, or with all made smaller, and by what share. The
    language may not allow the new ones."""
    amounts = [*_AMOUNT.finditer(text)]
    for found in amounts:
        old = _amount(found)
        for new in range(1, min(old + 2, _LARGEST_AMOUNT) + 1):
            if new != old:
                changed = f"{text[: found.start()]}{new}{text[found.end() :]}"
                yield changed, abs(new - old) / max(new, old)
    for share in (0.75, 0.5, 0.25, 0) if len(amounts) > 1 else ():
        if (smaller := _AMOUNT.sub(partial(_scaled, share), text)) != text:
            yield smaller, 2 - share


def _amount(found: re.Match[str]) -> int:
    return _NUMBERS.get(found[0].lower()) or int(found[0])


def _scaled(share: float, found: re.Match[str]) -> str:
    return str(max(1, round(share * _amount(found))))


class Form(NamedTuple, Generic[EffectT]):
    """In `pattern`, WHO and N are gaps, and an (ending) or a [word] may be left out."""

    pattern: str
    effect: Callable[..., EffectT]
    """Given N, if the pattern has one, and `who`."""
    meaning: str
    most: int = 0
    who: Sequence[Who] = tuple(Who)


class LanguageRow(Struct):
    """A row of the sheet that lists the language."""

    words: str
    meaning: str


class _Wording(NamedTuple, Generic[EffectT]):
    """One way to write a form. Each place holds the words that may stand there."""

    places: list[tuple[str, ...]]
    form: Form[EffectT]
    who: Who

    def fits(self, words: Sequence[str]) -> int:
        """How many of the words it begins with."""
        pairs = zip(words, self.places, strict=False)
        return len(list(takewhile(lambda pair: _may_stand(*pair), pairs)))

    def nearness(self, words: Sequence[str]) -> float:
        """How much of it the words hold, in any order, less a little for the rest. Who it happens
        to counts for less than what happens."""
        who, total = self.who.value.split(), 0.0
        for place in self.places[:-1]:
            found = max(_likeness(word, place) for word in words)
            minor = place[0] in (*who, _NUMBER, "you", "a", "the", "from", "with")
            total += found * (0.4 if minor else 1) - (1 - found) * 0.15
        return total

    def words(self, number: str) -> list[str]:
        ends_in_s = self.who is not Who.YOU and self.form.pattern.startswith("WHO")
        verb = len(self.who.value.split()) if ends_in_s else None
        words = [place[-1 if at == verb else 0] for at, place in enumerate(self.places)]
        if number != "1":
            counted = words.index(_NUMBER)
            words[counted:] = [place[-1] for place in self.places[counted:]]
        return [number if word == _NUMBER else word for word in words]


def _may_stand(word: str, place: tuple[str, ...]) -> bool:
    return word.isdecimal() or word in _NUMBERS if place == (_NUMBER,) else word in place


def _wordings(form: Form[EffectT], who: Who) -> Iterator[_Wording[EffectT]]:
    choices: list[list[tuple[str, ...]]] = []
    for part in form.pattern.replace("WHO", who.value).replace("$", "$ ").split():
        word = part.strip("[]")
        word = word if word == _NUMBER else word.lower()
        place = tuple(dict.fromkeys([word.partition("(")[0], re.sub("[()]", "", word)]))
        choices.append([place, ()] if part.startswith("[") else [place])
    for places in product(*choices):
        yield _Wording([*filter(None, places), (_END,)], form, who)


class Language(Generic[EffectT]):
    """`players` says what each Who means in this game."""

    def __init__(self, players: dict[Who, str], *forms: Form[EffectT]) -> None:
        self._players, self.forms = players, forms

    @cached_property
    def _wordings(self) -> list[_Wording[EffectT]]:
        return [each for form in self.forms for who in form.who for each in _wordings(form, who)]

    def read(self, text: str) -> tuple[EffectT, ...]:
        """Raises BadCell with the word that failed, and the nearest one that works."""
        parts = _BETWEEN_SENTENCES.split(unicodedata.normalize("NFKC", text))
        sentences = [part.strip() for part in parts if _WORD.search(part)]
        if not 0 < len(sentences) <= MOST_SENTENCES:
            raise BadCell(f"an effect is 1 to {MOST_SENTENCES} sentences, not {len(sentences)}.")
        return tuple(map(self._read_sentence, sentences))

    def listing(self) -> list[LanguageRow]:
        rows = [LanguageRow(who.value, f"WHO: {self._players[who]}") for who in Who]
        for form in self.forms:
            limit = f" N is 1 to {form.most}." if form.most else ""
            left_out = [who.value for who in Who if who not in form.who]
            named = "WHO" in form.pattern
            but = f" WHO is not {' or '.join(left_out)}." if left_out and named else ""
            rows.append(LanguageRow(form.pattern, f"{form.meaning}{limit}{but}"))
        return rows

    def _read_sentence(self, sentence: str) -> EffectT:
        words = [_SPELLINGS.get(word, word) for word in _WORD.findall(sentence.lower())] + [_END]
        fits = [wording.fits(words) for wording in self._wordings]
        read = max(fits)
        if read < len(words):
            raise BadCell(_stuck(sentence, words, read, self._wordings))
        places, form, who = self._wordings[fits.index(read)]
        if (_NUMBER,) not in places:
            return form.effect(who=who)
        word = words[places.index((_NUMBER,))]
        number = _NUMBERS.get(word) or int(word)
        if not 1 <= number <= form.most:
            raise BadCell(f"in {quoted(sentence)}, {quoted(word)} must be from 1 to {form.most}.")
        return form.effect(number, who=who)


def _stuck(sentence: str, words: list[str], at: int, wordings: list[_Wording[EffectT]]) -> str:
    """`at` is the first word that no wording can read."""
    meant = _as_meant(words[:_MOST_WORDS_COMPARED])
    nearest = max(wordings, key=lambda wording: (wording.nearness(meant), wording.fits(words)))
    number = next((word for word in meant if word.isdecimal()), "1")
    is_allowed = len(number) < 3 and 1 <= int(number) <= nearest.form.most
    mended = nearest.words(number if is_allowed else "1")
    example = quoted(" ".join(mended).replace("$ ", "$").strip())
    if words[at] == _END:
        return f"{quoted(sentence)} stops too soon. A whole sentence is {example}."
    failed = f"in {quoted(sentence)}, {quoted(words[at])} cannot be read."
    if any(each.fits([*words[:at], _END]) > at for each in wordings) and words[at] in _JOINERS:
        return f"{failed} The sentence ends before it, and a semicolon begins the next."
    if nearest.fits(words) == at:
        if nearest.places[at] == (_NUMBER,):
            return f"{failed} A whole number goes there, as in {example}."
        if _likeness(meant[at], nearest.places[at]):
            return f"{failed} The nearest word is “{mended[at]}”, as in {example}."
    return f"{failed} The nearest sentence is {example}. The language sheet lists them all."


def _as_meant(words: list[str]) -> list[str]:
    """Our words for a designer's own, to find the sentence that they were after."""
    meant = [_MEANT.get(word, word) for word in words]
    return [str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word for word in meant]


@lru_cache(maxsize=4096)
def _likeness(word: str, place: tuple[str, ...]) -> float:
    """From 0 to 1. It is 0 unless the word could be a slip for one that may stand there."""
    if _may_stand(word, place):
        return 1
    best = max(SequenceMatcher(None, word[:20], each).ratio() for each in place)
    return best if best >= _A_SLIP else 0
