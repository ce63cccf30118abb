"""Buying, free dishes, and keeping the Market stocked, which is also the game's clock."""

from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy.model.events import (
    DishBought,
    DishSource,
    DishTaken,
    LastRoundCalled,
    MarketCleared,
    MarketRefilled,
)
from supperclub.games.foodie_frenzy.model.state import Frenzy, Player
from supperclub.games.foodie_frenzy.model.view import Preview
from supperclub.games.foodie_frenzy.rules import trays

DISHES_TASTED = 4


def discount(game: Frenzy, player: Player) -> int:
    dollars = 0
    for card in player.discounts:
        dollars += game.config.pack.discount[card]
    return dollars


def buyable(game: Frenzy, player: Player) -> list[str]:
    if player.miss_buy or not trays.can_add(game, player):
        return []
    pack, antidotes = game.config.pack, len(player.antidotes)
    price, restrictions = pack.price, pack.appetite[player.character].restrictions
    budget = player.money + discount(game, player) if player.discounts else player.money
    dishes = []
    for dish in game.market:
        if price[dish] <= budget and len(restrictions[dish]) <= antidotes:
            dishes.append(dish)
    return dishes


def previews(game: Frenzy, player: Player) -> list[Preview]:
    """Each dish's worth and cost to the player, and why it is not `buyable` if it is not."""
    appetite, price, off = game.appetite(player), game.config.pack.price, discount(game, player)
    full = None if trays.can_add(game, player) else trays.FULL
    blocked = "You miss this Buy" if player.miss_buy else full
    shown = []
    for dish in game.market:
        cost, needed = max(0, price[dish] - off), len(appetite.restrictions[dish])
        if needed > len(player.antidotes):
            barred, needed = in_words(appetite.restrictions[dish]), 0
        else:
            barred = blocked or (f"${cost - player.money} short" if cost > player.money else None)
        shown.append(Preview(dish, appetite.points[dish], barred, cost, needed))
    return shown


def in_words(restrictions: tuple[str, ...]) -> str | None:
    return ", ".join(restrictions).capitalize() or None


def buy(game: Frenzy, player: Player, dish: str, give_up: str | None) -> Events:
    paid, antidotes, discounts = game.config.pack.price[dish], [], []
    if player.antidotes:
        needed = len(game.appetite(player).restrictions[dish])
        antidotes, player.antidotes = player.antidotes[:needed], player.antidotes[needed:]
        game.discards += antidotes
    if player.discounts:
        paid = max(0, paid - discount(game, player))
        discounts, player.discounts = player.discounts, []
        game.discards += discounts
    player.money -= paid
    events = trays.add(game, player, dish, give_up)
    events.append(DishBought(player.seat, dish, paid, antidotes, discounts))
    return events + _sell(game, dish)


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
