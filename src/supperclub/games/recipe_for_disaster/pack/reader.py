"""Reads a pack's tables, refuses what cannot be played, and warns of what plays badly."""

from collections import Counter
from typing import Annotated

from msgspec import Meta

from supperclub.engine.game import GameConfig
from supperclub.games.base.card_language import LanguageRow
from supperclub.games.base.invented import printed_name, read_playable
from supperclub.games.recipe_for_disaster.cards.invented import LANGUAGE, invent_special
from supperclub.games.recipe_for_disaster.cards.specials import SPECIALS
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import (
    PLAYERS,
    TIMES_UP,
    Ingredient,
    KitchenPack,
    Order,
    Special,
)
from supperclub.games.recipe_for_disaster.rules.setup import shortage
from supperclub.packs.artwork import Artwork
from supperclub.packs.cells import Icon, Lines, Name, Word, fold
from supperclub.packs.limits import MAX_CARDS
from supperclub.packs.reader import PackReader, Row

Copies = Annotated[int, Meta(ge=0, le=MAX_CARDS)]


class IngredientRow(Artwork, frozen=True):
    name: Name
    group: Name
    copies: Copies
    icon: Icon = ""
    tags: tuple[Word, ...] = ()


class OrderRow(Artwork, frozen=True):
    name: Name
    ingredient_1: Name
    ingredient_2: Name
    ingredient_3: Name
    ingredient_4: Name
    description: str = ""
    icon: Icon = ""


class SpecialRow(Artwork, frozen=True):
    name: Name
    copies: Copies
    effect: Lines = ""
    icon: Icon = ""


_BUILT_IN_SPECIALS = [SpecialRow(card.name, card.copies) for card in SPECIALS.values()]


def read_pack(reader: PackReader) -> KitchenPack:
    ingredients = reader.table("ingredients", IngredientRow)
    orders = reader.table("orders", OrderRow)
    specials = _specials(reader)
    reader.refuse_repeats([*ingredients, *orders, *(row for row in specials if row.card.effect)])
    _refuse_special_names(reader, [*ingredients, *orders])
    pack = KitchenPack(
        ingredients=_ingredients(reader, ingredients),
        orders=_orders(reader, orders, ingredients),
        specials=[row.card for row in specials],
        rules=reader.rules(Options),
    )
    copies = [LanguageRow(name, "A renamed copy.") for name in SPECIALS]
    reader.add_help("language", LanguageRow, [*LANGUAGE.listing(), *copies])
    _check_counts(reader, pack)
    if not reader.errors:
        _warn_of_poor_play(reader, pack, ingredients, orders)
        tags = {tag for row in ingredients for tag in row.card.tags if tag.isalpha()}
        reader.warn_of_hidden_words(ingredients, "tags", tags)
    reader.close()
    return pack


def _refuse_special_names(reader: PackReader, rows: list[Row[IngredientRow | OrderRow]]) -> None:
    for row in rows:
        if printed_name(row.card.name, [*SPECIALS, TIMES_UP]):
            reader.refuse(f"“{row.card.name}” is the name of a Special card.", row, "name")


def _ingredients(reader: PackReader, rows: list[Row[IngredientRow]]) -> list[Ingredient]:
    groups: dict[str, str] = {}
    cards = []
    for row in rows:
        card = row.card
        group = groups.setdefault(fold(card.group), card.group)
        ingredient = Ingredient(card.name, group, card.copies, card.icon, list(card.tags))
        cards.append(reader.with_artwork(ingredient, row).card)
    return cards


def _orders(
    reader: PackReader, rows: list[Row[OrderRow]], ingredients: list[Row[IngredientRow]]
) -> list[Order]:
    known = {fold(row.card.name): row.card.name for row in ingredients}
    # With their names unread, every order would report all four of its ingredients.
    can_look_up = bool(ingredients) and not reader.lacks("ingredients", "name")
    orders = []
    for row in rows:
        card = row.card
        cells = (card.ingredient_1, card.ingredient_2, card.ingredient_3, card.ingredient_4)
        names: list[str] = []
        for number, cell in enumerate(cells, start=1):
            column = f"ingredient {number}"
            if (name := reader.look_up(cell, known, row, column) if can_look_up else cell) in names:
                reader.refuse(f"“{name}” is in this order twice. It takes four kinds.", row, column)
            names.append(name)
        order = Order(card.name, names, card.description, card.icon)
        orders.append(reader.with_artwork(order, row).card)
    return orders


def _specials(reader: PackReader) -> list[Row[Special]]:
    specials = []
    for row in reader.named_table("specials", SpecialRow, _BUILT_IN_SPECIALS):
        if printed_name(row.card.name, [TIMES_UP]):
            reader.warn(f"this row was ignored: the player count sets how many {TIMES_UP}.", row)
        elif found := read_playable(reader, row, SPECIALS, invent_special):
            card, effect = found
            specials.append(reader.with_artwork(card.in_pack(row.card.copies, effect), row))
    reader.refuse_repeats(row for row in specials if not row.card.effect)
    return specials


def _check_counts(reader: PackReader, pack: KitchenPack) -> None:
    if not pack.orders and reader.is_sound("orders"):
        reader.refuse("there are no orders. It takes at least one.", "orders")
    if (cards := len(pack.fridge_cards) + len(pack.orders)) > MAX_CARDS:
        reader.refuse(f"the pack has {cards} cards. The most is {MAX_CARDS}.", "ingredients")
    dealt = reader.is_sound("rules", "market_size", "dumpster_start", "starting_hand")
    counted = reader.is_sound("specials", "name", "copies", "effect")
    if not (dealt and counted and reader.is_sound("ingredients", "copies")):
        return
    config = GameConfig(pack, Options(**pack.rules))
    # The seat that starts must be at the table.
    if lack := shortage(config, max(PLAYERS[0], (config.options.first or 0) + 1)):
        reader.refuse(lack, "ingredients")
    elif lack := shortage(config, PLAYERS[-1]):
        reader.warn(lack, "ingredients")


def _warn_of_poor_play(
    reader: PackReader,
    pack: KitchenPack,
    ingredients: list[Row[IngredientRow]],
    orders: list[Row[OrderRow]],
) -> None:
    ordered = {name for order in pack.orders for name in order.ingredients}
    group_sizes = Counter(pack.group_of.values())
    for row, card in zip(ingredients, pack.ingredients, strict=True):
        if card.name not in ordered:
            reader.warn(f"“{card.name}” is in no order.", row, "name")
        if group_sizes[card.group] == 1:
            reader.warn(
                f"nothing else is in “{card.group}”, so nothing can stand in.", row, "group"
            )
    for order_row, order in zip(orders, pack.orders, strict=True):
        for name in order.ingredients:
            if not pack.ingredient_named[name].copies:
                reader.warn(f"“{name}” has no copies, so this can never be perfect.", order_row)
    if 0 < len(pack.orders) < Options(**pack.rules).turnips:
        reader.warn("there are fewer orders than the turnips that it takes to win.", "orders")
