"""The cells of a Foodie Frenzy pack that the balance search may change."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, TypeVar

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
from supperclub.games.foodie_frenzy.analysis.value_estimates import guess
from supperclub.games.foodie_frenzy.cards.actions import ACTIONS
from supperclub.games.foodie_frenzy.cards.invented import invent_action, read_ability
from supperclub.games.foodie_frenzy.cards.risks import EFFECTS
from supperclub.games.foodie_frenzy.model.pack import (
    EVERY_DISH,
    ActionCard,
    Character,
    Dish,
    FrenzyPack,
    RiskCard,
)
from supperclub.games.foodie_frenzy.model.state import TOILET
from supperclub.games.foodie_frenzy.pack.deck import risk_card
from supperclub.packs.cells import BadCell

CardT = TypeVar("CardT", ActionCard, RiskCard)

_SPICES = range(1, 6)
_MOST_WORDS = 8
"""Of a pack's ingredients and cuisines, the commonest are tried."""
_MOST_NUMBERS = 30
# A number is less a part of who a character is than what it eats, or can do.
_OTHER_FOOD, _OTHER_ALLERGY, _OTHER_CUISINE, _NO_ABILITY = 0.5, 0.6, 0.7, 0.9
_SWAPPED_ALLERGY = 0.9
"""For one that the character never had, in place of its own."""


def changes(pack: FrenzyPack, card: str) -> Iterator[Change]:
    if card in pack.character:
        yield from _character_changes(pack, pack.character[card])
    elif card in pack.dish and not pack.dish[card].copy_of:
        for column in "points", "price":
            old, most = getattr(pack.dish[card], column), _most(pack, column)
            yield from other_numbers("dishes", card, column, old, _up_to(most, start=1))
    elif risk := pack.risk.get(card):
        if risk.effect not in EFFECTS:
            yield from other_sentences("risks", card, "effect", risk.effect)
        elif EFFECTS[risk.effect].usual_amount:
            yield from other_numbers("risks", card, "amount", risk.amount, _up_to(risk.amount, 1))
        yield removal("risks", card, risk.copies)
    for action in pack.actions:
        if action.name == card and action.effect and action.effect not in ACTIONS:
            yield from other_sentences("actions", card, "effect", action.effect)
            yield removal("actions", card, action.copies)


def _most(pack: FrenzyPack, column: str) -> int:
    return max(int(getattr(dish, column)) for dish in pack.dishes)


def _up_to(most: int, start: int = 0) -> range:
    return range(start, most + 1, most // _MOST_NUMBERS + 1)


def _character_changes(pack: FrenzyPack, who: Character) -> Iterator[Change]:
    row = "characters", who.name
    ingredients = _commonest([each for dish in pack.dishes for each in dish.contains])
    cuisines = _commonest([dish.cuisine for dish in pack.dishes])
    fewer = [[each for each in who.allergies if each != gone] for gone in who.allergies]
    own = [[], *fewer, *([each] for each in who.allergies)]
    new = [[each] for each in ingredients if each not in who.allergies]
    yield from other_numbers(*row, "bonus", who.bonus, _up_to(max(who.bonus, 3)))
    yield from other_numbers(*row, "spice", who.spice, _SPICES)
    yield from other_words(
        *row, "bonus for", who.bonus_for, [*ingredients, EVERY_DISH], _OTHER_FOOD
    )
    yield from other_words(*row, "allergy", who.allergies, own, _OTHER_ALLERGY)
    yield from other_words(
        *row, "allergy", who.allergies, new, _SWAPPED_ALLERGY if who.allergies else _OTHER_ALLERGY
    )
    yield from other_words(*row, "cuisine", who.cuisine, [None, *cuisines], _OTHER_CUISINE)
    yield from other_sentences(*row, "ability", who.ability)
    yield from other_words(*row, "ability", who.ability, [""], _NO_ABILITY)


def _commonest(words: list[str]) -> list[str]:
    return [word for word, _ in Counter(words).most_common(_MOST_WORDS)]


def edited(pack: FrenzyPack, edit: Edit) -> FrenzyPack:
    table, name, new = edit[0].table, edit[0].card, new_values(edit)
    remake = _REMAKE[table]
    cards = tuple(
        remake(card, new) if name in (card.name, getattr(card, "copy_of", "")) else card
        for card in getattr(pack, table)
    )
    return structs.replace(pack, **{table: cards})


def _dish(dish: Dish, new: dict[str, Any]) -> Dish:
    return structs.replace(dish, **new)


def _character(who: Character, new: dict[str, Any]) -> Character:
    fields = new | {name: new[name] or None for name in ("cuisine", "bonus_for") if name in new}
    if "allergy" in new:
        allergies = tuple(filter(None, new["allergy"].split(", ")))
        fields |= {"allergies": allergies, "allergy": next(iter(allergies), None)}
    if "ability" in new:
        fields["ability_text"] = new["ability"] and read_ability(new["ability"]).text
    who = structs.replace(who, **fields)
    if who.bonus and not who.bonus_for:
        raise BadCell("a bonus must be for something.")
    if who.bonus and who.bonus_for in who.allergies and new.keys() & {"allergy", "bonus_for"}:
        raise BadCell("nobody would give a character a bonus for its own allergy.")
    return who


def _action(card: ActionCard, new: dict[str, Any]) -> ActionCard:
    effect, copies = new.get("effect", card.effect), new.get("copies", card.copies)
    return _drawn_like(card, invent_action(card.name, effect, card.icon).in_pack(copies, effect))


def _risk(card: RiskCard, new: dict[str, Any]) -> RiskCard:
    card = structs.replace(card, **new)
    remade = risk_card(card.name, card.effect, card.amount, card.copies, card.text, card.icon)
    return _drawn_like(card, remade)


def _drawn_like(card: CardT, remade: CardT) -> CardT:
    return structs.replace(remade, picture=card.picture, second_name=card.second_name)


_REMAKE: dict[str, Any] = {
    "dishes": _dish,
    "characters": _character,
    "actions": _action,
    "risks": _risk,
}

TUNING = Tuning(
    changes=changes,
    edited=edited,
    guess=guess,
    house_rules={TOILET: [("spare_slot", True), ("toilet_slots", 1), ("tray_size", 4)]},
)
