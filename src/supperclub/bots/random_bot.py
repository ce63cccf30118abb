"""Random play, for any game."""

from collections.abc import Sequence
from random import Random

from supperclub.engine.events import Event
from supperclub.engine.prompts import Prompt, WireMove


class RandomBot:
    """Takes any offer with equal chance, fills its picks likewise, and types nothing."""

    def __init__(self, pack: object, seat: int, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: object, prompt: Prompt, events: Sequence[Event]) -> WireMove:
        offer = self.rng.choice(prompt.offers)
        move: WireMove = {"kind": offer.kind}
        for name, pick in offer.picks.items():
            if pick.count is not None:
                move[name] = self.rng.sample(pick.among, pick.count)
            elif pick.text is None:
                move[name] = self.rng.choice(pick.among)
        return move
