"""A game in words. The page, the terminal and replays all use these same sentences."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from supperclub.engine.events import Event
from supperclub.engine.game import PackT, View
from supperclub.engine.prompts import Offer, Value

NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

ViewT = TypeVar("ViewT", bound=View)


class Rule(Struct, frozen=True):
    id: str
    section: str
    title: str
    text: str
    source: Literal["printed", "gap", "change"]
    """As the rulebook has it, a gap that we filled, or a change that we made."""


class LogLine(Struct, gc=False, omit_defaults=True):
    """One sentence of the log, with the id of the Rule behind it."""

    text: str
    rule: str
    seq: int = 0
    alert: bool = False
    """Its reader must see it even with the log closed."""


class Wording(Generic[PackT]):
    """Speaks to one seat, or to a spectator, from nothing but what they may know."""

    def __init__(self, pack: PackT, names: Sequence[str], seat: int | None) -> None:
        self.pack = pack
        self.names = names
        self.seat = seat

    def who(self, seat: int) -> str:
        """The subject of a sentence."""
        return "You" if seat == self.seat else self.names[seat]

    def whom(self, seat: int) -> str:
        return "you" if seat == self.seat else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.seat else f"{self.names[seat]}’s"


class Narrator(Wording[PackT], Generic[PackT, ViewT], ABC):
    @abstractmethod
    def tell(self, event: Event) -> Iterable[LogLine]:
        """New sentences of the log for an event, if it needs any."""

    @abstractmethod
    def headline(self, view: ViewT, waiting_on: Sequence[int]) -> str:
        """Whose move it is and what is wanted, in one short line. At the end, who won."""

    def status(self, view: ViewT, waiting_on: Sequence[int], winners: Sequence[int]) -> str:
        """The line to show: the headline. Overridden where the view does not say who won."""
        return self.headline(view, waiting_on)

    def log(self, events: Iterable[Event]) -> list[LogLine]:
        lines = []
        for event in events:
            for line in self.tell(event):
                line.seq = event.seq
                if line.text.endswith(("!.", "?.")):  # A name has already ended the sentence.
                    line.text = line.text[:-1]
                lines.append(line)
        return lines


class Menus(Wording[PackT], Generic[PackT, ViewT], ABC):
    """The words for playing by numbered menus. All of it is plain text."""

    @abstractmethod
    def table(self, view: ViewT) -> Iterable[str]:
        """The lines that show the table before a question."""

    @abstractmethod
    def offer(self, view: ViewT, offer: Offer) -> str:
        """An offer's entry in the menu of moves."""

    @abstractmethod
    def question(self, view: ViewT, offer: Offer, pick: str) -> str:
        """What to ask for one pick."""

    @abstractmethod
    def value(self, view: ViewT, pick: str, value: Value) -> str:
        """A value's entry in a pick's menu."""


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """As a sentence would list them: "Rice, Egg and Pork"."""
    *most, last = list(words) or ["nothing"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def full_stop(sentence: str) -> str:
    """A card's name may bring its own exclamation mark."""
    return sentence if sentence.endswith("!") else f"{sentence}."


def spelt(number: int, noun: str = "", plural: str | None = None) -> str:
    """For running text: "four", "one card" or "12 dishes"."""
    word = NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else str(number)
    return counted(number, noun, plural).replace(str(number), word, 1) if noun else word


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
