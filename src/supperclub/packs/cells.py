"""Reading one cell as the type that a card's field has."""

import re
import unicodedata
from typing import Annotated

from msgspec import Meta, inspect

from supperclub.engine.errors import did_you_mean
from supperclub.packs.limits import MAX_CELL

Name = Annotated[str, Meta(max_length=60)]
Word = Annotated[str, Meta(max_length=60, extra={"lower": True})]
"""A tag or an allergen: letter case is not part of it."""

_NOTHING = {"", "-", "–", "—", "none", "n/a"}
UNCLOSED = "\ufdd0"
"""Ends a CSV cell whose quotation mark is never closed. Unicode reserves it for such uses."""

_LARGEST = 10**9
_YES, _NO = ("yes", "true", "on"), ("no", "false", "off")
# What pasting leaves behind: control codes, soft hyphens, zero-width spaces and direction marks.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u202a-\u202e\ufeff\uffff]")
# With three decimals, "1.000" could be a thousand.
_NUMBER = re.compile(r"[$€£]? ?([+-]?\d{1,9}(?:[.,]\d\d?)?(?:[Ee]\+?\d\d?)?) ?[$€£]?")
_FAILED_FORMULA = re.compile(r"#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|SPILL!)")


class BadCell(Exception):
    pass


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", text).split()))


def fold(text: str) -> str:
    """The form in which names are compared: case, spacing and curled apostrophes aside."""
    plain = unicodedata.normalize("NFKC", tidy(text)).casefold()
    return re.sub(r"[\s_]", "", plain).replace("’", "'")


def quoted(text: str) -> str:
    return f"“{text}”" if len(text) <= 60 else f"“{text[:60]}…”"


def is_blank(text: str) -> bool:
    return text.casefold() in _NOTHING


def read_cell(text: str, kind: inspect.Type) -> object:
    if text.endswith(UNCLOSED):
        raise BadCell("a quotation mark is opened here and never closed.")
    if len(text) > MAX_CELL:
        raise BadCell(f"this cell is over {MAX_CELL} characters long.")
    if _FAILED_FORMULA.fullmatch(text):
        raise BadCell(f"this cell’s formula has failed: it gives {text}.")
    match kind:
        case inspect.Metadata():
            return read_cell(text.lower() if (kind.extra or {}).get("lower") else text, kind.type)
        case inspect.UnionType():
            return read_cell(text, kind.types[0])
        case inspect.IntType():
            return _read_number(text, kind)
        case inspect.BoolType():
            return _read_choice(text, _YES + _NO) in _YES
        case inspect.LiteralType():
            return _read_choice(text, kind.values)
        case inspect.VarTupleType() | inspect.ListType():
            return _read_list(text, kind.item_type)
        case inspect.StrType(max_length=int(longest)) if len(text) > longest:
            raise BadCell(f"{quoted(text)} is over {longest} characters long.")
    return text


def _read_list(text: str, kind: inspect.Type) -> tuple[object, ...]:
    items = [item.strip() for item in re.split("[,;]", text)]
    return tuple(dict.fromkeys(read_cell(item, kind) for item in items if not is_blank(item)))


def _read_number(text: str, kind: inspect.IntType) -> int:
    low, high = kind.ge or 0, kind.le
    if match := _NUMBER.fullmatch(text):
        number = float(match[1].replace(",", "."))
        if number.is_integer() and low <= number <= (_LARGEST if high is None else high):
            return int(number)
    span = f", {low} or more" if high is None else f" from {low} to {high}"
    raise BadCell(f"{quoted(text)} must be a whole number{span}.")


def _read_choice(text: str, choices: tuple[object, ...]) -> object:
    for choice in choices:
        if fold(str(choice)) == fold(text):
            return choice
    words = [str(choice) for choice in choices]
    raise BadCell(f"{quoted(text)} must be one of {', '.join(words)}.{did_you_mean(text, words)}")
