"""What a search comes to, as a designer reads it."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["in_line", "mended", "improved", "nothing_better"]


class ChangedCell(Struct, frozen=True):
    table: str
    card: str
    column: str
    old: str | int
    new: str | int


class ChangedCard(Struct, frozen=True):
    what: str
    why: str
    cells: list[ChangedCell]


class CharacterRate(Struct, frozen=True):
    name: str
    before: float | None
    after: float
    low: float
    high: float
    """The 95% interval of `after`."""


class Balanced(Struct, frozen=True, kw_only=True):
    verdict: Verdict
    headline: str
    confirmed: bool
    """Whether the figures for after are from fresh seeds. After Ctrl-C, they are not."""
    changes: list[ChangedCard]
    characters: list[CharacterRate]
    notes: list[str]
    games: int
    """In the whole search."""
    seed: int

    def as_text(self) -> str:
        changes = [f"- {change.what}. {change.why}" for change in self.changes]
        rates = [
            f"- {each.name}: {each.after:.1%} ({each.low:.1%} to {each.high:.1%})"
            + (f", was {each.before:.0%}" if changes and each.before is not None else "")
            for each in self.characters
        ]
        parts = [[self.headline], changes, rates and ["Win rates:", *rates], self.notes]
        return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"
