"""What is wrong with a pack, said so that a designer can find it."""

from collections.abc import Sequence

from msgspec import Struct

from supperclub.engine.errors import UserError


class Problem(Struct, frozen=True):
    message: str
    sheet: str | None = None
    row: int | None = None
    """Counted as a spreadsheet shows it."""
    column: str | None = None

    def __str__(self) -> str:
        place = (self.sheet, self.row and f"row {self.row}", self.column)
        where = ", ".join(part for part in place if part)
        return f"{where}: {self.message}" if where else self.message


class Remarks(Struct, frozen=True):
    errors: list[Problem]
    """Why the pack cannot be played."""
    warnings: list[Problem]
    """Why it may play badly."""
    notices: list[Problem]
    """What was ignored, and what was taken from the built-in pack."""


class PackError(UserError):
    """A pack that cannot be played, with all that is wrong with it."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def refusal(message: str) -> PackError:
    return PackError([Problem(message)])
