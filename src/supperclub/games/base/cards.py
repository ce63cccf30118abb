"""A card is one definition: a name, and effects that happen in order.

    Card("Service Charge", Pay(1, who=Who.EACH_RIVAL), icon="🧾", copies=3)

Its text, its offers, why it is barred and its Move class all follow from the effects. Each game
subclasses Effect with what an effect does to that game's state.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property, partial
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from msgspec import defstruct, structs

from supperclub.engine.game import StateT
from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer, Pick
from supperclub.packs.cells import BadCell

TARGET = "target"
"""The pick that names a seat. Every other pick of a card names a card."""
PLAY = "play"
"""The kind of the move that plays any card of a designer's own, which its pick `card` names."""

Picks = dict[str, Pick]


class BadCard(BadCell, ValueError):
    """Effects that cannot share a card, said so that a designer can mend their cell."""


class Who(Enum):
    """Whom an effect happens to, as the card's player would read it."""

    YOU = "you"
    RIVAL = "a rival"
    NEIGHBOUR = "a neighbour"
    EACH_RIVAL = "each rival"
    EVERYONE = "everyone"
    RICHEST = "the richest"
    LEADER = "the leader"

    @property
    def is_chosen(self) -> bool:
        """Whether the player names one seat, as the card's target."""
        return self in _CHOSEN

    @property
    def is_ranked(self) -> bool:
        """Whether it means all who have the most of something."""
        return self in (Who.RICHEST, Who.LEADER)

    def seats(
        self, player: int, players: int, target: int | None, standing: Callable[["Who", int], int]
    ) -> Sequence[int]:
        """The seats that the effect happens to, in turn order from the player. `standing` gives
        what a seat has of whatever the richest, or the leader, has most of."""
        if self is YOU:
            return (player,)
        if self in _CHOSEN:
            assert target is not None
            return (target,)
        seats = [(player + step) % players for step in range(self is Who.EACH_RIVAL, players)]
        if self.is_ranked:
            most = max(standing(self, seat) for seat in seats)
            return [seat for seat in seats if standing(self, seat) == most]
        return seats

    def does(self, verb: str, third_person: str | None = None) -> str:
        """A subject and its verb: "you gain", or "a rival gains"."""
        return f"{self.value} {verb if self is Who.YOU else third_person or verb + 's'}"


# Looking up an Enum's member is slow, and these are wanted for every card on every turn.
YOU, _CHOSEN = Who.YOU, (Who.RIVAL, Who.NEIGHBOUR)


@cache
def _targets(neighbours_only: bool, player: int, players: int) -> tuple[int, ...]:
    near = {(player - 1) % players, (player + 1) % players}
    return tuple(
        seat for seat in range(players) if seat != player and (seat in near or not neighbours_only)
    )


@dataclass(frozen=True)
class Effect(Generic[StateT]):
    """One thing that a card does. A subclass's fields are its amounts."""

    who: Who = field(default=Who.YOU, kw_only=True)

    picks: ClassVar[tuple[str, ...]] = ()
    """The cards that the player names as the card is put down. Each is a field of the move."""

    icon: ClassVar[str] = "✨"
    """For a designer's card that begins with it, and has none of its own."""

    def standing(self, state: StateT, who: Who, seat: int) -> int:
        """What the seat has of whatever the richest, or the leader, has most of."""
        raise NotImplementedError

    def seats(self, state: StateT, player: int, players: int, target: int | None) -> Sequence[int]:
        if self.who is YOU:
            return (player,)
        return self.who.seats(player, players, target, partial(self.standing, state))

    def phrase(self) -> str:
        """Its part of the card's text, with no capital or full stop: "a rival loses $2"."""
        raise NotImplementedError

    def choices(self, state: StateT, player: int, seat: int) -> Picks | None:
        """What each of `picks` may be if it is to happen to `seat`, or None if it cannot."""
        return {}

    def why_barred(self, state: StateT, player: int) -> str:
        """Why there is no seat that it has `choices` for."""
        return "It would do nothing"


class CardMove(Move, frozen=True):
    """Playing a card."""

    def __reduce__(self) -> tuple[Callable[..., Move], tuple[Any, ...]]:
        # Its class is made at run time, so pickle cannot find that by name.
        return _unpickle, (self.kind, structs.asdict(self))


@cache
def _move_class(kind: str, picks: tuple[str, ...]) -> type[CardMove]:
    fields = [(pick, int if pick == TARGET else str) for pick in picks]
    name = kind.title().replace("_", "")
    made = defstruct(name, fields, bases=(CardMove,), module=__name__, tag=kind, frozen=True)
    return cast("type[CardMove]", made)


def _unpickle(kind: str, picks: dict[str, Any]) -> Move:
    return _move_class(kind, tuple(picks))(**picks)


EffectT = TypeVar("EffectT", bound=Effect[Any])


class Card(Generic[EffectT]):
    """`text` and `kind` are for a card whose words, or whose move's name, are its own."""

    play_move: ClassVar[type[Move]]
    """The game's move of the kind PLAY."""

    def __init__(
        self, name: str, *effects: EffectT, icon: str, copies: int, text: str = "", kind: str = ""
    ) -> None:
        self.name, self.effects, self.icon, self.copies = name, effects, icon, copies
        self.text = text or describe(effects)
        self.kind = kind or "_".join(re.findall(r"[a-z0-9]+", name.lower()))
        self.printed_name = "" if kind == PLAY else name
        """The printed card that it is, or is a renamed copy of."""
        self.aimed_at = _aimed_at(effects)
        """Who may be its target, if it has one. All its effects share the one target."""
        named = [pick for effect in effects for pick in effect.picks]
        if len(set(named)) < len(named):
            raise BadCard(f"Two effects of {name} have the same pick.")
        if any(e.picks and e.who is not YOU and not e.who.is_chosen for e in effects):
            raise BadCard(f"An effect of {name} has picks, so it must happen to one player.")
        self.picks = (TARGET, *named) if self.aimed_at else tuple(named)
        self.move = self.play_move if kind == PLAY else _move_class(self.kind, self.picks)
        # Offers are built for every card in hand on every turn, so skip what cannot bar one.
        self._conditions = [e for e in effects if type(e).choices is not Effect.choices]
        on_one_seat = len(effects) == 1 and (self.aimed_at or effects[0].who is YOU)
        self._only = effects[0] if on_one_seat else None
        self._neighbours_only = self.aimed_at is Who.NEIGHBOUR

    def renamed(self, name: str, icon: str) -> Self:
        twin = copy(self)
        twin.name, twin.icon, twin.kind, twin.move = name, icon or self.icon, PLAY, self.play_move
        return twin

    @property
    def key(self) -> str:
        """Tells it from every other card and kind of move: "rats", or "play Food Fight"."""
        return f"{PLAY} {self.name}" if self.kind == PLAY else self.kind

    def as_move(self, **picks: object) -> Move:
        return self.move(**picks | {"card": self.name} if self.kind == PLAY else picks)

    def offers(self, state: Any, player: int, players: int) -> list[Offer]:
        """The ways to play it: none, unless every one of its effects can happen."""
        if self.aimed_at is not None:
            ways = self._aimed_offers(state, player, players)
        elif not self._conditions:
            ways = [Offer(self.kind)]
        else:
            if self._only is None:
                picks = self._choices(state, player, players, None)
            else:
                picks = self._only.choices(state, player, player)
            if picks is None:
                return []
            ways = [Offer(self.kind, picks)]
        return self._naming_the_card(ways) if self.kind == PLAY else ways

    def _aimed_offers(self, state: Any, player: int, players: int) -> list[Offer]:
        """One offer for all its targets, or one each if there is more to pick."""
        ways, targets, only = [], [], self._only
        for target in _targets(self._neighbours_only, player, players):
            if only is None:
                picks = self._choices(state, player, players, target)
            else:
                picks = only.choices(state, player, target)
            if picks:
                ways.append(Offer(self.kind, {TARGET: Pick([target]), **picks}))
            elif picks is not None:
                targets.append(target)
        return [Offer(self.kind, {TARGET: Pick(targets)})] if targets else ways

    def _naming_the_card(self, ways: list[Offer]) -> list[Offer]:
        return [Offer(PLAY, {"card": Pick([self.name]), **way.picks}) for way in ways]

    def why_barred(self, state: Any, player: int, players: int) -> str:
        """For a card with no offers: the reason of the first effect that cannot happen."""
        if len(self._conditions) == 1:
            return self._conditions[0].why_barred(state, player)
        targets = _targets(self._neighbours_only, player, players) if self.aimed_at else (None,)
        for effect in self._conditions:
            if all(_choices(effect, state, player, players, each) is None for each in targets):
                return effect.why_barred(state, player)
        return "There is nobody to play it on"

    def _choices(self, state: Any, player: int, players: int, target: int | None) -> Picks | None:
        picks: Picks = {}
        for effect in self._conditions:
            if (more := _choices(effect, state, player, players, target)) is None:
                return None
            picks |= more
        return picks


CardT = TypeVar("CardT", bound=Card[Any])


class CardSet(dict[str, CardT]):
    """The definitions for one pack, by name: every printed card, and then the pack's own."""

    def __init__(
        self, printed: Mapping[str, CardT], by_kind: Mapping[str, CardT], own: Iterable[CardT]
    ) -> None:
        self.own = list(own)
        self._by_kind = by_kind
        super().__init__({**printed, **{card.name: card for card in self.own}})

    @cached_property
    def playable(self) -> list[CardT]:
        """In the order in which they are offered."""
        return [*self._by_kind.values(), *self.own]

    def offered(self, offer: Offer) -> CardT | None:
        """The card that the offer would play, if any."""
        if offer.kind == PLAY:
            return self[str(offer.picks["card"].among[0])]
        return self._by_kind.get(offer.kind)

    def played(self, move: Any) -> CardT | None:
        kind = move.kind
        return self[move.card] if kind == PLAY else self._by_kind.get(kind)


def _choices(
    effect: Effect[Any], state: Any, player: int, players: int, target: int | None
) -> Picks | None:
    """An effect on several seats can happen if it can happen to any of them."""
    if effect.who is YOU:
        return effect.choices(state, player, player)
    for seat in effect.seats(state, player, players, target):
        if (picks := effect.choices(state, player, seat)) is not None:
            return picks
    return None


def _aimed_at(effects: Sequence[Effect[Any]]) -> Who | None:
    chosen = {effect.who for effect in effects if effect.who.is_chosen}
    return Who.NEIGHBOUR if Who.NEIGHBOUR in chosen else next(iter(chosen), None)


def describe(effects: Sequence[Effect[Any]], when: str = "") -> str:
    """A card's default text: "You gain $3, then you discard 1 card."."""
    phrases, target = [], _aimed_at(effects)
    named = target.value if target else ""
    for effect in effects:
        phrase = effect.phrase()
        if effect.who.is_chosen:
            # A second "a rival" would read as a second target.
            phrase = phrase.replace(effect.who.value, named)
            named = f"that {named.split()[-1]}"
        phrases.append(phrase)
    text = ", then ".join(phrases)
    text = f"{when}, {text}" if when else text
    return f"{text[:1].upper()}{text[1:]}."
