"""Random play, for any game."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from supperclub.engine.events import Event
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer, Prompt, Value, WireMove


class RandomBot:
    """Takes any offer with equal chance, fills its picks likewise, and types nothing."""

    def __init__(self, pack: object, seat: int, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: object, prompt: Prompt, events: Sequence[Event]) -> WireMove:
        offer = prompt.offers[int(self.rng.random() * len(prompt.offers))]
        return {"kind": offer.kind, **_picks(offer, self.rng.random)}


def random_move(offers: Sequence[Offer], moves: dict[str, type[Move]], rng: Random) -> Move:
    """What RandomBot would choose, as one of a game's `moves`."""
    offer = offers[int(rng.random() * len(offers))]
    if offer.picks:
        return moves[offer.kind](**_picks(offer, rng.random))
    return moves[offer.kind]()


def _picks(offer: Offer, random: Callable[[], float]) -> dict[str, Any]:
    # Indexing by random() is several times quicker than Random.choice and Random.sample.
    picks: dict[str, Value | list[Value]] = {}
    for name, pick in offer.picks.items():
        if pick.count is not None:
            left = list(pick.among)
            picks[name] = [left.pop(int(random() * len(left))) for _ in range(pick.count)]
        elif pick.text is None:
            picks[name] = pick.among[int(random() * len(pick.among))]
    return picks
