"""What any attentive player keeps in mind, without counting cards."""

from collections.abc import Iterable

from supperclub.engine.events import Event
from supperclub.games.recipe_for_disaster.model import events as ev

NOTED = frozenset(
    {
        *(ev.Salvaged, ev.ClosedLid, ev.CheckedFridge, ev.WentToMarket, ev.Passed),
        *(ev.PlayedSpecial, ev.Discarded, ev.MarketCleared, ev.Presented, ev.Garnished),
        *(ev.GameBegan, ev.FridgeRemade, ev.RoundEnded, ev.DiveTimedOut),
    }
)
_FEW = 5
"""More Specials than this seldom go into the Dumpster unseen."""


class Notes:
    def __init__(self) -> None:
        self.actions = 0
        """Taken by anyone in this round."""
        self.in_dumpster = 0
        """Ingredients in the Dumpster, taking any card that went in unseen to be one."""
        self.pitches: list[str] = []
        self.earlier_pitches: tuple[str, ...] = ()
        """Those of the rounds that are over."""
        self._plated = 0

    def take(self, events: Iterable[Event]) -> None:
        # The commonest come first, and with no `match`, which takes several times as long.
        for event in events:
            if type(event) is ev.Salvaged:
                self.actions += 1
                if self.in_dumpster:
                    self.in_dumpster -= 1
            elif type(event) is ev.Presented:
                self.pitches.append(event.pitch)
                self._plated += len(event.cards)
            elif type(event) is ev.CheckedFridge:
                self.actions += 1
                self.in_dumpster += 1
            elif type(event) is ev.PlayedSpecial:
                self.actions += 1
            elif type(event) is ev.WentToMarket:
                self.actions += 1
                self.in_dumpster += event.paid
            elif type(event) is ev.RoundEnded:
                self.in_dumpster += self._plated
                self.actions = self._plated = 0
                self.earlier_pitches = tuple(self.pitches)
            elif type(event) in NOTED:
                self._take_rarer(event)

    def _take_rarer(self, event: Event) -> None:
        match event:
            case ev.Garnished(pitch=pitch):
                self.pitches.append(pitch)
                self._plated += 1
            case ev.GameBegan(dumpster_size=size) | ev.FridgeRemade(dumpster_size=size):
                self.in_dumpster = size
            case ev.ClosedLid():
                self.actions += 1
                if self.in_dumpster <= _FEW:
                    self.in_dumpster = 0
            case ev.Passed() | ev.DiveTimedOut():
                self.actions += 1
            case ev.Discarded(count=count):
                self.in_dumpster += count
            case ev.MarketCleared(cards):
                self.in_dumpster += len(cards)
