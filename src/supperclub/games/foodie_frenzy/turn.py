"""The turn and the round: all that happens with nobody being asked."""

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy import market, scoring
from supperclub.games.foodie_frenzy.drawing import draw_card, draw_money
from supperclub.games.foodie_frenzy.events import MoneyDrawn, RoundBegan, TurnBegan
from supperclub.games.foodie_frenzy.state import Discarding, Draw, Frenzy, Player, Spend, Turn


def begin(game: Frenzy, chance: Chance) -> Events:
    options, seat = game.box.options, game.turn
    game.pending.append(Turn(seat))
    game.pending += [Draw()] * options.action_draws
    events: Events = [TurnBegan(seat)]
    if options.money_draws:
        values = draw_money(game, game.players[seat], options.money_draws, chance)
        events.append(MoneyDrawn(seat, values))
    return events


def finish(game: Frenzy, player: Player) -> None:
    """After a purchase, or none, only the discard is left."""
    excess = len(player.hand) - game.box.options.hand_limit
    if excess > 0:
        game.pending.append(Discarding(player.seat, player.seat, excess, "hand_limit"))


def settle(game: Frenzy, chance: Chance) -> Events:
    """Carries on until somebody must be asked, or the game is over."""
    events: Events = []
    pending = game.pending
    while True:
        if not pending:
            events += _pass_turn(game, chance)
            if not pending:
                return events
        top = pending[-1]
        if type(top) is Draw:
            pending.pop()
            events += draw_card(game, game.players[game.turn], chance)
        elif type(top) is Spend:
            pending.pop()
            game.discards.append(top.card)
        else:
            return events


def _pass_turn(game: Frenzy, chance: Chance) -> Events:
    game.players[game.turn].miss_buy = False
    events: Events = []
    if game.after(game.turn) == game.first:
        if game.last_round:
            return [scoring.final_count(game)]
        events = _begin_round(game)
    game.turn = game.after(game.turn)
    return events + begin(game, chance)


def _begin_round(game: Frenzy) -> Events:
    events = [] if game.market_used else market.clear(game)
    game.market_used = False
    game.round += 1
    return [*events, RoundBegan(game.round, game.last_round)]
