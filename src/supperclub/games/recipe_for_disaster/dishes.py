"""What ingredients are worth against an order."""

from collections.abc import Sequence
from itertools import combinations, product

from supperclub.games.recipe_for_disaster.options import Options
from supperclub.games.recipe_for_disaster.pack import DISH_SIZE, Recipe
from supperclub.games.recipe_for_disaster.view import Plate


def roles(recipe: Recipe, cards: Sequence[str]) -> dict[int, str]:
    """Which of the order's ingredients a card is, or stands in for, by its place in `cards`.

    Each is matched at most once: exact cards first, then what is left by food group.
    """
    cast, missing = {}, []
    for wanted in recipe.ingredients:
        if wanted in cards:
            cast[cards.index(wanted)] = wanted
        else:
            missing.append(wanted)
    group_of = recipe.group_of
    for wanted in missing:
        group = group_of[wanted]
        for place, card in enumerate(cards):
            if group_of[card] == group and place not in cast:
                cast[place] = wanted
                break
    return cast


def card_points(recipe: Recipe, cards: Sequence[str], options: Options) -> list[int]:
    points = [0] * len(cards)
    for place, wanted in roles(recipe, cards).items():
        points[place] = options.exact_points if cards[place] == wanted else options.group_points
    return points


def is_perfect(recipe: Recipe, cards: Sequence[str]) -> bool:
    return set(cards) == set(recipe.ingredients)


def plate(recipe: Recipe, cards: list[str], options: Options) -> Plate:
    points = card_points(recipe, cards, options)
    return Plate(cards, points, sum(points), is_perfect(recipe, cards))


def best_cards(recipe: Recipe, ingredients: Sequence[str]) -> list[str]:
    """The dish that scores most. Cards that score nothing make up the number."""
    cast = roles(recipe, ingredients)
    cards = [ingredients[place] for place in cast]
    if len(cards) < DISH_SIZE:
        cards += [card for place, card in enumerate(ingredients) if place not in cast]
    return cards[:DISH_SIZE]


def scoring_plates(recipe: Recipe, ingredients: Sequence[str], options: Options) -> list[Plate]:
    """Each different set of those cards that all have a role, best first."""
    groups = [recipe.group_of[wanted] for wanted in recipe.ingredients]
    ways_by_group = []
    for group in dict.fromkeys(groups):
        held = sorted(card for card in ingredients if recipe.group_of[card] == group)
        sizes = range(groups.count(group) + 1)
        ways_by_group.append(dict.fromkeys(way for n in sizes for way in combinations(held, n)))
    plates = [plate(recipe, list(sum(ways, ())), options) for ways in product(*ways_by_group)]
    return sorted(plates, key=lambda each: (-each.points, not each.perfect))
