"""A game in progress, as plain data."""

from itertools import filterfalse
from typing import final

from msgspec import Struct, field, structs

from supperclub.engine.game import GameConfig
from supperclub.games.foodie_frenzy.model.events import DiscardReason, DishSource, Play
from supperclub.games.foodie_frenzy.model.options import FrenzyOptions
from supperclub.games.foodie_frenzy.model.pack import Appetite, FrenzyPack

FrenzyConfig = GameConfig[FrenzyPack, FrenzyOptions]

# The cards that stay on the table, or that the rules name outside their own definitions.
ANTIDOTE, DISCOUNT, TOILET = "Antidote", "Discount", "Go to the Toilet"
CHERRY, STOP = "Cherry on Top", "Stop!"


class Pending(Struct, frozen=True, gc=False, tag=True):
    """Something that has yet to be settled. Being frozen, it can be shared between copies."""


@final
class Draw(Pending, frozen=True):
    """An Action card that the turn's player is owed."""


@final
class Spend(Pending, frozen=True):
    """A card that goes to the discards once its effect is over, or a character, which stays."""

    card: str


@final
class TurnEnd(Pending, frozen=True):
    """The check of the hand limit, when it waits for an ability."""


@final
class EffectDue(Pending, frozen=True):
    """One of a card's effects, by its place on the card, that has yet to happen to a seat."""

    play: Play
    effect: int
    seat: int


@final
class Turn(Pending, frozen=True):
    seat: int
    played: bool = False


@final
class StopChain(Pending, frozen=True):
    play: Play
    stops: tuple[int, ...]
    cards: tuple[str, ...] = ()
    """The name of each Stop!, since some may be renamed copies."""

    def __post_init__(self) -> None:
        if self.stops and not self.cards:
            structs.force_setattr(self, "cards", (STOP,) * len(self.stops))


@final
class HeldRisk(Pending, frozen=True):
    seat: int
    card: str
    passed: bool = False
    drawer: int | None = None
    """Who drew it, if not the turn's player."""


@final
class Discarding(Pending, frozen=True):
    seat: int
    owner: int
    count: int
    reason: DiscardReason


@final
class FreeDish(Pending, frozen=True):
    seat: int
    source: DishSource


@final
class LosingDish(Pending, frozen=True):
    seat: int


Question = Turn | StopChain | HeldRisk | Discarding | FreeDish | LosingDish
AnyPending = Question | Draw | Spend | EffectDue | TurnEnd


class Player(Struct, gc=False):
    seat: int
    character: str
    money: int
    slots: int
    hand: list[str] = []
    dishes: list[str] = []
    cherries: list[str] = []
    """The dish that each is on."""
    antidotes: list[str] = []
    discounts: list[str] = []
    """The cards that are waiting to be used, oldest first. Some may be Risks."""
    toilet: bool = False
    miss_buy: bool = False
    toilet_card: str = TOILET
    extra_slots: int = 0
    extra_points: int = 0
    """What a designer's cards have given, or below zero taken."""

    def has_room(self) -> bool:
        return len(self.dishes) < self.slots

    @property
    def hand_size(self) -> int:
        return len(self.hand)

    def copy(self) -> "Player":
        return structs.replace(
            self,
            hand=self.hand.copy(),
            dishes=self.dishes.copy(),
            cherries=self.cherries.copy(),
            antidotes=self.antidotes.copy(),
            discounts=self.discounts.copy(),
        )


class Frenzy(Struct, gc=False):
    config: FrenzyConfig = field(name="box")
    players: list[Player]
    first: int
    turn: int
    market: list[str]
    """Oldest first."""
    food: list[str]
    deck: list[str]
    """The top of each deck is the end of its list."""
    discards: list[str] = []
    gone: list[str] = []
    """The dishes and Cherries that have left the game."""
    pending: list[AnyPending] = []
    """A stack. Between moves its top is the open question, and it is empty once the game ends."""
    round: int = 1
    last_round: bool = False
    market_used: bool = False
    asked: tuple[int, ...] = ()
    """The seats that have yet to answer the open question."""
    partly_answered: bool = False
    renamed_cherries: tuple[str, ...] = ()
    """The renamed copies that have been played. On a tray, and in `gone`, each is a Cherry."""

    @property
    def question(self) -> Question:
        """Between moves, the steps that ask nobody have all been taken off the top."""
        return self.pending[-1]  # type: ignore[return-value]

    @property
    def risk_on_top(self) -> bool:
        return bool(self.deck) and self.deck[-1] in self.config.pack.risk

    def appetite(self, player: Player) -> Appetite:
        return self.config.pack.appetite[player.character]

    def edible(self, player: Player, dishes: list[str]) -> list[str]:
        restrictions = self.config.pack.appetite[player.character].restrictions
        return list(filterfalse(restrictions.__getitem__, dishes))

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def are_neighbours(self, one: int, other: int) -> bool:
        return self.after(one) == other or self.after(other) == one

    def copy(self) -> "Frenzy":
        return structs.replace(
            self,
            players=[player.copy() for player in self.players],
            market=self.market.copy(),
            food=self.food.copy(),
            deck=self.deck.copy(),
            discards=self.discards.copy(),
            gone=self.gone.copy(),
            pending=self.pending.copy(),
        )
