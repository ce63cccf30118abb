"""Chefs who play as `regular` does but for one habit, by which a report prices each action."""

from collections.abc import Sequence

from supperclub.engine.events import Event
from supperclub.engine.prompts import Offer, Prompt
from supperclub.games.recipe_for_disaster.bots.regular import Regular
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.view import KitchenView


class Restricted(Regular):
    forbidden = ""

    def forbids(self, offer: Offer) -> bool:
        return offer.kind == self.forbidden

    def choose(
        self, view: KitchenView, prompt: Prompt, events: Sequence[Event]
    ) -> moves.KitchenMove:
        offers = [offer for offer in prompt.offers if not self.forbids(offer)] or prompt.offers
        move = super().choose(view, Prompt(prompt.id, offers), events)
        if any(offer.kind == move.kind for offer in offers):
            return move
        # `regular` takes it for granted that it can check the Fridge, and can ring or else pass.
        if move.kind != "check_fridge" and (spare := self.rate_hand(view).spare()):
            return moves.CheckFridge(spare[0])
        may_pass = any(offer.kind == "pass" for offer in offers)
        return moves.Pass() if may_pass else moves.RingBell()


class NeverDives(Restricted):
    forbidden = "dive"


class NeverShops(Restricted):
    forbidden = "market"


class NeverChecksFridge(Restricted):
    forbidden = "check_fridge"


class NeverRings(Restricted):
    """Unless it has no card to spare for the Fridge."""

    forbidden = "ring_bell"


class NeverPlaysSpecials(Restricted):
    def forbids(self, offer: Offer) -> bool:
        return self.pack.special.offered(offer) is not None


class AlwaysDives(Regular):
    def choose(
        self, view: KitchenView, prompt: Prompt, events: Sequence[Event]
    ) -> moves.KitchenMove:
        usual = super().choose(view, prompt, events)
        return moves.Dive() if any(offer.kind == "dive" for offer in prompt.offers) else usual
