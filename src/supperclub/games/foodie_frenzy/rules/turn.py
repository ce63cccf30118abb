"""The turn and the round: all that happens with nobody being asked."""

from typing import Any

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy.model.events import MoneyDrawn, RoundBegan, TurnBegan
from supperclub.games.foodie_frenzy.model.options import SPARE_SLOT_ROUND
from supperclub.games.foodie_frenzy.model.state import (
    Discarding,
    Draw,
    EffectDue,
    FreeDish,
    Frenzy,
    HeldRisk,
    LosingDish,
    Player,
    Spend,
    StopChain,
    Turn,
    TurnEnd,
)
from supperclub.games.foodie_frenzy.rules import card_effects, market, scoring, stop_chain, trays
from supperclub.games.foodie_frenzy.rules.drawing import draw_card, draw_money

_DRAW = Draw()
_FOR_ONE_SEAT = frozenset([Turn, HeldRisk, Discarding, FreeDish, LosingDish])
"""The questions that are put to their own `seat`."""


def begin(game: Frenzy, events: Events, chance: Chance) -> None:
    options, seat = game.config.options, game.turn
    player, pending = game.players[seat], game.pending
    pending.append(Turn(seat))
    pending += [_DRAW] * options.action_draws
    events.append(TurnBegan(seat))
    if options.money_draws:
        values = draw_money(game, player, options.money_draws, chance)
        events.append(MoneyDrawn(seat, values))
    ability = game.config.pack.ability.get(player.character)
    if ability and ability.food is None:
        events.append(card_effects.use_ability(game, player))


def buy(game: Frenzy, player: Player, dish: str, give_up: str | None) -> Events:
    pack, events = game.config.pack, market.buy(game, player, dish, give_up)
    ability = pack.ability.get(player.character)
    if ability and ability.follows_buying(pack.dish[dish]):
        game.pending.append(TurnEnd())
        events.append(card_effects.use_ability(game, player))
    else:
        finish(game, player)
    return events


def finish(game: Frenzy, player: Player) -> None:
    """After a purchase, or none, only the discard is left."""
    excess = len(player.hand) - game.config.options.hand_limit
    if excess > 0:
        game.pending.append(Discarding(player.seat, player.seat, excess, "hand_limit"))


def advance(game: Frenzy, events: Events, chance: Chance) -> Events:
    """Adds to the events until somebody must be asked, or the game is over."""
    pending = game.pending
    while pending or _next_turn(game, events, chance):
        top: Any = pending[-1]
        kind = type(top)
        if kind in _FOR_ONE_SEAT:
            game.asked = (top.seat,)
            return events
        if kind is StopChain:
            game.asked = stop_chain.who_may_answer(game, top)
            if game.asked:
                return events
        del pending[-1]
        if kind is Draw:
            events += draw_card(game, game.players[game.turn], chance)
        elif kind is EffectDue:
            events += card_effects.happen(game, top, chance)
        elif kind is Spend:
            if top.card not in game.config.pack.ability:
                game.discards.append(top.card)
        elif kind is StopChain:
            events += stop_chain.resolve(game, top)
        else:
            finish(game, game.players[game.turn])
    game.asked = ()
    events.append(scoring.final_count(game))
    return events


def _next_turn(game: Frenzy, events: Events, chance: Chance) -> bool:
    """False if there is none."""
    game.players[game.turn].miss_buy = False
    seat = game.after(game.turn)
    if seat == game.first:
        if game.last_round:
            return False
        events += _begin_round(game)
    game.turn = seat
    begin(game, events, chance)
    return True


def _begin_round(game: Frenzy) -> Events:
    events = [] if game.market_used else market.clear(game)
    game.market_used = False
    game.round += 1
    events.append(RoundBegan(game.round, game.last_round))
    if game.round == SPARE_SLOT_ROUND and game.config.options.spare_slot:
        events += trays.give_spare_slots(game)
    return events
