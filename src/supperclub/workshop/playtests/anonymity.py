"""Seats in place of names, in whatever players have typed."""

from collections.abc import Iterable

import regex

from supperclub.bots.characters import CHARACTERS
from supperclub.tables.state.record import TableRecord

# Scripts that have no capitals often have no spaces either, so there a name may touch other words.
_PART_OF_A_WORD = r"[\p{Cased_Letter}\p{Number}]"
_EVERYDAY = ("chef", "the", "and")
"""The first is what the page calls somebody who plays with bots and gives no name."""
_BOTS = {character.name for character in CHARACTERS}
_SOMEBODY = "Somebody"


class NameRemover:
    """Knows everyone who has held a seat since the deal. It leaves a name of one letter, and one
    that is also a card's: both are far more often meant as words, and give little away.

    A bot's name, or one word of a person's, needs its capital: "pepper" and "big" are words."""

    def __init__(self, record: TableRecord, cards: Iterable[str]) -> None:
        seats = {each.old_name: each.seat for each in record.handovers}
        seats |= {seat.name: number for number, seat in enumerate(record.seats)}
        bots = {seat.name for seat in record.seats if seat.bot} & _BOTS
        labels = _parts({name: seat for name, seat in seats.items() if name not in bots})
        labels |= {name: f"Seat {seat}" for name, seat in seats.items()}
        spared = {word.casefold() for word in (*cards, *_EVERYDAY)}
        names = [name for name in labels if _is_telling(name) and name.casefold() not in spared]
        names.sort(key=len, reverse=True)
        self._labels = [labels[name] for name in names]
        patterns = (_as_a_word(name, name in seats and name not in bots) for name in names)
        self._pattern = regex.compile("|".join(patterns) or "(?!)")

    def remove(self, text: str, longest: int) -> str:
        return self._pattern.sub(self._label_of, text)[:longest]

    def _label_of(self, found: regex.Match[str]) -> str:
        assert found.lastindex
        return self._labels[found.lastindex - 1]


def _parts(seats: dict[str, int]) -> dict[str, str]:
    """The words of each name, with what replaces them. Two people may share one."""
    labels: dict[str, str] = {}
    for name, seat in seats.items():
        for word in regex.findall(r"[\p{Letter}\p{Mark}]{2,}", name):
            part, label = word[0].upper() + word[1:], f"Seat {seat}"
            labels[part] = label if labels.get(part, label) == label else _SOMEBODY
    return labels


def _is_telling(name: str) -> bool:
    return len(name) > 1 or not name.isascii()


def _as_a_word(name: str, in_any_case: bool) -> str:
    before = f"(?<!{_PART_OF_A_WORD})" if regex.match(_PART_OF_A_WORD, name[0]) else ""
    after = f"(?!{_PART_OF_A_WORD})" if regex.match(_PART_OF_A_WORD, name[-1]) else ""
    flags = "i" if in_any_case else ""
    return f"{before}((?{flags}:{regex.escape(name)})){after}"
