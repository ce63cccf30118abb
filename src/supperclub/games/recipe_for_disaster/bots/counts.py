"""The two things that any attentive player keeps a rough count of."""

from collections.abc import Iterable

from supperclub.engine.events import Event
from supperclub.games.recipe_for_disaster.model import events as ev

_ACTIONS = {ev.CheckedFridge, ev.WentToMarket, ev.Dived, ev.PlayedSpecial, ev.Passed}
_AT_THE_DUMPSTER = {
    *(ev.Salvaged, ev.CheckedFridge, ev.WentToMarket, ev.Discarded, ev.MarketCleared),
    *(ev.ClosedLid, ev.RoundEnded, ev.GameBegan, ev.FridgeRemade),
}
_FEW = 5
"""More Specials than this seldom go into the Dumpster unseen."""


class RoughCounts:
    def __init__(self) -> None:
        self.actions = 0
        """Taken by anyone in this round."""
        self.in_dumpster = 0
        """Ingredients in the Dumpster, taking any card that went in unseen to be one."""

    def note(self, events: Iterable[Event]) -> None:
        # `match` is slow to pass over the events that mean nothing here.
        for event in events:
            kind = type(event)
            if kind in _ACTIONS:
                self.actions += 1
            if kind in _AT_THE_DUMPSTER:
                self._count_dumpster(event)

    def _count_dumpster(self, event: Event) -> None:
        if type(event) is ev.Salvaged:
            self.in_dumpster -= self.in_dumpster > 0
        elif type(event) is ev.CheckedFridge:
            self.in_dumpster += 1
        elif type(event) is ev.WentToMarket:
            self.in_dumpster += event.paid
        elif type(event) is ev.RoundEnded:
            self.actions = 0
            for dish in event.result.dishes:
                self.in_dumpster += len(dish.cards) + bool(dish.garnish)
        elif type(event) is ev.Discarded:
            self.in_dumpster += event.count
        elif type(event) is ev.MarketCleared:
            self.in_dumpster += len(event.cards)
        elif isinstance(event, ev.GameBegan | ev.FridgeRemade):
            self.in_dumpster = event.dumpster_size
        elif self.in_dumpster <= _FEW:  # A chef closed the lid.
            self.in_dumpster = 0
