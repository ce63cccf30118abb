"""The game in sentences. Each names the rule behind it."""

from collections.abc import Sequence
from functools import cache, singledispatch

from supperclub.engine.events import Event
from supperclub.games.base.narration import LogLine, Narrator, Wording, counted, listed
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.model.pack import DISH_SIZE, TIMES_UP, KitchenPack
from supperclub.games.recipe_for_disaster.model.results import DishScore
from supperclub.games.recipe_for_disaster.model.view import KitchenView

KitchenVoice = Wording[KitchenPack]

_DRAW_RULES: dict[ev.DrawReason, str] = {
    "deal": "set-up",
    "fridge": "fridge",
    "special": "specials",
    "effect": "specials",
    "times_up": "times-up-replaced",
    "restock": "restock",
}

_YOUR_MOVE = {
    "dive": "Quick! Grab one ingredient",
    "choose_order": "Choose the new order",
    "stack_fridge": "Stack the Fridge, then draw from it",
    "present": "Plate your dish and sell it",
    "review": "Deal your stars to your rivals’ dishes",
    "garnish": "A tie! Add one ingredient and sell it",
    "vote": "Vote for the better dish",
}

_THEIR_MOVE = {
    "dive": "{} is in the Dumpster",
    "choose_order": "{} is choosing a new order",
    "stack_fridge": "{} is cooking the books",
    "present": "{} is plating up",
    "review": "Waiting for reviews from {}",
    "garnish": "A tie! {} is adding an ingredient",
    "vote": "Waiting for votes from {}",
}

_DONE_FOR_YOU = {
    "choose_order": "You ran out of time, so the customer had the first order.",
    "stack_fridge": "You ran out of time, so the cards went back as they lay.",
    "present": "You ran out of time, so your dish was finished and served for you.",
    "review": "You ran out of time. Any stars that you had left were dealt for you.",
    "garnish": "You ran out of time, so your ingredient was added for you.",
    "vote": "You ran out of time, so your vote was cast for you.",
}


class KitchenNarrator(Narrator[KitchenPack, KitchenView]):
    def headline(self, view: KitchenView, waiting_on: Sequence[int]) -> str:
        if view.step == "over":
            return _victory(view.winners, self)
        asked = self.seat in waiting_on
        if view.step != "turn":
            if asked:
                return _YOUR_MOVE[view.step]
            return _THEIR_MOVE[view.step].format(listed(map(self.whom, waiting_on)))
        name = self.names[waiting_on[0]]
        if view.bell is not None:
            return "The bell has rung: your last turn" if asked else f"{name}’s last turn"
        return f"Your turn: gather ingredients for {view.order}" if asked else f"{name}’s turn"

    def tell(self, event: Event) -> list[LogLine]:
        return _teller_of(type(event))(event, self)


@singledispatch
def _tell(event: Event, voice: KitchenVoice) -> list[LogLine]:
    return []


_teller_of = cache(_tell.dispatch)


@_tell.register
def _game_began(event: ev.GameBegan, voice: KitchenVoice) -> list[LogLine]:
    if not event.market:
        return []
    return [LogLine(f"The Market opened with {listed(event.market)}.", "set-up")]


@_tell.register
def _round_began(event: ev.RoundBegan, voice: KitchenVoice) -> list[LogLine]:
    wanted = f"{event.order}: {listed(voice.pack.recipes[event.order].ingredients)}"
    starts = "You start" if event.first == voice.seat else f"{voice.who(event.first)} starts"
    return [LogLine(f"Round {event.round}. The order is {wanted}. {starts}.", "round")]


@_tell.register
def _drew(event: ev.Drew, voice: KitchenVoice) -> list[LogLine]:
    if not event.count:
        return [
            LogLine(f"The Fridge had nothing left for {voice.whom(event.seat)}.", "empty-fridge")
        ]
    if not event.cards and event.reason not in ("restock", "times_up", "effect"):
        return []
    drawn = listed(event.cards) if event.cards else counted(event.count, "new card")
    return [LogLine(f"{voice.who(event.seat)} drew {drawn}.", _DRAW_RULES[event.reason])]


@_tell.register
def _fridge_remade(event: ev.FridgeRemade, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine("The Fridge ran low, so the Dumpster was shuffled in.", "empty-fridge")]


@_tell.register
def _market_refilled(event: ev.MarketRefilled, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"The Market took delivery of {listed(event.cards)}.", "restock")]


@_tell.register
def _checked_fridge(event: ev.CheckedFridge, voice: KitchenVoice) -> list[LogLine]:
    thrown = event.discard or "a card"
    return [
        LogLine(f"{voice.who(event.seat)} threw out {thrown} and checked the Fridge.", "fridge")
    ]


@_tell.register
def _discarded(event: ev.Discarded, voice: KitchenVoice) -> list[LogLine]:
    if not event.count:
        return [LogLine(f"{voice.who(event.seat)} had no ingredient to throw out.", "specials")]
    thrown = listed(event.cards) if event.cards else counted(event.count, "card")
    return [LogLine(f"{voice.who(event.seat)} had to throw out {thrown}.", "specials")]


@_tell.register
def _went_to_market(event: ev.WentToMarket, voice: KitchenVoice) -> list[LogLine]:
    price = listed(event.discard) if event.discard else counted(event.paid, "card")
    swap = f"{price} for {event.take}"
    return [LogLine(f"{voice.who(event.seat)} swapped {swap} at the Market.", "market")]


@_tell.register
def _passed(event: ev.Passed, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} passed.", "passing")]


@_tell.register
def _bell_rang(event: ev.BellRang, voice: KitchenVoice) -> list[LogLine]:
    who = voice.who(event.seat)
    if event.times_up:
        return [LogLine(f"{who} drew {TIMES_UP}, and had to ring the bell!", "times-up")]
    return [LogLine(f"{who} rang the bell! One last turn for the rest.", "bell")]


@_tell.register
def _dived(event: ev.Dived, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} dived into the Dumpster.", "dive")]


@_tell.register
def _salvaged(event: ev.Salvaged, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} came up holding {event.card}.", "dive")]


@_tell.register
def _closed_lid(event: ev.ClosedLid, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} closed the lid, empty-handed.", "dive-ends")]


@_tell.register
def _dive_timed_out(event: ev.DiveTimedOut, voice: KitchenVoice) -> list[LogLine]:
    found = f"The Health Inspector found {voice.whom(event.seat)} still in the Dumpster."
    return [LogLine(f"Too slow! {found}", "dive-ends")]


@_tell.register
def _timed_out(event: ev.TimedOut, voice: KitchenVoice) -> list[LogLine]:
    if event.seat is None:
        return [LogLine(f"Time ran out on a {event.step}.", "clocks")]
    late = f"{voice.who(event.seat)} ran out of time."
    if event.seat == voice.seat:
        return [LogLine(_DONE_FOR_YOU.get(event.step, late), "clocks", alert=True)]
    return [LogLine(late, "clocks")]


@_tell.register
def _inspected(event: ev.Inspected, voice: KitchenVoice) -> list[LogLine]:
    fate = "got caught!" if event.caught else "got away with it."
    rule = "inspector" if event.cause == "dive" else "rats"
    return [LogLine(f"{voice.who(event.seat)} rolled a {event.roll} and {fate}", rule)]


@_tell.register
def _struck(event: ev.Struck, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"That is strike {event.strikes} for {voice.whom(event.seat)}.", "strikes")]


@_tell.register
def _shut_down(event: ev.ShutDown, voice: KitchenVoice) -> list[LogLine]:
    closed = f"{voice.whose(event.seat)} kitchen for the rest of the round"
    return [LogLine(f"The Health Inspector shut {closed}!", "shut-down")]


@_tell.register
def _played_special(event: ev.PlayedSpecial, voice: KitchenVoice) -> list[LogLine]:
    card, who = voice.pack.special[event.card], voice.who(event.seat)
    if card.told:
        whose = "" if event.target is None else voice.whose(event.target)
        return [LogLine(card.told.format(who=who, whose=whose), card.rule)]
    target = "" if event.target is None else f" on {voice.whom(event.target)}"
    return [LogLine(f"{who} played {card.name}{target}.", card.rule)]


@_tell.register
def _swapped(event: ev.Swapped, voice: KitchenVoice) -> list[LogLine]:
    def named(cards: list[str | None]) -> str:
        return counted(len(cards), "card") if None in cards else listed(map(str, cards))

    who, got = voice.who(event.seat), named(event.got)
    if event.gave:
        swap = f"{who} gave {voice.whom(event.target)} {named(event.gave)}, and got {got}."
        return [LogLine(swap, "specials")]
    return [LogLine(f"{who} took {got} from {voice.whom(event.target)}.", "specials")]


@_tell.register
def _took_from_market(event: ev.TookFromMarket, voice: KitchenVoice) -> list[LogLine]:
    gift = f"{voice.who(event.seat)} got {listed(event.cards)} from the Market, for free."
    return [LogLine(gift, "specials")]


@_tell.register
def _market_cleared(event: ev.MarketCleared, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine("The whole Market went into the Dumpster.", "specials")] if event.cards else []


@_tell.register
def _strike_lifted(event: ev.StrikeLifted, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} got rid of a strike.", "specials")]


@_tell.register
def _order_changed(event: ev.OrderChanged, voice: KitchenVoice) -> list[LogLine]:
    change = f"Forget the {event.replaced}: the customer wants {event.order}!"
    return [LogLine(change, "change-of-mind")]


@_tell.register
def _fridge_stacked(event: ev.FridgeStacked, voice: KitchenVoice) -> list[LogLine]:
    if not event.count:
        return []
    top = listed(event.cards) if event.cards else counted(event.count, "card")
    return [LogLine(f"{voice.who(event.seat)} put {top} back on the Fridge.", "cook-the-books")]


@_tell.register
def _service_began(event: ev.ServiceBegan, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"Service! First up: {voice.whom(event.seats[0])}.", "presenting")]


@_tell.register
def _presented(event: ev.Presented, voice: KitchenVoice) -> list[LogLine]:
    dish = listed(event.cards) if event.cards else "an empty plate"
    rule = "dish-points" if len(event.cards) == DISH_SIZE else "short-dish"
    served = f"{voice.who(event.seat)} served {dish}, for {counted(event.dish_points, 'point')}."
    return [LogLine(served, rule), *_pitch(event, voice, "presenting")]


@_tell.register
def _scored(event: ev.Scored, voice: KitchenVoice) -> list[LogLine]:
    return [line for dish in event.dishes for line in (*_remark(dish, voice), _score(dish, voice))]


@_tell.register
def _tied(event: ev.Tied, voice: KitchenVoice) -> list[LogLine]:
    tied = listed(map(voice.whom, event.seats))
    return [LogLine(f"A tie between {tied}, on {counted(event.total, 'point')}!", "tie-break")]


@_tell.register
def _garnished(event: ev.Garnished, voice: KitchenVoice) -> list[LogLine]:
    added = f"{voice.who(event.seat)} added {event.card}."
    return [LogLine(added, "tie-break"), *_pitch(event, voice, "tie-break")]


@_tell.register
def _votes_counted(event: ev.VotesCounted, voice: KitchenVoice) -> list[LogLine]:
    counts = zip(event.votes, map(voice.whom, event.seats), strict=True)
    tally = listed(f"{count} for {name}" for count, name in counts)
    return [LogLine(f"The votes: {tally}.", "tie-break")]


@_tell.register
def _rolled_off(event: ev.RolledOff, voice: KitchenVoice) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} rolled a {event.roll} to settle it.", "roll-off")]


@_tell.register
def _turnip_awarded(event: ev.TurnipAwarded, voice: KitchenVoice) -> list[LogLine]:
    if event.reason == "perfect":
        return [
            LogLine(f"A perfect dish! {voice.who(event.seat)} earned a Golden Turnip.", "perfect")
        ]
    return [LogLine(f"{voice.who(event.seat)} won the round, and a Golden Turnip.", "round-winner")]


@_tell.register
def _round_ended(event: ev.RoundEnded, voice: KitchenVoice) -> list[LogLine]:
    if event.result.winner is not None:
        return []
    return [LogLine("Every kitchen was shut down. Nobody won the round.", "all-shut-down")]


@_tell.register
def _game_ended(event: ev.GameEnded, voice: KitchenVoice) -> list[LogLine]:
    victory = LogLine(_victory(event.winners, voice), "game-end")
    if event.reason == "no_orders":
        return [LogLine("That was the last order in the deck.", "game-end"), victory]
    return [victory]


def _pitch(event: ev.Pitched, voice: KitchenVoice, rule: str) -> list[LogLine]:
    return [LogLine(f"{voice.who(event.seat)} said: “{event.pitch}”", rule)] if event.pitch else []


def _remark(dish: DishScore, voice: KitchenVoice) -> list[LogLine]:
    if not dish.remark:
        return []
    return [
        LogLine(f"The critic, on {voice.whose(dish.seat)} pitch: “{dish.remark}”", "presenting")
    ]


def _score(dish: DishScore, voice: KitchenVoice) -> LogLine:
    sums = f"{dish.dish_points} for the dish and {counted(dish.review_points, 'star')}"
    scored = f"{voice.who(dish.seat)} scored {dish.total}: {sums}"
    if not dish.struck:
        return LogLine(f"{scored}.", "reviews")
    lost = listed(f"a {stars}" for stars in dish.stars[: dish.struck])
    return LogLine(f"{scored}, after the Health Inspector tore up {lost}.", "strikes")


def _victory(winners: list[int], voice: KitchenVoice) -> str:
    if len(winners) > 1:
        return f"The win is shared by {listed(map(voice.whom, winners))}!"
    return "You win!" if winners == [voice.seat] else f"{voice.who(winners[0])} wins!"
