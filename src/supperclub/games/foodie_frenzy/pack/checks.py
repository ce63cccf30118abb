"""Refusing a pack that cannot be played, and warning of one that would play badly."""

from collections.abc import Iterable
from difflib import get_close_matches

from supperclub.engine.errors import did_you_mean
from supperclub.engine.game import GameConfig
from supperclub.engine.options import read_options
from supperclub.games.base.narration import counted
from supperclub.games.foodie_frenzy.cards.actions import ACTIONS
from supperclub.games.foodie_frenzy.model.options import FEWEST_DISHES, FrenzyOptions
from supperclub.games.foodie_frenzy.model.pack import (
    EVERY_DISH,
    ActionCard,
    Character,
    Dish,
    FrenzyPack,
    RiskCard,
)
from supperclub.games.foodie_frenzy.model.state import FrenzyConfig
from supperclub.games.foodie_frenzy.rules.setup import (
    PLAYERS,
    character_problems,
    dish_problems,
    first_problems,
    most_players,
)
from supperclub.packs.cells import fold
from supperclub.packs.limits import MAX_CARDS
from supperclub.packs.reader import PackReader, Row

_NEARLY_THE_SAME = 0.8


def refuse_too_many(reader: PackReader, table: str, cards: int) -> bool:
    if cards > MAX_CARDS:
        reader.refuse(f"{cards:,} cards are too many: a pack holds up to {MAX_CARDS:,}.", table)
    return cards > MAX_CARDS


def refuse_action_names(
    reader: PackReader,
    rows: Iterable[Row[Dish | Character | RiskCard]],
    actions: list[Row[ActionCard]],
) -> None:
    """The rules know an Action card by its name, even in a pack that leaves it out."""
    left_out = {fold(name) for name in ACTIONS} - {fold(row.card.name) for row in actions}
    for row in rows:
        if fold(row.card.name) in left_out:
            reader.refuse(f"“{row.card.name}” is the name of an Action card.", row, "name")


def refuse_unplayable(reader: PackReader, pack: FrenzyPack) -> None:
    if reader.is_sound("dishes", "copies") and len(pack.dishes) < FEWEST_DISHES:
        few = counted(len(pack.dishes), "dish is", "dishes are")
        reader.refuse(f"{few} too few: a game for any number takes {FEWEST_DISHES}.", "dishes")
    if reader.is_sound("money", "copies") and not any(card.copies for card in pack.money):
        reader.refuse("the Bank needs at least one Money card.", "money")
    config = GameConfig(pack, read_options(FrenzyOptions, pack.rules))
    _check_options(reader, config)
    can_count = reader.is_sound("characters") and reader.is_sound("rules", "starting_hand")
    if can_count and reader.is_sound("actions", "name", "copies", "effect"):
        _check_seats(reader, config)
    copies = sum(card.copies for table in (pack.actions, pack.risks, pack.money) for card in table)
    refuse_too_many(reader, "", len(pack.dishes) + len(pack.characters) + copies)


def _check_options(reader: PackReader, config: FrenzyConfig) -> None:
    names = config.options.characters
    problems: list[tuple[str, str]] = []
    if reader.is_sound("dishes", "copies"):
        problems += dish_problems(config)
    if reader.is_sound("characters", "name"):
        problems += character_problems(config, None)
    if names and len(names) in PLAYERS:
        problems += first_problems(config, len(names))
    for option, message in problems:
        reader.refuse_option(message, option)


def _check_seats(reader: PackReader, config: FrenzyConfig) -> None:
    pack, hand, names = config.pack, config.options.starting_hand, config.options.characters
    most = most_players(pack, hand)
    if most == PLAYERS[-1]:
        return
    if most == len(pack.characters):
        table, cards = "characters", counted(most, "character")
    else:
        table, cards = "actions", f"{counted(len(pack.action_pile), 'card')}, dealt {hand} each,"
    enough = f"{cards} would do for {counted(most, 'player')}"
    if most < PLAYERS[0]:
        reader.refuse(f"{enough}, and a game takes {PLAYERS[0]}.", table)
    elif names and table == "actions" and len(names) > most:
        reader.refuse_option(f"{enough}, not {len(names)}.", "characters")
    else:
        reader.warn(f"{enough} at most.", table)
        for option, message in [] if names else first_problems(config, most):
            reader.refuse_option(message, option)


def warn_of_dishes(reader: PackReader, pack: FrenzyPack, dishes: list[Row[Dish]]) -> None:
    minded = {word for who in pack.characters for word in (*who.allergies, who.bonus_for) if word}
    loved = {who.cuisine for who in pack.characters if who.cuisine}
    reader.warn_of_hidden_words(dishes, "contains", minded)
    # A word that no dish has is more likely the character's slip, which is warned of below.
    minded &= {word for dish in pack.dishes for word in dish.contains}
    loved &= {dish.cuisine for dish in pack.dishes}
    for row in dishes:
        _warn_of_slips(reader, row, "cuisine", [row.card.cuisine], loved)
        _warn_of_slips(reader, row, "contains", row.card.contains, minded)
        if all(character.restrictions(row.card) for character in pack.characters):
            reader.warn(f"nobody can eat “{row.card.name}” without an Antidote.", row)


def _warn_of_slips(
    reader: PackReader, row: Row[Dish], column: str, words: Iterable[str], known: set[str]
) -> None:
    """A dish with "penut" would quietly be safe for someone who cannot eat peanut."""
    for word in words:
        if word not in known and (near := get_close_matches(word, known, 1, _NEARLY_THE_SAME)):
            reader.warn(f"no character has “{word}”. Did you mean “{near[0]}”?", row, column)


def warn_of_characters(
    reader: PackReader, pack: FrenzyPack, characters: list[Row[Character]]
) -> None:
    ingredients = sorted({each for dish in pack.dishes for each in dish.contains})
    cuisines = sorted({dish.cuisine for dish in pack.dishes})
    for row in characters:
        who = row.card
        for column, word, known in [
            *(("allergy", allergy, ingredients) for allergy in who.allergies),
            ("cuisine", who.cuisine, cuisines),
            ("bonus for", who.bonus_for, [*ingredients, EVERY_DISH]),
        ]:
            if word and word not in known:
                reader.warn(f"no dish has “{word}”.{did_you_mean(word, known)}", row, column)
        ability = pack.ability.get(who.name)
        if ability and ability.food and not any(map(ability.follows_buying, pack.dishes)):
            near = did_you_mean(ability.food, [*cuisines, *ingredients])
            reader.warn(f"no dish has “{ability.food}”.{near}", row, "ability")
        if who.bonus_for and not who.bonus:
            reader.note(f"“{who.bonus_for}” was ignored, since the bonus is 0.", row, "bonus for")
        if all(who.restrictions(dish) for dish in pack.dishes):
            reader.warn(f"there is no dish that {who.name} can eat.", row)
