"""What ingredients are worth against an order."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from operator import attrgetter

from supperclub.engine.prompts import selections
from supperclub.games.recipe_for_disaster.model.options import Options
from supperclub.games.recipe_for_disaster.model.pack import DISH_SIZE, Recipe
from supperclub.games.recipe_for_disaster.model.view import MAX_PLATES, Plate, Role


def roles(recipe: Recipe, cards: Sequence[str]) -> dict[int, str]:
    """Which of the order's ingredients a card is, or stands in for, by its place in `cards`.

    Each is matched at most once: exact cards first, then what is left by food group.
    """
    group_of = recipe.group_of
    free_groups: list[str | None] = [*map(group_of.get, cards)]
    matched, missing = {}, []
    for wanted in recipe.ingredients:
        if wanted in cards:
            place = cards.index(wanted)
            matched[place], free_groups[place] = wanted, None
        else:
            missing.append(wanted)
    for wanted in missing:
        if group_of[wanted] in free_groups:
            place = free_groups.index(group_of[wanted])
            matched[place], free_groups[place] = wanted, None
    return matched


def card_points(recipe: Recipe, cards: Sequence[str], options: Options) -> list[int]:
    points = [0] * len(cards)
    for place, wanted in roles(recipe, cards).items():
        points[place] = options.exact_points if cards[place] == wanted else options.group_points
    return points


def is_perfect(recipe: Recipe, cards: Sequence[str]) -> bool:
    return recipe.perfect.issubset(cards)


def plate(recipe: Recipe, cards: list[str], options: Options) -> Plate:
    points = card_points(recipe, cards, options)
    return Plate(cards, points, sum(points), is_perfect(recipe, cards))


def best_plate(recipe: Recipe, ingredients: Sequence[str], options: Options) -> Plate:
    """The dish that scores most. Cards that score nothing make up the number."""
    cards, points, matched = [], [], roles(recipe, ingredients)
    for place, wanted in matched.items():
        cards.append(card := ingredients[place])
        points.append(options.exact_points if card == wanted else options.group_points)
    for place, card in enumerate(ingredients):
        if len(cards) == DISH_SIZE:
            break
        if place not in matched:
            cards.append(card)
            points.append(0)
    return Plate(cards, points, sum(points), is_perfect(recipe, cards))


def scoring_plates(
    recipe: Recipe, ingredients: Sequence[str], options: Options
) -> list[list[Plate]]:
    """For each food group: every different set of those cards that all have a role, best first.
    Nothing, if that would be over MAX_PLATES."""
    held: dict[str, list[tuple[str, int]]] = {}
    for card, copies in sorted(Counter(filter(recipe.fits.__contains__, ingredients)).items()):
        held.setdefault(recipe.group_of[card], []).append((card, copies))
    by_group = []
    for group, stock in held.items():
        sizes = range(1, recipe.groups.count(group) + 1)
        sets = (each for size in sizes for each in selections(stock, size))
        by_group.append(list(islice(sets, MAX_PLATES + 1)))
    if sum(map(len, by_group)) > MAX_PLATES:
        return []
    plates = [[plate(recipe, [*each], options) for each in of_group] for of_group in by_group]
    return [sorted(of_group, key=attrgetter("points"), reverse=True) for of_group in plates]


def open_roles(recipe: Recipe, ingredients: Sequence[str], options: Options) -> list[Role]:
    """What a hand's cards could be in a dish, in the order that `roles` gives them out."""
    group_of, held = recipe.group_of, dict.fromkeys(ingredients)
    exact = [
        Role(wanted, [wanted], options.exact_points)
        for wanted in recipe.ingredients
        if wanted in held
    ]
    stand_ins = [
        Role(wanted, cards, options.group_points)
        for wanted in recipe.ingredients
        if (cards := [card for card in held if group_of[card] == group_of[wanted]])
    ]
    return exact + stand_ins
