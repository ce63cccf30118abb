"""Moves built from actions: first the kind, then each value of each pick."""

from collections.abc import Iterable, Sequence
from typing import Any

from supperclub.engine.errors import BadSetup
from supperclub.engine.prompts import Offer, Value

_NUMBERS = range(10)
"""Room for any pick that is a number and no seat, such as stars."""


class ActionTable:
    """Numbers every kind of move, seat, number and card. Seats count on from the mover's own."""

    def __init__(self, kinds: Iterable[str], players: int, cards: Sequence[str]) -> None:
        self.names: list[str] = []
        self.kinds = {kind: self.add(kind) for kind in kinds}
        ahead = [self.add(f"seat +{step}") for step in range(players)]
        self._targets: list[dict[Value, int]] = [
            {other: ahead[(other - seat) % players] for other in range(players)}
            for seat in range(players)
        ]
        self._values: dict[Value, int] = {n: self.add(f"number {n}") for n in _NUMBERS}
        self._values |= {card: self.add(card) for card in cards}

    def for_pick(self, name: str, seat: int) -> dict[Value, int]:
        return self._targets[seat] if name == "target" else self._values

    def add(self, name: str) -> int:
        self.names.append(name)
        return len(self.names) - 1


class MoveBuilder:
    """One seat's move, as far as it has been picked."""

    def __init__(self, actions: ActionTable, seat: int, offers: Sequence[Offer]) -> None:
        self.seat = seat
        self.kind = ""
        self.picks: dict[str, Any] = {}
        self.taken: list[int] = []
        self.choices: dict[int, Any] = {actions.kinds[offer.kind]: offer.kind for offer in offers}
        """What each legal action would pick. Empty once the move is whole."""
        self._actions = actions
        self._offers = offers
        """Those that the move could still fill."""
        self._open_pick = ""

    def take(self, action: int) -> None:
        value, name = self.choices[action], self._open_pick
        self.taken.append(action)
        if not self.kind:
            self.kind = value
            self._offers = [offer for offer in self._offers if offer.kind == value]
        else:
            self._offers = [offer for offer in self._offers if value in self._left(offer, name)]
            if name in self.picks:
                self.picks[name].append(value)
            else:
                self.picks[name] = value
        self._ask_next()

    def legal_actions(self) -> str:
        """For the message of an error."""
        return ", ".join(f"{n} ({self._actions.names[n]})" for n in sorted(self.choices))

    def _ask_next(self) -> None:
        self._open_pick = name = self._next_pick()
        offers = self._offers if name else ()
        values = [value for each in offers for value in self._left(each, name)]
        try:
            self.choices = self._numbered(name, values)
        except KeyError as error:
            raise BadSetup(
                f"No action picks {error} for {self.kind}'s {name}. Actions cover the numbers"
                f" 0 to {_NUMBERS[-1]}, and the `cards` of the game's encoding."
            ) from None

    def _numbered(self, pick: str, values: list[Value]) -> dict[int, Value]:
        numbers = self._actions.for_pick(pick, self.seat)
        return {numbers[value]: value for value in values}

    def _next_pick(self) -> str:
        for name, pick in self._offers[0].picks.items():
            if pick.count is not None:
                if len(self.picks.setdefault(name, [])) < pick.count:
                    return name
            elif pick.text is None and name not in self.picks:
                return name
        return ""

    def _left(self, offer: Offer, name: str) -> list[Value]:
        left = list(offer.picks[name].among)
        for value in self.picks.get(name, ()):
            left.remove(value)
        return left
