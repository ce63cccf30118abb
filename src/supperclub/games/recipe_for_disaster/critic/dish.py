"""A served dish, set against its order."""

from collections.abc import Sequence

from msgspec import Struct

from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.rules.dish_points import roles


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
    added, missing, stands_for = [], recipe.ingredients.copy(), {}
    for card in cards:
        if card in missing:
            missing.remove(card)
        elif card not in recipe.perfect and card not in added:
            added.append(card)
    for place, wanted in roles(recipe, cards).items():
        if cards[place] != wanted:
            stands_for[cards[place]] = wanted
    names = recipe.perfect.union(cards, [order])
    return Dish(order, tuple(cards), tuple(added), tuple(missing), stands_for, names)
