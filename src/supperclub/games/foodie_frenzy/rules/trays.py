"""Dishes coming on to trays, and leaving them. A dish's Cherries go wherever it goes."""

from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy.model.events import DishLost, LossReason, TrayGrew
from supperclub.games.foodie_frenzy.model.state import CHERRY, Frenzy, Player

FULL = "Your tray is full"
MOST_SLOTS = 12
"""A designer's card adds none past this."""


def can_add(game: Frenzy, player: Player) -> bool:
    """Whether there is a free slot, or one can be made by giving up a dish."""
    return game.config.options.upgrades or player.has_room()


def add(game: Frenzy, player: Player, dish: str, give_up: str | None) -> Events:
    events = [] if give_up is None else lose(game, player, give_up, "upgrade")
    player.dishes.append(dish)
    return events


def lose(game: Frenzy, player: Player, dish: str, reason: LossReason) -> Events:
    cherries = _lift(player, dish)
    game.gone += [dish, *[CHERRY] * cherries]
    return [DishLost(player.seat, dish, cherries, reason)]


def give_spare_slots(game: Frenzy) -> Events:
    """The house rule that gives a chance to players who never draw a Toilet."""
    cramped = [player for player in game.players if not player.toilet]
    for player in cramped:
        player.slots += 1
    return [TrayGrew(player.seat, player.slots, spare=True) for player in cramped]


def hand_over(dish: str, giver: Player, taker: Player) -> None:
    taker.cherries += [dish] * _lift(giver, dish)
    taker.dishes.append(dish)


def _lift(player: Player, dish: str) -> int:
    """Takes the dish off the tray, and counts the Cherries that come with it."""
    player.dishes.remove(dish)
    cherries = player.cherries.count(dish)
    for _ in range(cherries):
        player.cherries.remove(dish)
    return cherries
