"""Making a pack from a designer's tables."""

from functools import cache
from pathlib import Path
from typing import Any

from msgspec import structs

from supperclub.games.base.card_language import LanguageRow
from supperclub.games.foodie_frenzy.cards.invented import read_ability
from supperclub.games.foodie_frenzy.model.options import FrenzyOptions
from supperclub.games.foodie_frenzy.model.pack import (
    EVERY_DISH,
    Character,
    Dish,
    FrenzyPack,
    MoneyCard,
)
from supperclub.games.foodie_frenzy.pack import checks
from supperclub.games.foodie_frenzy.pack.columns import (
    CharacterRow,
    DishRow,
    MoneyRow,
)
from supperclub.games.foodie_frenzy.pack.deck import language_sheet, read_actions, read_risks
from supperclub.packs.cells import fold
from supperclub.packs.reader import PackReader, Row


def read_pack(reader: PackReader) -> FrenzyPack:
    cuisines: dict[str, str] = {}
    dishes = _dishes(reader, cuisines)
    characters = [
        _character(reader, row, cuisines) for row in reader.table("characters", CharacterRow)
    ]
    actions = read_actions(reader)
    risks = read_risks(reader)
    money = reader.table("money", MoneyRow)
    reader.refuse_repeats([*actions, *dishes, *characters, *risks])
    reader.refuse_repeats(money, "value")
    pack = FrenzyPack(
        dishes=tuple(row.card for row in dishes),
        characters=tuple(row.card for row in characters),
        actions=tuple(row.card for row in actions),
        risks=tuple(row.card for row in risks),
        money=tuple(MoneyCard(row.card.value, row.card.copies) for row in money),
        rules=_rules(reader, characters),
    )
    reader.add_help("language", LanguageRow, language_sheet())
    checks.refuse_action_names(reader, [*dishes, *characters, *risks], actions)
    checks.refuse_unplayable(reader, pack)
    reader.close()
    checks.warn_of_dishes(reader, pack, dishes)
    checks.warn_of_characters(reader, pack, characters)
    return pack


def _dishes(reader: PackReader, cuisines: dict[str, str]) -> list[Row[Dish]]:
    """One for each copy. The first spelling of each cuisine is noted, and used throughout."""
    rows = reader.table("dishes", DishRow)
    if checks.refuse_too_many(reader, "dishes", sum(row.card.copies for row in rows)):
        return []
    dishes = []
    for row in rows:
        card = row.card
        cuisine = cuisines.setdefault(fold(card.cuisine), card.cuisine)
        line = card.description or _built_in_lines().get((card.name, card.contains), "")
        dish = Dish(
            card.name, cuisine, card.price, card.points, card.spice, card.contains, card.icon, line
        )
        for copy in range(1, card.copies + 1):
            further = structs.replace(dish, name=f"{card.name} {copy}", copy_of=card.name)
            dishes.append(reader.with_artwork(dish if copy == 1 else further, row))
    return dishes


@cache
def _built_in_lines() -> dict[tuple[str, tuple[str, ...]], str]:
    """A built-in dish keeps its description for as long as it contains the same things."""
    rows = PackReader(Path(__file__).with_name("built_in")).table("dishes", DishRow)
    return {(row.card.name, row.card.contains): row.card.description for row in rows}


def _character(
    reader: PackReader, row: Row[CharacterRow], cuisines: dict[str, str]
) -> Row[Character]:
    card = row.card
    if card.bonus and not card.bonus_for:
        reader.refuse(
            f"say what the bonus is for: an ingredient, or “{EVERY_DISH}”.", row, "bonus for"
        )
    cuisine = card.cuisine and cuisines.get(fold(card.cuisine), card.cuisine)
    ability = reader.read(read_ability, card.ability, row, "ability") if card.ability else None
    character = Character(
        name=card.name,
        spice=card.spice,
        allergy=next(iter(card.allergy), None),
        cuisine=cuisine,
        bonus=card.bonus,
        bonus_for=card.bonus_for,
        icon=card.icon,
        allergies=card.allergy,
        ability=card.ability,
        ability_text=ability.text if ability else "",
    )
    return reader.with_artwork(character, row)


def _rules(reader: PackReader, characters: list[Row[Character]]) -> dict[str, Any]:
    rules = reader.rules(FrenzyOptions)
    if rules.get("characters"):
        printed = {fold(row.card.name): row.card.name for row in characters}
        rules["characters"] = [printed.get(fold(name), name) for name in rules["characters"]]
    return rules
