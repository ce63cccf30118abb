"""Adding up a round: dish points, and the reviews that survive the strikes."""

from supperclub.games.recipe_for_disaster.model.pack import STARS
from supperclub.games.recipe_for_disaster.model.results import DishScore, RoundResult
from supperclub.games.recipe_for_disaster.model.state import Chef, Kitchen
from supperclub.games.recipe_for_disaster.rules.dish_points import is_perfect


def star_cards(players: int) -> list[int]:
    """One for each rival, from the top."""
    return [*STARS[: players - 1]]


def dishes_to_review(kitchen: Kitchen, seat: int) -> list[int]:
    rivals = sorted(kitchen.lineup)
    if seat in rivals:
        rivals.remove(seat)
    return rivals


def score_round(kitchen: Kitchen) -> RoundResult:
    stars: dict[int, list[int]] = {seat: [] for seat in kitchen.lineup}
    in_seat_order = sorted(stars)
    for critic in kitchen.chefs:
        given = iter(critic.review or ())
        for rival in in_seat_order:
            if rival != critic.seat:
                stars[rival].append(next(given))
    dishes = [_score(kitchen, kitchen.chefs[seat], stars[seat]) for seat in kitchen.lineup]
    return RoundResult(kitchen.round, kitchen.order, dishes, tied=[])


def _score(kitchen: Kitchen, chef: Chef, stars: list[int]) -> DishScore:
    assert chef.dish is not None
    assert chef.card_points is not None
    # Sorting also hides who gave which.
    stars.sort(reverse=True)
    kept = stars[chef.strikes :]
    dish_points, review_points = sum(chef.card_points), sum(kept)
    return DishScore(
        seat=chef.seat,
        cards=chef.dish.copy(),
        card_points=chef.card_points.copy(),
        pitch=chef.pitch,
        dish_points=dish_points,
        perfect=is_perfect(kitchen.recipe, chef.dish),
        stars=stars,
        struck=len(stars) - len(kept),
        review_points=review_points,
        total=dish_points + review_points,
        remark=chef.remark,
    )
