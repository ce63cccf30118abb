"""All that there is to know about a game, as plain data."""

from msgspec import Struct, field, structs

from supperclub.engine.game import GameConfig
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack, Recipe
from supperclub.games.recipe_for_disaster.model.results import RoundResult
from supperclub.games.recipe_for_disaster.model.view import Step

KitchenConfig = GameConfig[KitchenPack, Options]


class Chef(Struct, gc=False):
    seat: int
    ingredients: list[str] = []
    specials: list[str] = []
    turnips: int = 0
    strikes: int = 0
    shut_down: bool = False
    had_turn: bool = False
    dish: list[str] | None = None
    card_points: list[int] | None = None
    pitch: str = ""
    garnish: str | None = None
    garnish_pitch: str = ""
    review: list[int] | None = None
    vote: int | None = None
    remark: str = ""
    """The critic's line about the pitch. A table writes it, and the reveal shows it."""

    @property
    def hand_size(self) -> int:
        return len(self.ingredients) + len(self.specials)

    def keep(self, cards: list[str], pack: KitchenPack) -> None:
        if pack.special_names.isdisjoint(cards):
            self.ingredients += cards
        else:
            for card in cards:
                (self.ingredients if card in pack.group_of else self.specials).append(card)

    def for_next_round(self) -> "Chef":
        """Only the hand and the turnips outlast a round."""
        return Chef(self.seat, self.ingredients, self.specials, self.turnips)

    def copy(self) -> "Chef":
        clone = structs.replace(self)
        clone.ingredients, clone.specials = self.ingredients.copy(), self.specials.copy()
        if self.dish is not None and self.card_points is not None:
            clone.dish, clone.card_points = self.dish.copy(), self.card_points.copy()
        if self.review is not None:
            clone.review = self.review.copy()
        return clone


class Kitchen(Struct, gc=False):
    """The top of the Fridge, and of the Order deck, is the end of its list."""

    config: KitchenConfig = field(name="box")
    chefs: list[Chef]
    fridge: list[str]
    orders: list[str]
    dumpster: list[str] = []
    market: list[str] = []
    order: str = ""
    old_orders: list[str] = []
    """Those that have left the game."""
    round: int = 0
    first: int = 0
    starter: int = 0
    """The seat that was first in round 1."""
    step: Step = "turn"
    waiting: list[int] = []
    bell: int | None = None
    lineup: list[int] = []
    """The presenting order."""
    result: RoundResult | None = None
    """This round's scores, from the reveal until it has a winner."""
    previous: RoundResult | None = None
    winners: list[int] = []
    playing: str = ""
    """The Special whose question is open. It stays in the hand until that is answered."""

    @property
    def recipe(self) -> Recipe:
        return self.config.pack.recipes[self.order]

    def ask(self, step: Step, seat: int) -> None:
        self.step = step
        self.waiting = [seat]

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.chefs)

    def clockwise_from(self, seat: int) -> list[Chef]:
        return self.chefs[seat:] + self.chefs[:seat]

    def copy(self) -> "Kitchen":
        clone = structs.replace(self)
        clone.chefs = [chef.copy() for chef in self.chefs]
        clone.fridge, clone.dumpster, clone.market = (
            self.fridge.copy(),
            self.dumpster.copy(),
            self.market.copy(),
        )
        clone.orders, clone.old_orders = self.orders.copy(), self.old_orders.copy()
        clone.waiting, clone.lineup, clone.winners = (
            self.waiting.copy(),
            self.lineup.copy(),
            self.winners.copy(),
        )
        clone.result = self.result and self.result.copy()
        clone.previous = self.previous and self.previous.copy()
        return clone
