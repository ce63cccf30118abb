"""What a hand could score. Every step shows each chef this, and changes few hands.

The answers are remembered as JSON, so that each view gets a copy of its own.
"""

from functools import lru_cache

from msgspec import json

from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import Recipe
from supperclub.games.recipe_for_disaster.model.view import Plate
from supperclub.games.recipe_for_disaster.rules.dish_points import best_plate, scoring_plates

_HANDS_REMEMBERED = 2048
_read_plate = json.Decoder(Plate).decode
_read_plates = json.Decoder(list[list[Plate]]).decode


def best_dish(recipe: Recipe, ingredients: list[str], options: Options) -> Plate:
    return _read_plate(_best_dish(recipe, tuple(ingredients), options))


def plates(recipe: Recipe, ingredients: list[str], options: Options) -> list[list[Plate]]:
    return _read_plates(_plates(recipe, tuple(ingredients), options))


@lru_cache(_HANDS_REMEMBERED)
def _best_dish(recipe: Recipe, ingredients: tuple[str, ...], options: Options) -> bytes:
    return json.encode(best_plate(recipe, ingredients, options))


@lru_cache(_HANDS_REMEMBERED)
def _plates(recipe: Recipe, ingredients: tuple[str, ...], options: Options) -> bytes:
    return json.encode(scoring_plates(recipe, ingredients, options))
