"""How a round was scored, in enough detail to show the count again."""

from collections.abc import Container

from msgspec import Struct, structs


class DishScore(Struct, kw_only=True, gc=False):
    seat: int
    cards: list[str]
    card_points: list[int]
    """What each of the cards scored."""
    pitch: str
    dish_points: int
    perfect: bool
    stars: list[int]
    """Every review, highest first."""
    struck: int
    """How many of those, from the first, the chef's strikes removed."""
    review_points: int
    total: int
    garnish: str | None = None
    garnish_pitch: str = ""
    votes: int | None = None
    """Null unless the dish was put to a tie-break vote."""
    rolls: list[int] = []
    """The chef's throws, if the die had to settle it."""
    turnips: int = 0
    """Won in this round."""
    remark: str = ""
    """The critic's line about the pitch, at a live table or in the terminal."""

    def copy(self) -> "DishScore":
        clone = structs.replace(self)
        clone.cards, clone.card_points = self.cards.copy(), self.card_points.copy()
        clone.stars, clone.rolls = self.stars.copy(), self.rolls.copy()
        return clone

    def hushed(self, seats: Container[int]) -> "DishScore":
        return structs.replace(self, pitch="", garnish_pitch="") if self.seat in seats else self


class RoundResult(Struct, gc=False):
    round: int
    order: str
    dishes: list[DishScore]
    """In presenting order. A chef who was shut down has none."""
    tied: list[int]
    """The chefs in the tie-break, if there was one."""
    winner: int | None = None
    """Null if every chef was shut down, and while a tie stands."""

    def dish_of(self, seat: int) -> DishScore:
        for dish in self.dishes:
            if dish.seat == seat:
                return dish
        raise KeyError(seat)

    def copy(self) -> "RoundResult":
        dishes = [dish.copy() for dish in self.dishes]
        return structs.replace(self, dishes=dishes, tied=self.tied.copy())

    def hushed(self, seats: Container[int]) -> "RoundResult":
        return structs.replace(self, dishes=[dish.hushed(seats) for dish in self.dishes])
