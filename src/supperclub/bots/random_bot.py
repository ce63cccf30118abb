"""Random play, for any game."""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import Any

from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer, Prompt, WireMove


class RandomBot:
    """Takes any offer with equal chance, fills its picks likewise, and types nothing."""

    def __init__(self, pack: object, seat: int, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: object, prompt: Prompt, events: Sequence[Event]) -> WireMove:
        offer = prompt.offers[floor(self.rng.random() * len(prompt.offers))]
        return {"kind": offer.kind, **_picks(offer, self.rng)}


def random_move(offers: Sequence[Offer], moves: dict[str, type[Move]], rng: Random) -> Move:
    """What RandomBot would choose, as one of a game's `moves`."""
    offer = offers[floor(rng.random() * len(offers))]
    if offer.picks:
        return moves[offer.kind](**_picks(offer, rng))
    return moves[offer.kind]()


def _picks(offer: Offer, rng: Random) -> dict[str, Any]:
    # Indexing by random() is several times quicker than Random.choice and Random.sample.
    picks: dict[str, Any] = {}
    for name, pick in offer.picks.items():
        if pick.count is not None:
            left = [*pick.among]
            picks[name] = taken = []
            for _ in range(pick.count):
                taken.append(left.pop(floor(rng.random() * len(left))))
        elif pick.text is None:
            picks[name] = pick.among[floor(rng.random() * len(pick.among))]
    return picks
