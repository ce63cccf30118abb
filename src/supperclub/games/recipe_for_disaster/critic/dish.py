"""A served dish, set against its order."""

from collections.abc import Sequence
from itertools import filterfalse

from msgspec import Struct

from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.rules.dishes import roles


class Dish(Struct, frozen=True):
    order: str
    cards: tuple[str, ...]
    added: tuple[str, ...]
    """Served, and not ordered."""
    missing: tuple[str, ...]
    """Ordered, and not served."""
    stands_for: dict[str, str]
    """For an added card, the missing one of its food group."""
    names: frozenset[str]
    """Every card that a pitch for this dish may fairly name."""


def dish_of(pack: KitchenPack, order: str, cards: Sequence[str]) -> Dish:
    recipe = pack.recipes[order]
    cast = roles(recipe, cards)
    return Dish(
        order,
        tuple(cards),
        added=tuple(filterfalse(recipe.perfect.__contains__, dict.fromkeys(cards))),
        missing=tuple(filterfalse(cards.__contains__, recipe.ingredients)),
        stands_for={cards[at]: wanted for at, wanted in cast.items() if cards[at] != wanted},
        names=recipe.perfect.union(cards, [order]),
    )
