"""The log's sentences, and the line that says whose move it is."""

from collections.abc import Iterator, Sequence

from supperclub.engine.events import Event
from supperclub.engine.narration import Line, Narrator, counted, listed
from supperclub.games.foodie_frenzy import events as ev
from supperclub.games.foodie_frenzy import view as vw
from supperclub.games.foodie_frenzy.actions import ACTIONS
from supperclub.games.foodie_frenzy.headlines import FrenzyVoice, ended
from supperclub.games.foodie_frenzy.pack import FrenzyPack


class FrenzyNarrator(FrenzyVoice, Narrator[FrenzyPack, vw.FrenzyView]):
    def headline(self, view: vw.FrenzyView, waiting_on: Sequence[int]) -> str:
        return self.situation(view)

    def tell(self, event: Event) -> Iterator[Line]:
        for topic in (self._course, self._draws, self._plays, self._effects, self._dishes):
            yield from topic(event)

    def _course(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.GameBegan():
                cast = [
                    f"{self.whom(seat)} as {name}" for seat, name in enumerate(event.characters)
                ]
                yield Line(f"The stalls open, with {listed(cast)}.", "setup")
                yield Line(f"{self.who(event.first)} will go first.", "seats")
            case ev.RoundBegan(last=True):
                yield Line(f"Round {event.round} begins, and it is the last.", "stale")
            case ev.RoundBegan():
                yield Line(f"Round {event.round} begins.", "seats")
            case ev.TurnEnded():
                yield Line(f"{self.who(event.seat)} bought nothing.", "skip")
            case ev.TimedOut():
                yield Line(f"{self.who(event.seat)} ran out of time.", "clock")
            case ev.LastRoundCalled():
                yield Line("The Food deck has run out, so this round is the last.", "end")
            case ev.GameEnded():
                yield from self._final_count(event)

    def _final_count(self, event: ev.GameEnded) -> Iterator[Line]:
        for seat, tray in enumerate(event.trays):
            dishes = listed(f"{each.dish} ({each.total})" for each in tray)
            points = counted(event.scores[seat], "point")
            yield Line(f"{self.who(seat)} scored {points} with {dishes}.", "scoring")
        tied = event.scores.count(max(event.scores)) > 1
        yield Line(self.result(event.winners, event.scores), "tie" if tied else "goal")

    def _draws(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.HandDealt(cards=[_, *_] as cards):
                yield Line(ended(f"You were dealt {listed(cards)}"), "setup")
            case ev.MoneyDrawn():
                money = listed(f"${value}" for value in event.values)
                verb, rule = ("found", "jackpot") if event.jackpot else ("drew", "money")
                yield Line(f"{self.who(event.seat)} {verb} {money}.", rule)
            case ev.CardDrawn(card=str(card)):
                yield Line(ended(f"You drew {card}"), "turn")
            case ev.DeckRemade():
                yield Line("The discards were shuffled into a new Action deck.", "reshuffle")
            case ev.RiskDrawn():
                yield Line(f"{self.who(event.seat)} drew a Risk!", "risk")
            case ev.RiskPassed():
                passer, taker = self.who(event.seat), self.whom(event.to)
                yield Line(f"{passer} passed the Risk to {taker}.", "risk")
            case ev.RiskOpened():
                opener, risk = self.who(event.seat), self.pack.risk[event.card]
                yield Line(f"{opener} opened {risk.name}: “{risk.explanation}”", "risk_effect")

    def _plays(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.CardPlayed(play=play):
                yield Line(
                    ended(f"{self.who(play.seat)} played {self.aim(play)}"), ACTIONS[play.card].move
                )
            case ev.StopPlayed(stops=1):
                yield Line(f"{self.who(event.seat)} played Stop!", "stop")
            case ev.StopPlayed():
                yield Line(f"{self.who(event.seat)} stopped the Stop!", "chain")
            case ev.PlaySettled(play=play) if event.stops:
                fate = "was cancelled" if event.cancelled else "went ahead after all"
                owner = "Your" if play.seat == self.seat else self.whose(play.seat)
                yield Line(f"{owner} {play.card} {fate}.", "chain")
            case ev.CardsDiscarded(reason="sabotage"):
                saboteur, cards = self.who(event.by), listed(event.cards)
                yield Line(
                    ended(f"{saboteur} threw away {self.whose(event.seat)} {cards}"), "sabotage"
                )
            case ev.CardsDiscarded():
                rule = "hand_limit" if event.reason == "hand_limit" else "risk_effect"
                yield Line(ended(f"{self.who(event.seat)} discarded {listed(event.cards)}"), rule)

    def _effects(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.MoneyChanged():
                verb = "paid" if event.amount < 0 else "took"
                yield Line(f"{self.who(event.seat)} {verb} ${abs(event.amount)}.", "risk_effect")
            case ev.BuyBlocked():
                yield Line(f"{self.who(event.seat)} will miss a chance to buy.", "risk_effect")
            case ev.TrayGrew():
                yield Line(f"{self.who(event.seat)} made room for {event.slots} dishes.", "toilet")
            case ev.CherryPlaced():
                yield Line(f"{event.dish} is now worth a point more.", "cherry")
            case ev.HandShown(cards=list(cards)):
                yield Line(ended(f"{self.who(event.target)} held {listed(cards)}"), "sabotage")
            case ev.DishesShown(dishes=list(dishes)):
                yield Line(f"You had a taste of {listed(dishes)}.", "food_tester")
            case ev.DishStolen():
                thief, victim = self.who(event.seat), self.whom(event.target)
                yield Line(f"{thief} stole {event.dish} from {victim}.", "still_hungry")
            case ev.DishesExchanged():
                swap = f"{event.give} for {self.whose(event.target)} {event.take}"
                yield Line(f"{self.who(event.seat)} swapped {swap}.", "tray_exchange")

    def _dishes(self, event: Event) -> Iterator[Line]:
        match event:
            case ev.DishBought():
                yield self._purchase(event)
            case ev.DishTaken():
                rule = "food_tester" if event.source == "deck" else "risk_effect"
                yield Line(f"{self.who(event.seat)} got {event.dish} for free.", rule)
            case ev.DishDeclined():
                rule = "food_tester" if event.source == "deck" else "risk_effect"
                yield Line(f"{self.who(event.seat)} took no dish.", rule)
            case ev.DishLost():
                dish = event.dish
                if event.cherries:
                    dish += f" and {counted(event.cherries, 'Cherry', 'Cherries')}"
                if event.reason == "upgrade":
                    yield Line(f"{self.who(event.seat)} gave up {dish} to make room.", "upgrade")
                else:
                    yield Line(f"{self.who(event.seat)} lost {dish}.", "risk_effect")
            case ev.MarketRefilled():
                yield Line(f"{event.dish} went on sale.", "refill")
            case ev.MarketCleared():
                change = f"Out went {listed(event.old)}, and in came {listed(event.new)}."
                ending = change if event.new else "There is no food left to restock it."
                yield Line(f"Nothing left the Market all round. {ending}", "stale")

    def _purchase(self, event: ev.DishBought) -> Line:
        text = f"{self.who(event.seat)} bought {event.dish} for ${event.paid}"
        if used := event.antidotes + event.discounts:
            rule = "antidote" if event.antidotes else "discount"
            return Line(f"{text}, using {listed(used)}.", rule)
        return Line(f"{text}.", "buy")
