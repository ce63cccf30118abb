"""What a game asks its balance report to count, and in what words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any, Literal, Protocol

from supperclub.engine.events import Events
from supperclub.engine.game import AnyConfig

Unit = Literal["share", "number", "dollars", "lift"]
"""A lift is what is added to a share, in percentage points."""

Par = Literal["seat", "average", "zero"]
"""One seat's fair share of the wins, the average of all of a measure's rows, or no effect."""

_USUAL_PLAYERS = 4


@dataclass(frozen=True, kw_only=True)
class Limit:
    """A bound on what is fair, and what to say of a row that is surely past it.

    The words may hold {name}, {value}, {interval} and {par}.
    """

    at: float
    """As a multiple of par, unless that is zero or there is none."""
    headline: str
    detail: str
    doubt: str = ""
    """The headline for a row that is surely off par, and seems past the limit but may not be."""


@dataclass(frozen=True, kw_only=True)
class Measure:
    """One chart, with a row for each name that is noted. With no names, it is one figure."""

    section: str
    title: str
    """Unique within a game."""
    about: str
    unit: Unit = "share"
    par: Par | None = None
    order: Literal["value", "name", "noted", "spread"] = "value"
    """A spread is noted once a game, with a whole number for its name, and is a histogram."""
    floor: Limit | None = None
    ceiling: Limit | None = None
    unfair: bool = False
    """Whether passing a limit unbalances the game. If not, it is only worth a look."""
    row_by_row: bool = False
    """Whether each row that is past a limit has a cause of its own, and so a finding."""
    all_clear: str = ""
    """What to say when no row is past a limit."""
    says: str = ""
    """A sentence for the top of the report, about each row."""

    @property
    def judged(self) -> bool:
        return bool(self.floor or self.ceiling)

    def limit_passed(self, value: float, par: float | None, players: int) -> Limit | None:
        floor, ceiling = self.bounds(par, players)
        return self.floor if value < floor else self.ceiling if value > ceiling else None

    def bounds(self, par: float | None, players: int) -> tuple[float, float]:
        """At a small table every card counts for more, so a lift's grow with a seat's share."""
        scale = max(1, _USUAL_PLAYERS / players) if self.unit == "lift" else par or 1
        return (
            self.floor.at * scale if self.floor else -inf,
            self.ceiling.at * scale if self.ceiling else inf,
        )


class Note(Protocol):
    def __call__(self, measure: Measure, name: str, value: float, out_of: float = 1) -> None:
        """A row's figure is the sum of its values over the sum of its `out_of`."""


@dataclass(frozen=True)
class Finished:
    """A game that is over, with nothing hidden."""

    config: AnyConfig
    events: Events
    wins: Sequence[float]
    """Each seat's share of the win."""


@dataclass(frozen=True)
class Trial:
    """An experiment. Each bot in turn takes one seat against `rivals`, and its wins are a row."""

    measure: Measure
    bots: Mapping[str, Any]
    """A bot's level or class, by the name of its row."""
    rivals: str = "regular"
    share: float = 0.2
    """The games that each bot plays, as a share of the report's."""
    needs: Mapping[str, Callable[[AnyConfig], bool]] = field(default_factory=dict)
    """For a row that only some cards or options have a use for, whether these do."""


Holding = tuple[int, str, int]
"""A seat, a card, and how many of it came to that seat, or left it."""
CONTROL = ""
"""In place of a card: something else that a seat's score depends on, to be allowed for."""


@dataclass(frozen=True)
class CardEffect:
    """A kind of card, each of which is measured by what it does to the chance of winning."""

    measure: Measure
    holdings: Callable[[Finished], Iterable[Holding]]
    prices: Callable[[Any], Mapping[str, int]] | None = None
    """From a pack. With prices, a card is compared with what its price usually buys."""
    describe: Callable[[Any, str], str] = lambda pack, card: ""
    """A sentence on what is printed on one card of a pack."""


@dataclass(frozen=True, kw_only=True)
class Metrics:
    points: str = "points"
    """What scores are counted in, in the plural."""
    usual_games: int = 1000
    """For a report from the web: as many as one core plays in well under a minute."""
    measures: Sequence[Measure]
    count: Callable[[Finished, Note], None]
    scores_after: Callable[[Finished, int], Sequence[int]] | None = None
    """By seat, when that round had ended. Without it, a report says nothing of early leads."""
    trials: Sequence[Trial] = ()
    effects: Sequence[CardEffect] = ()


RESTRICTED_PLAY = Measure(
    section="Ways to play",
    title="Win rate without each kind of move",
    about="An experiment: one bot is forbidden that move wherever it has a choice, and plays"
    " regular bots. The further it falls below par, the more the move is worth.",
    par="seat",
    floor=Limit(
        at=0.5,
        headline="{name} decides the game",
        doubt="{name} may decide the game",
        detail="A player who does without it, and otherwise plays as the rest do, wins {value} of"
        " games {interval}, where par is {par}.",
    ),
    unfair=True,
    row_by_row=True,
    all_clear="No kind of move is shown to be one that a player cannot win without.",
)


def effect_of(
    card: str, *, section: str, getting: str, beyond: str = "", fair: tuple[float, float]
) -> Measure:
    """For a CardEffect. `beyond` says what a card with a price is measured from."""
    priced = bool(beyond)
    detail = (
        f"{getting} moves a seat’s win rate by {{value}} percentage points {{interval}}{beyond}."
    )

    def limit(at: float, fault: str) -> Limit:
        return Limit(
            at=at, headline=f"{{name}} is {fault}", doubt=f"{{name}} may be {fault}", detail=detail
        )

    return Measure(
        section=section,
        title=f"What each {card} does to the win rate",
        about=f"{getting} adds this many percentage points to a seat’s win rate{beyond}, allowing"
        " for the seat’s other cards.",
        unit="lift",
        par="zero",
        floor=limit(fair[0], "too dear for what it does" if priced else "too harsh"),
        ceiling=limit(fair[1], "too good for its price" if priced else "too strong"),
        unfair=True,
        row_by_row=True,
        all_clear=f"No {card} is shown to be out of line{' with its price' * priced}.",
    )


LUCK = "The luck of the draw"


def luck_of_the_draw(got: str, missed: str, about: str) -> tuple[Measure, Measure]:
    """How seats fare with each card, and without it. Note only cards that came by chance."""
    return (
        Measure(
            section=LUCK,
            title=f"Win rate of seats that {got} it",
            about=about,
            par="seat",
            ceiling=Limit(
                at=1.5,
                headline="The game favours whoever gets {name}",
                detail=f"Seats that {got} it win {{value}} of games {{interval}}. Par is {{par}}.",
            ),
            floor=Limit(
                at=0.5,
                headline="Getting {name} all but loses the game",
                detail=f"Seats that {got} it win {{value}} of games {{interval}}. Par is {{par}}.",
            ),
            unfair=True,
            all_clear="No card is shown to hand the game to whoever gets it.",
        ),
        Measure(
            section=LUCK,
            title=f"Win rate of seats that {missed} it",
            about="A card decides the game if those who go without it have little chance.",
            par="seat",
            floor=Limit(
                at=0.5,
                headline="Seats that never get {name} rarely win",
                detail="They win {value} of games {interval}, where par is {par},"
                " so the luck of one draw decides much.",
            ),
            unfair=True,
            all_clear="No card is shown to be one that a seat cannot win without.",
        ),
    )
