"""The game in sentences. Each names the rule behind it."""

from collections.abc import Iterator, Sequence

from supperclub.engine.events import Event
from supperclub.engine.narration import Line, Narrator, counted, listed
from supperclub.games.recipe_for_disaster import events as ev
from supperclub.games.recipe_for_disaster.pack import (
    CHANGE_OF_MIND,
    DISH_SIZE,
    TIMES_UP,
    KitchenPack,
)
from supperclub.games.recipe_for_disaster.results import DishScore
from supperclub.games.recipe_for_disaster.view import KitchenView

_DRAW_RULES: dict[ev.DrawReason, str] = {
    "deal": "set-up",
    "fridge": "fridge",
    "special": "specials",
    "times_up": "times-up-replaced",
    "restock": "restock",
}

_YOUR_MOVE = {
    "dive": "Quick! Grab one ingredient",
    "choose_order": "Choose the new order",
    "stack_fridge": "Stack the Fridge: the top card will be yours",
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


class KitchenNarrator(Narrator[KitchenPack, KitchenView]):
    def headline(self, view: KitchenView, waiting_on: Sequence[int]) -> str:
        if view.step == "over":
            return self._victory(view.winners)
        asked = self.seat in waiting_on
        names = listed(self.names[seat] for seat in waiting_on)
        if view.step != "turn":
            return _YOUR_MOVE[view.step] if asked else _THEIR_MOVE[view.step].format(names)
        if view.bell is not None:
            return "The bell has rung: your last turn" if asked else f"{names}’s last turn"
        return f"Your turn: gather ingredients for {view.order}" if asked else f"{names}’s turn"

    def tell(self, event: Event) -> Iterator[Line]:
        for teller in (self._draws, self._actions, self._inspections, self._specials):
            yield from teller(event)
        for teller in (self._service, self._tie_break, self._rounds):
            yield from teller(event)

    def _draws(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.Drew(seat, _, 0):
                yield Line(f"The Fridge had nothing left for {self.whom(seat)}.", "empty-fridge")
            case ev.Drew(seat, reason, count, cards):
                if cards:
                    yield Line(f"{self.who(seat)} drew {listed(cards)}.", _DRAW_RULES[reason])
                elif reason in ("restock", "times_up"):
                    drawn = counted(count, "new card")
                    yield Line(f"{self.who(seat)} drew {drawn}.", _DRAW_RULES[reason])
            case ev.FridgeRemade():
                yield Line("The Fridge ran low, so the Dumpster was shuffled in.", "empty-fridge")
            case ev.MarketRefilled(cards):
                yield Line(f"The Market took delivery of {listed(cards)}.", "restock")

    def _actions(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.CheckedFridge(seat, discard):
                thrown = discard or "a card"
                yield Line(f"{self.who(seat)} threw out {thrown} and checked the Fridge.", "fridge")
            case ev.WentToMarket(seat, take, paid, discards):
                price = listed(discards) if discards else counted(paid, "card")
                yield Line(f"{self.who(seat)} swapped {price} for {take} at the Market.", "market")
            case ev.Passed(seat):
                yield Line(f"{self.who(seat)} passed.", "passing")
            case ev.BellRang(seat, False):
                yield Line(f"{self.who(seat)} rang the bell! One last turn for the rest.", "bell")
            case ev.BellRang(seat, True):
                yield Line(
                    f"{self.who(seat)} drew {TIMES_UP}, and had to ring the bell!", "times-up"
                )
            case ev.Dived(seat):
                yield Line(f"{self.who(seat)} dived into the Dumpster.", "dive")
            case ev.Salvaged(seat, card):
                yield Line(f"{self.who(seat)} came up holding {card}.", "dive")
            case ev.ClosedLid(seat):
                yield Line(f"{self.who(seat)} closed the lid, empty-handed.", "dive-ends")

    def _inspections(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.DiveTimedOut(seat):
                found = f"The Health Inspector found {self.whom(seat)} still in the Dumpster."
                yield Line(f"Too slow! {found}", "dive-ends")
            case ev.Inspected(seat, cause, roll, _, caught):
                fate = "got caught!" if caught else "got away with it."
                rule = "inspector" if cause == "dive" else "rats"
                yield Line(f"{self.who(seat)} rolled a {roll} and {fate}", rule)
            case ev.Struck(seat, strikes):
                yield Line(f"That is strike {strikes} for {self.whom(seat)}.", "strikes")
            case ev.ShutDown(seat):
                closed = f"{self.whose(seat)} kitchen for the rest of the round"
                yield Line(f"The Health Inspector shut {closed}!", "shut-down")

    def _specials(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.PlayedSpecial(seat, _, int(target)):
                yield Line(f"{self.who(seat)} let rats into {self.whose(target)} kitchen!", "rats")
            case ev.PlayedSpecial(seat, card) if card == CHANGE_OF_MIND:
                yield Line(f"{self.who(seat)} played {card}.", "change-of-mind")
            case ev.PlayedSpecial(seat, card):
                yield Line(f"{self.who(seat)} played {card}", "cook-the-books")
            case ev.OrderChanged(_, order, replaced):
                yield Line(f"Forget the {replaced}: the customer wants {order}!", "change-of-mind")
            case ev.FridgeStacked(seat, count, cards) if count:
                top = listed(cards) if cards else counted(count, "card")
                yield Line(f"{self.who(seat)} put {top} back on the Fridge.", "cook-the-books")

    def _service(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.ServiceBegan(seats):
                yield Line(f"Service! First up: {self.whom(seats[0])}.", "presenting")
            case ev.Presented(seat, pitch, cards, _, points):
                dish = f"{listed(cards) if cards else 'an empty plate'}, for {_points(points)}"
                rule = "dish-points" if len(cards) == DISH_SIZE else "short-dish"
                yield Line(f"{self.who(seat)} served {dish}.", rule)
                if pitch:
                    yield Line(f"{self.who(seat)} said: “{pitch}”", "presenting")
            case ev.Scored(dishes):
                yield from map(self._score, dishes)

    def _score(self, dish: DishScore) -> Line:
        sums = f"{dish.dish_points} for the dish and {counted(dish.review_points, 'star')}"
        scored = f"{self.who(dish.seat)} scored {dish.total}: {sums}"
        if not dish.struck:
            return Line(f"{scored}.", "reviews")
        lost = listed(f"a {stars}" for stars in dish.stars[: dish.struck])
        return Line(f"{scored}, after the Health Inspector tore up {lost}.", "strikes")

    def _tie_break(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.Tied(seats, total):
                tied = listed(map(self.whom, seats))
                yield Line(f"A tie between {tied}, on {_points(total)}!", "tie-break")
            case ev.Garnished(seat, pitch, card):
                yield Line(f"{self.who(seat)} added {card}.", "tie-break")
                if pitch:
                    yield Line(f"{self.who(seat)} said: “{pitch}”", "tie-break")
            case ev.VotesCounted(seats, votes):
                counts = zip(votes, map(self.whom, seats), strict=True)
                tally = listed(f"{count} for {name}" for count, name in counts)
                yield Line(f"The votes: {tally}.", "tie-break")
            case ev.RolledOff(seat, roll):
                yield Line(f"{self.who(seat)} rolled a {roll} to settle it.", "roll-off")

    def _rounds(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.GameBegan(market) if market:
                yield Line(f"The Market opened with {listed(market)}.", "set-up")
            case ev.RoundBegan(number, order, first):
                wanted = f"{order}: {listed(self.pack.recipes[order].ingredients)}"
                starts = "You start" if first == self.seat else f"{self.names[first]} starts"
                yield Line(f"Round {number}. The order is {wanted}. {starts}.", "round")
            case ev.TurnipAwarded(seat, "perfect"):
                yield Line(f"A perfect dish! {self.who(seat)} earned a Golden Turnip.", "perfect")
            case ev.TurnipAwarded(seat, "round"):
                yield Line(f"{self.who(seat)} won the round, and a Golden Turnip.", "round-winner")
            case ev.RoundEnded(result) if result.winner is None:
                yield Line("Every kitchen was shut down. Nobody won the round.", "all-shut-down")
            case ev.GameEnded(reason, winners):
                if reason == "no_orders":
                    yield Line("That was the last order in the deck.", "game-end")
                yield Line(self._victory(winners), "game-end")

    def _victory(self, winners: list[int]) -> str:
        if len(winners) > 1:
            return f"The win is shared by {listed(map(self.whom, winners))}!"
        return "You win!" if winners == [self.seat] else f"{self.names[winners[0]]} wins!"


def _points(points: int) -> str:
    return counted(points, "point")
