"""The cells of a Recipe for Disaster pack that the balance search may change."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import structs

from supperclub.games.base.tuning import (
    Change,
    Edit,
    Tuning,
    new_values,
    other_numbers,
    other_sentences,
    other_words,
    removal,
)
from supperclub.games.recipe_for_disaster.analysis.metrics import DIVING
from supperclub.games.recipe_for_disaster.cards.invented import invent_special
from supperclub.games.recipe_for_disaster.cards.specials import SPECIALS
from supperclub.games.recipe_for_disaster.model.pack import Ingredient, KitchenPack, Order, Special
from supperclub.packs.cells import BadCell

_OTHER_INGREDIENT, _OTHER_GROUP = 0.5, 0.7
_TURNIPS_A_DISH_POINT = 0.1
_RIVALS = 3


def changes(pack: KitchenPack, card: str) -> Iterator[Change]:
    for special in pack.specials:
        if special.name == card and special.effect and special.effect not in SPECIALS:
            yield from other_sentences("specials", card, "effect", special.effect)
            yield removal("specials", card, special.copies)
    if ingredient := pack.ingredient_named.get(card):
        copies, groups = ingredient.copies, sorted(set(pack.group_of.values()))
        nearby = range(max(1, copies - 2), copies + 3)
        yield from other_numbers("ingredients", card, "copies", copies, nearby)
        yield from other_words("ingredients", card, "group", ingredient.group, groups, _OTHER_GROUP)
    if recipe := pack.recipes.get(card):
        others = _commonest_and_rarest(pack, but=recipe.ingredients)
        for number, old in enumerate(recipe.ingredients, start=1):
            column = f"ingredient {number}"
            yield from other_words("orders", card, column, old, others, _OTHER_INGREDIENT)


def _commonest_and_rarest(pack: KitchenPack, but: list[str]) -> list[str]:
    """Counting the cards that can stand in for each."""
    in_group = Counter(pack.group_of.get(card) for card in pack.fridge_cards)
    others = [each for each in pack.ingredients if each.copies and each.name not in but]
    others.sort(key=lambda each: each.copies + in_group[each.group])
    return [each.name for each in others[-1:] + others[:1]]


def edited(pack: KitchenPack, edit: Edit) -> KitchenPack:
    table, name = edit[0].table, edit[0].card
    remake: Any = {"specials": _special, "orders": _order, "ingredients": _ingredient}[table]
    cards = [remake(card, edit) if card.name == name else card for card in getattr(pack, table)]
    return structs.replace(pack, **{table: cards})


def _ingredient(card: Ingredient, edit: Edit) -> Ingredient:
    return structs.replace(card, **new_values(edit))


def _order(card: Order, edit: Edit) -> Order:
    swaps = {change.old: str(change.new) for change in edit}
    ingredients = [swaps.get(each, each) for each in card.ingredients]
    if len(set(ingredients)) < len(ingredients):
        raise BadCell("an order takes four kinds.")
    return structs.replace(card, ingredients=ingredients)


def _special(card: Special, edit: Edit) -> Special:
    new = new_values(edit)
    effect, copies = new.get("effect", card.effect), new.get("copies", card.copies)
    remade = invent_special(card.name, effect, card.icon).in_pack(copies, effect)
    return structs.replace(remade, picture=card.picture, second_name=card.second_name)


def guess(pack: KitchenPack, card: str) -> float:
    special = pack.special[card]
    return _TURNIPS_A_DISH_POINT * (special.gain + special.harm / _RIVALS)


TUNING = Tuning(
    changes=changes,
    edited=edited,
    guess=guess,
    house_rules={
        DIVING: [("dive_caught", 3), ("strike_limit", 2), ("dive_caught", 4), ("restock_to", 8)]
    },
)
