"""What one seat may know, with all that a client needs in order to know no rules."""

from collections.abc import Container
from typing import Literal, Self

from msgspec import Struct, structs

from supperclub.engine.game import View
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import Fit
from supperclub.games.recipe_for_disaster.model.results import RoundResult

MAX_PLATES = 500

Phase = Literal["prep", "present", "review", "tie_break", "over"]

Step = Literal[
    "turn", "dive", "choose_order", "stack_fridge", "present", "review", "garnish", "vote", "over"
]
"""The open question. The first four are in prep, and `garnish` and `vote` are the tie-break."""


class ChefView(Struct, gc=False):
    hand_size: int
    strikes: int
    turnips: int
    shut_down: bool
    had_turn: bool
    """In this round."""
    dish: list[str] | None
    card_points: list[int] | None
    """What each card of the dish scores."""
    perfect: bool
    pitch: str
    garnish: str | None
    garnish_pitch: str


class Plate(Struct, gc=False):
    cards: list[str]
    card_points: list[int]
    points: int
    perfect: bool


class Role(Struct, gc=False):
    """What any one of these cards scores as, or in place of, one of the order's ingredients."""

    ingredient: str
    cards: list[str]
    points: int


class OrderChoice(Struct, gc=False):
    order: str
    best_dish: Plate
    """What the hand could make of it now."""


class KitchenView(View):
    seat: int | None
    options: Options
    round: int
    phase: Phase
    step: Step
    first: int
    """Who started this round."""
    turn: int | None
    """Who is acting, presenting or garnishing. Null while several chefs answer at once."""
    waiting_on: list[int]
    order: str
    orders_left: int
    market: list[str]
    hand: list[str]
    """Ingredients in the order that they came, then specials."""
    fridge_size: int
    dumpster_size: int
    bell: int | None
    chefs: list[ChefView]
    lineup: list[int]
    """The presenting order, once prep is over."""
    star_cards: list[int]
    """Every chef's Review cards, highest first."""
    tie_break: RoundResult | None
    """This round's scores, while its tie is being broken."""
    previous_round: RoundResult | None
    """The last round that was finished, which is the final one once the game is over."""
    winners: list[int]

    matches: dict[str, Fit]
    """Every ingredient in the pack that suits the order. One that is not here scores nothing."""
    best_dish: Plate | None = None
    """The most that the hand could score now, for a chef who has yet to present."""
    can_draft: bool = False
    """Whether the hand is final and the dish still to come, so that it can be plated early."""
    plates: list[list[Plate]] = []
    """While `can_draft`: lists of the sets of cards in hand that can score together. A dish scores
    the first set in each list that it contains, and its other cards score 0. Empty for a hand with
    over 500 such sets."""
    roles: list[Role] = []
    """While `can_draft`, for a hand of any size. Each in turn goes to the first card of a dish that
    it lists and that has no role yet, unless its ingredient has been given out already."""
    unavailable: dict[str, str] = {}
    """On the seat's turn: why not, by kind of move. Specials are listed only if they are held."""
    heap: list[str] | None = None
    """The whole Dumpster, top first, for the chef who is in it."""
    order_choices: list[OrderChoice] | None = None
    fridge_top: list[str] | None = None
    """Top first, for the chef who is cooking the books."""
    if_on_top: dict[str, str] = {}
    """What would happen with one of those on top, for each that would not simply be drawn."""
    to_review: list[int] = []
    """During reviews: the seats that this chef's stars go to, in the order of the move."""
    my_review: list[int] | None = None
    my_vote: int | None = None

    same_for_all = ("options", "chefs", "previous_round", "matches")

    def hushed(self, seats: Container[int]) -> Self:
        chefs = [
            structs.replace(chef, pitch="", garnish_pitch="") if seat in seats else chef
            for seat, chef in enumerate(self.chefs)
        ]
        return structs.replace(
            self,
            chefs=chefs,
            tie_break=self.tie_break and self.tie_break.hushed(seats),
            previous_round=self.previous_round and self.previous_round.hushed(seats),
        )
