"""Seats in place of names, in whatever players have typed."""

from collections.abc import Iterable

import regex

from supperclub.tables.state.record import TableRecord

# Scripts that have no capitals often have no spaces either, so there a name may touch other words.
_PART_OF_A_WORD = r"[\p{Cased_Letter}\p{Number}]"


class NameRemover:
    """Knows everyone who has held a seat since the deal. It leaves a name of one letter, and one
    that is also a card's: both are far more often meant as words, and give little away."""

    def __init__(self, record: TableRecord, cards: Iterable[str]) -> None:
        seats = {each.old_name: each.seat for each in record.handovers}
        seats |= {seat.name: number for number, seat in enumerate(record.seats)}
        spared = {card.casefold() for card in cards}
        names = [name for name in seats if _is_telling(name) and name.casefold() not in spared]
        names.sort(key=len, reverse=True)
        self._seats = [seats[name] for name in names]
        self._pattern = regex.compile("|".join(map(_as_a_word, names)) or "(?!)", regex.IGNORECASE)

    def remove(self, text: str, longest: int) -> str:
        return self._pattern.sub(self._seat_of, text)[:longest]

    def _seat_of(self, found: regex.Match[str]) -> str:
        assert found.lastindex
        return f"Seat {self._seats[found.lastindex - 1]}"


def _is_telling(name: str) -> bool:
    return len(name) > 1 or not name.isascii()


def _as_a_word(name: str) -> str:
    before = f"(?<!{_PART_OF_A_WORD})" if regex.match(_PART_OF_A_WORD, name[0]) else ""
    after = f"(?!{_PART_OF_A_WORD})" if regex.match(_PART_OF_A_WORD, name[-1]) else ""
    return f"{before}({regex.escape(name)}){after}"
