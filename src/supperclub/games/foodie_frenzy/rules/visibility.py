"""A seat's view, built field by field from what it may know."""

from msgspec import structs

from supperclub.games.base.cards import Who
from supperclub.games.foodie_frenzy.model import view as vw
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
)
from supperclub.games.foodie_frenzy.rules import market, risk_passing, scoring, stop_chain, trays


def _under_way(game: Frenzy) -> tuple[list[str], list[EffectDue], int]:
    """The cards in effect, the effects that are due and the draws that are owed, in one pass."""
    cards, effects, draws = [], [], 0
    for step in game.pending:
        if type(step) is Spend:
            cards.append(step.card)
        elif type(step) is EffectDue:
            effects.append(step)
        elif type(step) is Draw:
            draws += 1
    return cards, effects, draws


def public_view(game: Frenzy) -> vw.FrenzyView:
    in_effect, effects_due, draws_left = _under_way(game)
    return vw.FrenzyView(
        seat=None,
        options=game.config.options,
        round=game.round,
        first=game.first,
        turn=game.turn,
        last_round=game.last_round,
        market=game.market.copy(),
        previews=[],
        market_used=game.market_used,
        food_left=len(game.food),
        hand=[],
        barred={},
        deck_size=len(game.deck),
        risk_on_top=game.risk_on_top,
        discards=game.discards.copy(),
        in_effect=in_effect,
        effects_due=effects_due,
        draws_left=draws_left,
        gone=game.gone.copy(),
        renamed_cherries=list(game.renamed_cherries),
        players=[_player(game, player) for player in game.players],
        asking=_asking(game, None) if game.pending else None,
        winners=scoring.winners(game),
    )


def seat_view(public: vw.FrenzyView, game: Frenzy, seat: int) -> vw.FrenzyView:
    me = game.players[seat]
    return structs.replace(
        public,
        seat=seat,
        previews=market.previews(game, me),
        hand=me.hand.copy(),
        barred=_barred(game, me),
        asking=_asking(game, me) if seat in game.asked else public.asking,
    )


def _player(game: Frenzy, player: Player) -> vw.PlayerView:
    scores, score = scoring.dish_by_dish(game, player), player.extra_points
    for dish in scores:
        score += dish.total
    return vw.PlayerView(
        character=player.character,
        money=player.money,
        dishes=player.dishes.copy(),
        cherries=player.cherries.copy(),
        slots=player.slots,
        hand_size=len(player.hand),
        antidotes=len(player.antidotes),
        discount=market.discount(game, player) if player.discounts else 0,
        miss_buy=player.miss_buy,
        score=score if score > 0 else 0,
        scores=scores,
        in_front=[player.toilet_card] * player.toilet + player.antidotes + player.discounts,
        extra_slots=player.extra_slots,
        extra_points=player.extra_points,
    )


def _for_free(game: Frenzy, me: Player, dish: str) -> vw.Preview:
    full = None if trays.can_add(game, me) else trays.FULL
    return vw.Preview(dish, game.appetite(me).points[dish], _refusal(game, me, dish) or full)


def _refusal(game: Frenzy, player: Player, dish: str) -> str | None:
    return market.in_words(game.appetite(player).restrictions[dish])


def _barred(game: Frenzy, me: Player) -> dict[str, str]:
    reason, seat, players = _why_no_play(game, me), me.seat, len(game.players)
    pack = game.config.pack
    if reason:
        barred = dict.fromkeys(me.hand, reason)
    else:
        barred = {
            card: pack.action[card].why_barred(game, seat, players)
            for card in me.hand
            if not pack.action[card].offers(game, seat, players)
        }
    for stop in pack.stops.intersection(barred) if game.pending else ():
        barred[stop] = pack.effects[stop][0].why_barred(game, seat)
        # Whether the seat has already allowed is no part of any view.
        if type(asked := game.question) is StopChain and me.seat != stop_chain.latest(asked):
            del barred[stop]
    return barred


def _why_no_play(game: Frenzy, me: Player) -> str | None:
    if not game.pending:
        return "The game is over"
    if game.turn != me.seat:
        return "Not your turn"
    if game.pending[0] == Turn(me.seat, played=True):
        return "One Action card a turn"
    return None if type(game.question) is Turn else "Not just now"


def _asking(game: Frenzy, me: Player | None) -> vw.AnyAsking:
    asked = game.question
    if type(asked) is StopChain:
        cancelled = stop_chain.cancels(asked.stops)
        return vw.AskStop(asked.play, list(asked.stops), cancelled, list(asked.cards))
    chooser = me if me and me.seat == asked.seat else None
    match asked:
        case Turn():
            rivals = _rival_trays(game, chooser) if chooser and not asked.played else []
            return vw.AskTurn(asked.seat, asked.played, rivals)
        case HeldRisk():
            to = game.after(asked.seat) if risk_passing.may_pass(game, asked) else None
            return vw.AskRisk(asked.seat, risk_passing.drawer(game, asked), to)
        case Discarding():
            cards = sorted(game.players[asked.owner].hand) if chooser else []
            return vw.AskDiscard(asked.seat, asked.owner, asked.count, asked.reason, cards)
        case FreeDish():
            shown = market.on_show(game, asked.source)
            dishes = [_for_free(game, chooser, dish) for dish in shown] if chooser else []
            return vw.AskTakeDish(asked.seat, asked.source, dishes)
        case LosingDish():
            return vw.AskLoseDish(asked.seat)


def _rival_trays(game: Frenzy, me: Player) -> list[vw.RivalTray]:
    held = map(game.config.pack.action.__getitem__, me.hand)
    if not any(card.takes_dish or card.aimed_at is Who.NEIGHBOUR for card in held):
        return []
    points = game.appetite(me).points
    return [
        vw.RivalTray(
            rival.seat,
            game.are_neighbours(me.seat, rival.seat),
            [
                vw.Preview(
                    dish, points[dish] + rival.cherries.count(dish), _refusal(game, me, dish)
                )
                for dish in rival.dishes
            ],
            {dish: why for dish in me.dishes if (why := _refusal(game, rival, dish))},
        )
        for rival in game.players
        if rival is not me
    ]
