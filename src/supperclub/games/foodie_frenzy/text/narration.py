"""The log: the sentences for each event, each naming the rule behind it."""

from collections.abc import Sequence
from functools import cache, singledispatch

from supperclub.engine.events import Event
from supperclub.games.base.narration import LogLine, Narrator, counted, full_stop, listed
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import STOP
from supperclub.games.foodie_frenzy.model.view import FrenzyView
from supperclub.games.foodie_frenzy.text.headlines import FrenzyVoice

_FREE_DISH_RULE = {"deck": "food_tester", "market": "risk_effect"}
_LOSS_RULE = {"hand_limit": "hand_limit", "risk": "risk_effect", "action": "play"}


class FrenzyNarrator(FrenzyVoice, Narrator[FrenzyPack, FrenzyView]):
    def headline(self, view: FrenzyView, waiting_on: Sequence[int]) -> str:
        return self.situation(view, waiting_on)

    def tell(self, event: Event) -> list[LogLine]:
        return _teller_of(type(event))(event, self)


@singledispatch
def _tell(event: Event, voice: FrenzyVoice) -> list[LogLine]:
    return []


_teller_of = cache(_tell.dispatch)


def _rule_of(voice: FrenzyVoice, action: str | None) -> str:
    if action is None:
        return "risk_effect"
    return "ability" if action in voice.pack.ability else voice.pack.action[action].rule


@_tell.register
def _game_began(event: ev.GameBegan, voice: FrenzyVoice) -> list[LogLine]:
    cast = [f"{voice.whom(seat)} as {name}" for seat, name in enumerate(event.characters)]
    return [
        LogLine(f"The stalls open, with {listed(cast)}.", "setup"),
        LogLine(f"{voice.who(event.first)} will go first.", "seats"),
    ]


@_tell.register
def _hand_dealt(event: ev.HandDealt, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"You were dealt {listed(event.cards)}.", "setup")] if event.cards else []


@_tell.register
def _round_began(event: ev.RoundBegan, voice: FrenzyVoice) -> list[LogLine]:
    if event.last:
        return [LogLine(f"Round {event.round} begins, and it is the last.", "stale")]
    return [LogLine(f"Round {event.round} begins.", "seats")]


@_tell.register
def _turn_ended(event: ev.TurnEnded, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} bought nothing.", "skip")]


@_tell.register
def _timed_out(event: ev.TimedOut, voice: FrenzyVoice) -> list[LogLine]:
    late = f"{voice.who(event.seat)} ran out of time."
    return [LogLine(late, "clock", alert=event.seat == voice.seat)]


@_tell.register
def _money_drawn(event: ev.MoneyDrawn, voice: FrenzyVoice) -> list[LogLine]:
    money = listed([f"${value}" for value in event.values])
    verb, rule = ("found", "jackpot") if event.jackpot else ("drew", "money")
    return [LogLine(f"{voice.who(event.seat)} {verb} {money}.", rule)]


@_tell.register
def _card_drawn(event: ev.CardDrawn, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"You drew {event.card}.", "turn")] if event.card else []


@_tell.register
def _deck_remade(event: ev.DeckRemade, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine("The discards were shuffled into a new Action deck.", "reshuffle")]


@_tell.register
def _risk_drawn(event: ev.RiskDrawn, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} drew a Risk!", "risk")]


@_tell.register
def _risk_passed(event: ev.RiskPassed, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} passed the Risk to {voice.whom(event.to)}.", "risk")]


@_tell.register
def _risk_opened(event: ev.RiskOpened, voice: FrenzyVoice) -> list[LogLine]:
    explanation = voice.pack.risk[event.card].explanation
    return [LogLine(f"{voice.who(event.seat)} opened {event.card}: “{explanation}”", "risk_effect")]


@_tell.register
def _money_changed(event: ev.MoneyChanged, voice: FrenzyVoice) -> list[LogLine]:
    verb = "paid" if event.amount < 0 else "took"
    return [
        LogLine(
            f"{voice.who(event.seat)} {verb} ${abs(event.amount)}.", _rule_of(voice, event.action)
        )
    ]


@_tell.register
def _money_paid(event: ev.MoneyPaid, voice: FrenzyVoice) -> list[LogLine]:
    payment = f"{voice.who(event.seat)} paid {voice.whom(event.to)} ${event.amount}."
    return [LogLine(payment, _rule_of(voice, event.action))]


@_tell.register
def _buy_blocked(event: ev.BuyBlocked, voice: FrenzyVoice) -> list[LogLine]:
    return [
        LogLine(
            f"{voice.who(event.seat)} will miss a chance to buy.", _rule_of(voice, event.action)
        )
    ]


@_tell.register
def _card_played(event: ev.CardPlayed, voice: FrenzyVoice) -> list[LogLine]:
    play = event.play
    card, deed = voice.pack.action[play.card], f"{voice.who(play.seat)} played {voice.aim(play)}"
    return [LogLine(f"{deed}." if card.printed_name else f"{deed}: “{card.text}”", card.rule)]


@_tell.register
def _ability_used(event: ev.AbilityUsed, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} used {event.character}’s ability.", "ability")]


@_tell.register
def _points_changed(event: ev.PointsChanged, voice: FrenzyVoice) -> list[LogLine]:
    change = f"{'gained' if event.amount > 0 else 'lost'} {counted(abs(event.amount), 'point')}"
    return [LogLine(f"{voice.who(event.seat)} {change}.", _rule_of(voice, event.action))]


@_tell.register
def _tray_resized(event: ev.TrayResized, voice: FrenzyVoice) -> list[LogLine]:
    change = f"{'gained' if event.change > 0 else 'lost'} {counted(abs(event.change), 'slot')}"
    return [LogLine(f"{voice.who(event.seat)} {change}.", _rule_of(voice, event.action))]


@_tell.register
def _stop_played(event: ev.StopPlayed, voice: FrenzyVoice) -> list[LogLine]:
    first = full_stop(f"played {event.card or STOP}")
    deed, rule = (first, "stop") if event.stops == 1 else ("stopped the Stop!", "chain")
    return [LogLine(f"{voice.who(event.seat)} {deed}", rule)]


@_tell.register
def _play_settled(event: ev.PlaySettled, voice: FrenzyVoice) -> list[LogLine]:
    if not event.stops:
        return []
    owner = "Your" if event.play.seat == voice.seat else voice.whose(event.play.seat)
    fate = "was cancelled" if event.cancelled else "went ahead after all"
    return [LogLine(f"{owner} {event.play.card} {fate}.", "chain")]


@_tell.register
def _tray_grew(event: ev.TrayGrew, voice: FrenzyVoice) -> list[LogLine]:
    rule = "spare_slot" if event.spare else "toilet"
    return [LogLine(f"{voice.who(event.seat)} made room for {event.slots} dishes.", rule)]


@_tell.register
def _cherry_placed(event: ev.CherryPlaced, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"{event.dish} is now worth a point more.", "cherry")]


@_tell.register
def _hand_shown(event: ev.HandShown, voice: FrenzyVoice) -> list[LogLine]:
    if event.cards is None:
        return []
    return [LogLine(f"{voice.who(event.target)} held {listed(event.cards)}.", "sabotage")]


@_tell.register
def _dishes_shown(event: ev.DishesShown, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"You tasted {listed(event.dishes)}.", "food_tester")] if event.dishes else []


@_tell.register
def _cards_discarded(event: ev.CardsDiscarded, voice: FrenzyVoice) -> list[LogLine]:
    who, cards = voice.who(event.by), listed(event.cards)
    if event.reason == "sabotage":
        return [LogLine(f"{who} threw away {voice.whose(event.seat)} {cards}.", "sabotage")]
    return [LogLine(f"{who} discarded {cards}.", _LOSS_RULE[event.reason])]


@_tell.register
def _dish_bought(event: ev.DishBought, voice: FrenzyVoice) -> list[LogLine]:
    purchase = f"{voice.who(event.seat)} bought {event.dish} for ${event.paid}"
    if used := event.antidotes + event.discounts:
        rule = "antidote" if event.antidotes else "discount"
        return [LogLine(f"{purchase}, using {listed(used)}.", rule)]
    return [LogLine(f"{purchase}.", "buy")]


@_tell.register
def _dish_taken(event: ev.DishTaken, voice: FrenzyVoice) -> list[LogLine]:
    return [
        LogLine(
            f"{voice.who(event.seat)} got {event.dish} for free.", _FREE_DISH_RULE[event.source]
        )
    ]


@_tell.register
def _dish_declined(event: ev.DishDeclined, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} took no dish.", _FREE_DISH_RULE[event.source])]


@_tell.register
def _dish_lost(event: ev.DishLost, voice: FrenzyVoice) -> list[LogLine]:
    loss = event.dish
    if event.cherries:
        loss += f" and {counted(event.cherries, 'Cherry', 'Cherries')}"
    if event.reason == "upgrade":
        return [LogLine(f"{voice.who(event.seat)} gave up {loss} to make room.", "upgrade")]
    return [LogLine(f"{voice.who(event.seat)} lost {loss}.", _LOSS_RULE[event.reason])]


@_tell.register
def _dish_stolen(event: ev.DishStolen, voice: FrenzyVoice) -> list[LogLine]:
    thief, victim = voice.who(event.seat), voice.whom(event.target)
    return [LogLine(f"{thief} stole {event.dish} from {victim}.", "still_hungry")]


@_tell.register
def _dishes_exchanged(event: ev.DishesExchanged, voice: FrenzyVoice) -> list[LogLine]:
    swap = f"{event.give} for {voice.whose(event.target)} {event.take}"
    return [LogLine(f"{voice.who(event.seat)} swapped {swap}.", "tray_exchange")]


@_tell.register
def _market_refilled(event: ev.MarketRefilled, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine(f"{event.dish} went on sale.", "refill")]


@_tell.register
def _market_cleared(event: ev.MarketCleared, voice: FrenzyVoice) -> list[LogLine]:
    change = "There is no food left to restock it."
    if event.new:
        change = f"Out went {listed(event.old)}, and in came {listed(event.new)}."
    return [LogLine(f"Nothing left the Market all round. {change}", "stale")]


@_tell.register
def _last_round_called(event: ev.LastRoundCalled, voice: FrenzyVoice) -> list[LogLine]:
    return [LogLine("The Food deck has run out, so this round is the last.", "end")]


@_tell.register
def _game_ended(event: ev.GameEnded, voice: FrenzyVoice) -> list[LogLine]:
    lines = []
    for seat, tray in enumerate(event.trays):
        dishes = listed(f"{each.dish} ({each.total})" for each in tray)
        if extra := event.scores[seat] - sum(each.total for each in tray):
            dishes += f", and {extra:+} from cards"
        points = counted(event.scores[seat], "point")
        lines.append(LogLine(f"{voice.who(seat)} scored {points} with {dishes}.", "scoring"))
    tied = event.scores.count(max(event.scores)) > 1
    return [*lines, LogLine(voice.result(event.winners, event.scores), "tie" if tied else "goal")]
