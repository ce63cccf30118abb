"""The cards. `pack/reader.py` makes a pack from a spreadsheet."""

from functools import cached_property
from statistics import fmean, linear_regression
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from supperclub.engine.game import Pack
from supperclub.games.base.cards import PLAY, CardSet
from supperclub.games.foodie_frenzy.model.events import DishScore
from supperclub.packs.artwork import Artwork

if TYPE_CHECKING:
    from supperclub.games.foodie_frenzy.cards.definition import Action
    from supperclub.games.foodie_frenzy.cards.invented import Ability, Effects

EVERY_DISH = "every dish"
CUISINE_BONUS = 1


class Dish(Artwork, frozen=True):
    name: str
    cuisine: str
    price: int
    points: int
    spice: int
    contains: tuple[str, ...]
    icon: str
    description: str = ""
    """What it is, in a line."""
    copy_of: str = ""
    """The name on its face, for a further copy, whose own is numbered to tell them apart."""


class Character(Artwork, frozen=True):
    name: str
    spice: int
    allergy: str | None
    """The first of `allergies`."""
    cuisine: str | None
    bonus: int
    bonus_for: str | None
    """An ingredient, or "every dish"."""
    icon: str
    allergies: tuple[str, ...] = ()
    ability: str = ""
    """As the designer wrote it."""
    ability_text: str = ""

    def __post_init__(self) -> None:
        if self.allergy and not self.allergies:
            structs.force_setattr(self, "allergies", (self.allergy,))

    def restrictions(self, dish: Dish) -> tuple[str, ...]:
        """What keeps this character from eating the dish. An Antidote lifts one."""
        allergy = tuple(f"Has {each}" for each in self.allergies if each in dish.contains)
        return (*allergy, "Too spicy") if dish.spice > self.spice else allergy

    def score(self, dish: Dish) -> DishScore:
        """Before any Cherries."""
        cuisine = CUISINE_BONUS if dish.cuisine == self.cuisine else 0
        bonus = self.bonus if self.bonus_for in (EVERY_DISH, *dish.contains) else 0
        return DishScore(dish.name, dish.points, cuisine, bonus, 0, dish.points + cuisine + bonus)


class ActionCard(Artwork, frozen=True):
    name: str
    copies: int
    move: str
    """The kind of the move that plays it."""
    icon: str
    text: str
    attack: bool = False
    """Whether it is played against rivals."""
    neighbours_only: bool = False
    no_target: str = ""
    """Why a rival that is not on offer as its target is not."""
    discount: int = 0
    """The dollars that it takes off a purchase, once it is kept."""
    brief: str = ""
    """What it does in a few words, for a card too small for its text."""
    effect: str = ""
    """A designer's sentences, or the printed card that it is a copy of. Empty for a printed one."""

    def __post_init__(self) -> None:
        if not (self.attack or self.discount):
            for field, value in _MISSING_FROM_OLD_PACKS.get(self.move, {}).items():
                structs.force_setattr(self, field, value)


_MISSING_FROM_OLD_PACKS: dict[str, dict[str, object]] = {
    "discount": {"discount": 2},
    "sabotage": {"attack": True, "no_target": "No Action cards"},
    "still_hungry": {"attack": True, "no_target": "No dish fits", "neighbours_only": True},
    "tray_exchange": {"attack": True, "no_target": "No dish fits"},
}
"""For packs that were stored before these fields existed. A new card needs no entry."""


class RiskCard(Artwork, frozen=True):
    name: str
    effect: str
    """A name in `cards/risks.py`, or a designer's sentences."""
    amount: int
    copies: int
    text: str
    """The card's own story."""
    icon: str
    explanation: str
    """What it does to whoever opens it."""
    lucky: bool


class MoneyCard(Struct, frozen=True):
    value: int
    copies: int


class Taste(Struct, frozen=True):
    """What money usually buys for one character: a line through its menu's prices and points."""

    points_a_dollar: float
    points_a_dish: float
    good_dish: float
    """The average of the best third."""


class Appetite:
    """What each dish, by name, means to one character."""

    __slots__ = ("points", "restrictions", "scores", "taste")

    def __init__(self, who: Character, dishes: tuple[Dish, ...]) -> None:
        self.restrictions = {dish.name: who.restrictions(dish) for dish in dishes}
        self.scores = {dish.name: who.score(dish) for dish in dishes}
        self.points = {name: score.total for name, score in self.scores.items()}
        menu = [dish for dish in dishes if not self.restrictions[dish.name]]
        prices = [dish.price for dish in menu]
        points = [self.points[dish.name] for dish in menu] or [0]
        varied = len(set(prices)) > 1
        slope, flat = linear_regression(prices, points) if varied else (0.0, fmean(points))
        self.taste = Taste(max(slope, 0.0), flat, fmean(sorted(points)[len(points) * 2 // 3 :]))


class Appetites(dict[str, Appetite]):
    """By character, each worked out when first wanted: a pack may hold far more than a table."""

    def __init__(self, characters: dict[str, Character], dishes: tuple[Dish, ...]) -> None:
        self._characters = characters
        self._dishes = dishes

    def __missing__(self, name: str) -> Appetite:
        self[name] = Appetite(self._characters[name], self._dishes)
        return self[name]


class FrenzyPack(Pack, frozen=True):
    dishes: tuple[Dish, ...]
    characters: tuple[Character, ...]
    actions: tuple[ActionCard, ...]
    risks: tuple[RiskCard, ...]
    money: tuple[MoneyCard, ...]

    @cached_property
    def dish(self) -> dict[str, Dish]:
        return {dish.name: dish for dish in self.dishes}

    @cached_property
    def price(self) -> dict[str, int]:
        return {dish.name: dish.price for dish in self.dishes}

    @cached_property
    def character(self) -> dict[str, Character]:
        return {character.name: character for character in self.characters}

    @cached_property
    def risk(self) -> dict[str, RiskCard]:
        return {risk.name: risk for risk in self.risks}

    # The definitions are made of rules, which import this module: hence the late imports.

    @cached_property
    def action(self) -> "CardSet[Action]":
        from supperclub.games.foodie_frenzy.cards.invented import actions_of

        return actions_of(self)

    @cached_property
    def ability(self) -> "dict[str, Ability]":
        """By character, for those that have one."""
        from supperclub.games.foodie_frenzy.cards.invented import read_ability

        return {who.name: read_ability(who.ability) for who in self.characters if who.ability}

    @cached_property
    def effects(self) -> "dict[str, Effects]":
        """Of each Action card, Risk and ability."""
        from supperclub.games.foodie_frenzy.cards.invented import risk_effects

        effects = {name: each.effects for name, each in (self.action | self.ability).items()}
        return effects | {risk.name: risk_effects(risk) for risk in self.risks}

    @property
    def unused_moves(self) -> tuple[str, ...]:
        return () if any(card.move == PLAY for card in self.actions) else (PLAY,)

    @cached_property
    def stops(self) -> frozenset[str]:
        """Stop! and its renamed copies."""
        return frozenset(card.name for card in self.actions if card.move == "stop")

    @cached_property
    def discount(self) -> dict[str, int]:
        """The dollars off, for each card that can be kept as a Discount."""
        risks = {risk.name: risk.amount for risk in self.risks if risk.effect == "discount"}
        return risks | {card.name: card.discount for card in self.actions}

    @cached_property
    def appetite(self) -> Appetites:
        return Appetites(self.character, self.dishes)

    @cached_property
    def action_pile(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.actions for _ in range(card.copies))

    @cached_property
    def risk_pile(self) -> tuple[str, ...]:
        return tuple(card.name for card in self.risks for _ in range(card.copies))

    @cached_property
    def bank(self) -> tuple[int, ...]:
        return tuple(card.value for card in self.money for _ in range(card.copies))

    @cached_property
    def average_money(self) -> float:
        return fmean(self.bank)
