"""Who is being asked, and every legal answer."""

from collections.abc import Sequence

from supperclub.engine.prompts import Offer, Pick
from supperclub.games.foodie_frenzy import market, risks, trays
from supperclub.games.foodie_frenzy.actions import ACTIONS
from supperclub.games.foodie_frenzy.state import (
    STOP,
    Discarding,
    FreeDish,
    Frenzy,
    HeldRisk,
    Player,
    StopChain,
    Turn,
)


def waiting_on(game: Frenzy) -> Sequence[int]:
    if not game.pending:
        return ()
    asked = game.question
    return asked.asked if isinstance(asked, StopChain) else (asked.seat,)


def partly_answered(game: Frenzy) -> bool:
    return bool(game.pending) and type(top := game.pending[-1]) is StopChain and top.partly_answered


def offers(game: Frenzy, seat: int) -> list[Offer]:
    asked, player = game.question, game.players[seat]
    if isinstance(asked, StopChain):
        return [Offer("stop"), Offer("allow")] if STOP in player.hand else [Offer("allow")]
    if isinstance(asked, Turn):
        return _turn(game, player, asked)
    if isinstance(asked, HeldRisk):
        passing = [Offer("pass_risk")] if risks.may_pass(game, asked) else []
        return [Offer("open_risk"), *passing]
    if isinstance(asked, Discarding):
        hand = sorted(game.players[asked.owner].hand)
        return [Offer("discard", {"cards": Pick(hand, asked.count)})]
    if isinstance(asked, FreeDish):
        return _free_dish(game, player, asked)
    return [Offer("lose_dish", {"dish": Pick(player.dishes.copy())})]


def _turn(game: Frenzy, player: Player, turn: Turn) -> list[Offer]:
    found: list[Offer] = []
    if not turn.played:
        for card in dict.fromkeys(player.hand):
            found += ACTIONS[card].offers(game, player)
    if dishes := market.buyable(game, player):
        found.append(_get_dish("buy", player, dishes))
    found.append(Offer("end_turn"))
    return found


def _free_dish(game: Frenzy, player: Player, asked: FreeDish) -> list[Offer]:
    dishes = game.edible(player, market.on_show(game, asked.source))
    if not dishes or not trays.can_add(game, player):
        return [Offer("decline")]
    take = _get_dish("take_dish", player, dishes)
    must_keep = asked.source == "deck" and player.has_room
    return [take] if must_keep else [take, Offer("decline")]


def _get_dish(kind: str, player: Player, dishes: list[str]) -> Offer:
    if player.has_room:
        return Offer(kind, {"dish": Pick(dishes)})
    return Offer(kind, {"dish": Pick(dishes), "give_up": Pick(player.dishes.copy())})
