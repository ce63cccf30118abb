"""Every legal answer to the open question."""

from supperclub.engine.prompts import Offer, Pick
from supperclub.games.foodie_frenzy.model.state import (
    Discarding,
    FreeDish,
    Frenzy,
    HeldRisk,
    Player,
    StopChain,
    Turn,
)
from supperclub.games.foodie_frenzy.rules import market, risk_passing, trays


def offers(game: Frenzy, seat: int) -> list[Offer]:
    asked, player = game.pending[-1], game.players[seat]
    # Comparing types is several times quicker than isinstance or match on a Struct.
    if type(asked) is Turn:
        return _turn(game, player, asked)
    if type(asked) is StopChain:
        if game.config.pack.stops.isdisjoint(player.hand):
            return [Offer("allow")]
        return [Offer("stop"), Offer("allow")]
    if type(asked) is HeldRisk:
        if risk_passing.may_pass(game, asked):
            return [Offer("open_risk"), Offer("pass_risk")]
        return [Offer("open_risk")]
    if type(asked) is Discarding:
        hand = sorted(game.players[asked.owner].hand)
        return [Offer("discard", {"cards": Pick(hand, asked.count)})]
    if type(asked) is FreeDish:
        return _free_dish(game, player, asked)
    return [Offer("lose_dish", {"dish": Pick(player.dishes.copy())})]


def _turn(game: Frenzy, player: Player, turn: Turn) -> list[Offer]:
    found: list[Offer] = []
    if not turn.played:
        actions, seat, players = game.config.pack.action, player.seat, len(game.players)
        for card in dict.fromkeys(player.hand):
            found += actions[card].offers(game, seat, players)
    if dishes := market.buyable(game, player):
        found.append(_get_dish("buy", player, dishes))
    found.append(Offer("end_turn"))
    return found


def _free_dish(game: Frenzy, player: Player, asked: FreeDish) -> list[Offer]:
    dishes = game.edible(player, market.on_show(game, asked.source))
    if not dishes or not trays.can_add(game, player):
        return [Offer("decline")]
    take = _get_dish("take_dish", player, dishes)
    must_keep = asked.source == "deck" and player.has_room()
    return [take] if must_keep else [take, Offer("decline")]


def _get_dish(kind: str, player: Player, dishes: list[str]) -> Offer:
    if player.has_room():
        return Offer(kind, {"dish": Pick(dishes)})
    return Offer(kind, {"dish": Pick(dishes), "give_up": Pick(player.dishes.copy())})
