"""Bots that play as `regular` does but for one kind of move, by which a report prices it."""

from collections.abc import Sequence
from typing import Any

from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer, Prompt
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.cards.definition import Action
from supperclub.games.foodie_frenzy.cards.effects.kept import GrowTray


class Restricted(Regular):
    forbidden = ""

    def forbids(self, offer: Offer) -> bool:
        return offer.kind == self.forbidden

    def choose(self, view: Any, prompt: Prompt, events: Sequence[Event]) -> Move:
        offers = [offer for offer in prompt.offers if not self.forbids(offer)] or prompt.offers
        return super().choose(view, Prompt(prompt.id, offers), events)


class NeverStops(Restricted):
    forbidden = "stop"


class NeverOpensRisks(Restricted):
    """Unless one comes right round to it."""

    forbidden = "open_risk"


class NeverPassesRisks(Restricted):
    forbidden = "pass_risk"


class NeverSwaps(Restricted):
    def forbids(self, offer: Offer) -> bool:
        return "give_up" in offer.picks


class NeverGrowsTray(Restricted):
    def forbids(self, offer: Offer) -> bool:
        action = self.pack.action.offered(offer)
        return action is not None and grows_tray(action)


class NeverAttacks(Restricted):
    def forbids(self, offer: Offer) -> bool:
        action = self.pack.action.offered(offer)
        return action is not None and action.attack


class NeverPlaysOtherActions(Restricted):
    def forbids(self, offer: Offer) -> bool:
        action = self.pack.action.offered(offer)
        return action is not None and not (action.attack or grows_tray(action))


def grows_tray(action: Action) -> bool:
    """Go to the Toilet, under any name."""
    return isinstance(action.effects[0], GrowTray)
