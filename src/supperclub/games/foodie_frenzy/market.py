"""Buying, free dishes, and keeping the Market stocked, which is also the game's clock."""

from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy import trays
from supperclub.games.foodie_frenzy.events import (
    DishBought,
    DishSource,
    DishTaken,
    LastRoundCalled,
    MarketCleared,
    MarketRefilled,
)
from supperclub.games.foodie_frenzy.state import DISCOUNT, Frenzy, Player

DISCOUNT_DOLLARS = 2
DISHES_TASTED = 4


def discount(game: Frenzy, player: Player) -> int:
    dollars = 0
    for card in player.discounts:
        dollars += DISCOUNT_DOLLARS if card == DISCOUNT else game.box.pack.risk[card].amount
    return dollars


def cost(game: Frenzy, player: Player, dish: str) -> int:
    return max(0, game.box.pack.dish[dish].price - discount(game, player))


def buyable(game: Frenzy, player: Player) -> list[str]:
    if player.miss_buy or not trays.can_add(game, player):
        return []
    dishes, restrictions = game.box.pack.dish, game.appetite(player).restrictions
    budget, antidotes = player.money + discount(game, player), len(player.antidotes)
    return [
        dish
        for dish in game.market
        if dishes[dish].price <= budget and len(restrictions[dish]) <= antidotes
    ]


def why_not_buy(game: Frenzy, player: Player, dish: str) -> str | None:
    restrictions = game.appetite(player).restrictions[dish]
    if len(restrictions) > len(player.antidotes):
        return in_words(restrictions)
    if player.miss_buy:
        return "You miss this Buy"
    if not trays.can_add(game, player):
        return "Your tray is full"
    short = cost(game, player, dish) - player.money
    return f"${short} short" if short > 0 else None


def in_words(restrictions: tuple[str, ...]) -> str | None:
    return ", ".join(restrictions).capitalize() or None


def buy(game: Frenzy, player: Player, dish: str, give_up: str | None) -> Events:
    paid = cost(game, player, dish)
    needed = len(game.appetite(player).restrictions[dish])
    antidotes, player.antidotes = player.antidotes[:needed], player.antidotes[needed:]
    discounts, player.discounts = player.discounts, []
    game.discards += antidotes + discounts
    player.money -= paid
    return [
        *trays.add(game, player, dish, give_up),
        DishBought(player.seat, dish, paid, antidotes, discounts),
        *_sell(game, dish),
    ]


def on_show(game: Frenzy, source: DishSource) -> list[str]:
    """The dishes from which a free one may be chosen. From the deck, the top one is first."""
    return game.market.copy() if source == "market" else game.food[::-1][:DISHES_TASTED]


def take_free(
    game: Frenzy, player: Player, source: DishSource, dish: str, give_up: str | None
) -> Events:
    events = [*trays.add(game, player, dish, give_up), DishTaken(player.seat, dish, source)]
    if source == "market":
        return events + _sell(game, dish)
    game.food.remove(dish)
    return events


def _sell(game: Frenzy, dish: str) -> Events:
    game.market.remove(dish)
    game.market_used = True
    if game.food:
        game.market.append(game.food.pop())
        return [MarketRefilled(game.market[-1])]
    if game.last_round:
        return []
    game.last_round = True
    return [LastRoundCalled()]


def clear(game: Frenzy) -> Events:
    """Replaces a Market that nobody wanted, oldest first, as far as the deck allows."""
    count = min(len(game.market), len(game.food))
    game.last_round = count < len(game.market)
    old, new = game.market[:count], [game.food.pop() for _ in range(count)]
    game.gone += old
    game.market = game.market[count:] + new
    return [MarketCleared(old, new)]
