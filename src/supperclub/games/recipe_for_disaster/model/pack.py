"""The cards. Everywhere else, a card is its printed name."""

from functools import cached_property
from typing import TYPE_CHECKING, Final, Literal

from msgspec import Struct, msgpack, structs

from supperclub.engine.game import Pack
from supperclub.games.base.cards import PLAY, CardSet
from supperclub.packs.artwork import Artwork

if TYPE_CHECKING:
    from supperclub.games.recipe_for_disaster.cards.definition import SpecialCard

TIMES_UP: Final = "Time's Up"
TIMES_UP_CARDS: Final = {3: 4, 4: 3, 5: 2, 6: 1}
"""By the number of players."""
PLAYERS: Final = range(3, 7)
DISH_SIZE: Final = 4
STARS: Final = (5, 4, 3, 2, 1)
PITCH_LENGTH: Final = 280

Fit = Literal["exact", "group"]
"""An ingredient is on the order, or shares a food group with one that is."""


class Ingredient(Artwork, frozen=True):
    name: str
    group: str
    copies: int
    icon: str
    tags: list[str]


class Order(Artwork, frozen=True):
    name: str
    ingredients: list[str]
    description: str
    icon: str


class Special(Artwork, frozen=True):
    """How many of a Special there are, and how a client draws and plays it."""

    name: str
    copies: int
    icon: str = ""
    text: str = ""
    """A table option's name in braces stands for its value."""
    move: str = ""
    """The kind of the move that plays it."""
    aim: str = ""
    """What to say while its target is picked."""
    button: str = ""
    effect: str = ""
    """A designer's sentences, or the printed card that it is a copy of. Empty for a printed one."""

    def __post_init__(self) -> None:
        """An older stored pack has only a name and copies."""
        if self.text:
            return
        # The definitions are made of rules, which import this module.
        from supperclub.games.recipe_for_disaster.cards.specials import SPECIALS

        if card := SPECIALS.get(self.name):
            for field in ("icon", "text", "aim", "button"):
                structs.force_setattr(self, field, getattr(card, field))
            structs.force_setattr(self, "move", card.kind)


_TIMES_UP_CARD = Special(
    TIMES_UP, max(TIMES_UP_CARDS.values()), "⏰", "Whoever draws this rings the bell, ready or not."
)


class Limits(Struct, frozen=True):
    """The numbers that no pack or option changes, for a client to draw and print by."""

    most_chefs: int = PLAYERS[-1]
    dish_size: int = DISH_SIZE
    pitch_length: int = PITCH_LENGTH
    stars: tuple[int, ...] = STARS


_LIMITS = Limits()


class Recipe(Struct, frozen=True, eq=False):
    """An order, with what scoring needs to look up."""

    ingredients: list[str]
    groups: list[str]
    """The food group of each of those."""
    perfect: frozenset[str]
    group_of: dict[str, str]
    fits: dict[str, Fit]
    """Every ingredient in the pack that could score."""


class KitchenPack(Pack, frozen=True):
    ingredients: list[Ingredient]
    orders: list[Order]
    specials: list[Special]
    """Without Time's Up, whose number depends on how many play."""
    times_up: Special = _TIMES_UP_CARD
    """With as many copies as the box needs."""
    limits: Limits = _LIMITS

    @cached_property
    def special_names(self) -> frozenset[str]:
        """Every card of the Fridge that is no ingredient."""
        return frozenset({TIMES_UP, *(each.name for each in self.specials)})

    @cached_property
    def special(self) -> "CardSet[SpecialCard]":
        from supperclub.games.recipe_for_disaster.cards.invented import specials_of

        return specials_of(self)

    @property
    def unused_moves(self) -> tuple[str, ...]:
        return () if self.special.own else (PLAY,)

    @cached_property
    def encoded(self) -> bytes:
        """The same for equal packs, and so a key for what they can share."""
        return msgpack.encode(self)

    @cached_property
    def ingredient_named(self) -> dict[str, Ingredient]:
        return {each.name: each for each in self.ingredients}

    @cached_property
    def group_of(self) -> dict[str, str]:
        return {each.name: each.group for each in self.ingredients}

    @cached_property
    def fridge_cards(self) -> tuple[str, ...]:
        kinds: list[Ingredient | Special] = [*self.ingredients, *self.specials]
        return tuple(each.name for each in kinds for _ in range(each.copies))

    @cached_property
    def recipes(self) -> dict[str, Recipe]:
        return {order.name: self._recipe(order) for order in self.orders}

    def _recipe(self, order: Order) -> Recipe:
        groups = [self.group_of[name] for name in order.ingredients]
        fits: dict[str, Fit] = {
            name: "exact" if name in order.ingredients else "group"
            for name, group in self.group_of.items()
            if group in groups
        }
        return Recipe(order.ingredients, groups, frozenset(order.ingredients), self.group_of, fits)
