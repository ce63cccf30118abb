"""What rivals' play says of their cards: one that is kept for long is seldom one worth playing."""

from collections import defaultdict
from collections.abc import Sequence

from supperclub.engine.events import Event
from supperclub.games.foodie_frenzy.bots.features import KINDS, kind_of
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import TOILET

_TURN, _IDLE_TURN, _UNSTOPPED = range(3)
"""What a card may be kept through: its holder's turn, one in which they played nothing, and a
play that was well worth a Stop!."""
HISTORIES, SORTS = 6, len(KINDS) + 2


class HandReader:
    """Sorts the cards in rivals' hands by what they have been kept through. A card that leaves a
    hand is taken to be its newest."""

    def __init__(self, pack: FrenzyPack) -> None:
        self._pack = pack
        self._drawn_since: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """By seat and occasion, how many of its cards have come since the last such occasion."""
        self._grown: set[int] = set()
        self._players, self._played = 0, False
        self._turn: int | None = None

    def learn(self, events: Sequence[Event]) -> None:
        for event in events:
            if type(event) is ev.TurnBegan:
                self._end_turn()
                self._turn, self._played = event.seat, False
            elif type(event) is ev.CardDrawn:
                self._count(event.seat, 1)
            elif type(event) is ev.CardPlayed:
                self._count(event.play.seat, -1)
                self._played = True
            elif type(event) is ev.StopPlayed:
                self._count(event.seat, -1)
            elif type(event) is ev.CardsDiscarded:
                self._count(event.seat, -len(event.cards))
            elif type(event) is ev.PlaySettled and not event.stops:
                self._unstopped(event.play)
            elif type(event) is ev.TrayGrew and not event.spare:
                self._grown.add(event.seat)
            elif type(event) is ev.GameBegan:
                self._players = len(event.characters)

    def history(self, seat: int, newer: int) -> int:
        """One of HISTORIES, for the card that has that many newer ones beside it."""
        kept = [occasion for occasion, since in self._drawn_since[seat].items() if newer >= since]
        return (_TURN in kept) + (_IDLE_TURN in kept) + 3 * (_UNSTOPPED in kept)

    def sort(self, seat: int, card: str) -> int:
        """One of SORTS: its kind, except that a Toilet that cannot be played stands apart."""
        spare = seat in self._grown and self._pack.action[card].printed_name == TOILET
        return SORTS - 1 if spare else kind_of(self._pack, card)

    def _end_turn(self) -> None:
        if self._turn is not None:
            self._drawn_since[self._turn][_TURN] = 0
            if not self._played:
                self._drawn_since[self._turn][_IDLE_TURN] = 0

    def _count(self, seat: int, cards: int) -> None:
        since = self._drawn_since[seat]
        for occasion in since:
            since[occasion] = max(0, since[occasion] + cards)

    def _unstopped(self, play: ev.Play) -> None:
        action = self._pack.action[play.card]
        for seat in range(self._players):
            robbed = action.takes_dish and seat == play.target
            if robbed or (action.printed_name == TOILET and seat != play.seat):
                self._drawn_since[seat][_UNSTOPPED] = 0
