"""What one seat remembers, and the whole games that it could be sitting at."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate
from random import Random

from supperclub.engine.chance import Chance
from supperclub.engine.events import Event
from supperclub.engine.game import GameConfig
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model import state as st
from supperclub.games.foodie_frenzy.model import view as vw
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.rules import turn

Odds = Callable[[int, int, str], float]
"""For a seat and one of its unknown cards, told by how many of them are newer: how much more
likely that is to be the named card than a fair deal would make it."""
_Place = tuple[int, dict[str, float]]
"""An unknown card in a hand: the seat, and the odds by name."""


class FrenzyMemory:
    def __init__(self, pack: FrenzyPack, seat: int) -> None:
        self._pack, self._seat = pack, seat
        self._tasted: list[str] = []
        """The dishes known to be next in the Food deck, top first."""
        self._spied: defaultdict[int, Counter[str]] = defaultdict(Counter)
        """By seat, the cards that were seen in a rival's hand and have not left it."""
        self._deck_may_hold = Counter(pack.action_pile)

    def learn(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case ev.DishesShown(dishes=list(dishes)):
                    self._tasted = dishes.copy()
                case ev.DishTaken(dish=dish) | ev.MarketRefilled(dish=dish):
                    self._left_food_deck([dish])
                case ev.MarketCleared():
                    self._left_food_deck(event.new)
                case ev.HandShown(cards=list(cards)):
                    self._spied[event.target] = Counter(cards)
                case ev.CardPlayed():
                    self._spied[event.play.seat] -= Counter([event.play.card])
                case ev.StopPlayed():
                    self._spied[event.seat] -= Counter([event.card or st.STOP])
                case ev.CardsDiscarded():
                    self._spied[event.seat] -= Counter(event.cards)
                case ev.DeckRemade():
                    self._deck_may_hold = Counter(event.cards)
                case ev.CardDrawn(card=str(card)):
                    self._deck_may_hold[card] -= 1

    def imagine(self, view: vw.FrenzyView, rng: Random) -> st.Frenzy:
        return next(self.worlds(view, rng, lambda seat, newer, card: 1.0))

    def worlds(self, view: vw.FrenzyView, rng: Random, odds: Odds) -> Iterator[st.Frenzy]:
        """As many as are wanted."""
        known, chance = self._known(view), Chance(rng)
        seen = _action_cards_seen(view, known.players)
        unseen_risks = list((Counter(self._pack.risk_pile) - seen).elements())
        unseen = Counter(self._pack.action_pile) - seen
        places = [
            (player.seat, {card: odds(player.seat, newer, card) for card in unseen})
            for player, shown in zip(known.players, view.players, strict=True)
            for newer in range(shown.hand_size - len(player.hand))
        ]
        # Told only some of the events, it may rule out of the deck more than the hands can hold.
        in_hands = list((unseen - +self._deck_may_hold).elements())[: len(places)]
        anywhere = list((unseen - Counter(in_hands)).elements())
        dishes, untasted = self._unseen_dishes(view), view.food_left - len(self._tasted)
        while True:
            world, risks = known.copy(), chance.shuffled(unseen_risks)
            world.food = chance.shuffled(dishes)[:untasted] + self._tasted[::-1]
            held_risk = risks.pop() if type(view.asking) is vw.AskRisk else ""
            actions = _fill_hands(world, chance.shuffled(places), in_hands, anywhere, rng)
            if view.deck_size:
                chance.shuffle(actions)
                top = (risks if view.risk_on_top else actions).pop()
                world.deck = [*chance.shuffled(actions + risks), top]
            world.pending = _pending(self._pack, view, held_risk)
            if world.pending:
                # With a question on top, this only notes who is asked.
                turn.advance(world, [], chance)
            yield world

    def _known(self, view: vw.FrenzyView) -> st.Frenzy:
        """The game without its decks, its question, and the cards in hand that are unknown."""
        players = [_as_seen(self._pack, seat, player) for seat, player in enumerate(view.players)]
        for player in players:
            player.hand = list(self._spied[player.seat].elements())
        players[self._seat].hand = view.hand.copy()
        return st.Frenzy(
            GameConfig(self._pack, view.options),
            players,
            view.first,
            view.turn,
            view.market,
            food=[],
            deck=[],
            discards=view.discards,
            gone=view.gone,
            round=view.round,
            last_round=view.last_round,
            market_used=view.market_used,
            renamed_cherries=tuple(view.renamed_cherries),
        )

    def _left_food_deck(self, dishes: list[str]) -> None:
        self._tasted = [dish for dish in self._tasted if dish not in dishes]

    def _unseen_dishes(self, view: vw.FrenzyView) -> list[str]:
        seen = {*view.market, *view.gone, *self._tasted}
        seen.update(dish for player in view.players for dish in player.dishes)
        return [dish for dish in self._pack.dish if dish not in seen]


def _fill_hands(
    world: st.Frenzy, places: list[_Place], in_hands: list[str], anywhere: list[str], rng: Random
) -> list[str]:
    """Deals a card to each place, first those that cannot be in the deck. Returns the rest."""
    for card in in_hands:
        seat, _ = places.pop(_drawn([odds[card] for _, odds in places], rng))
        world.players[seat].hand.append(card)
    left = anywhere.copy()
    for seat, odds in places:
        world.players[seat].hand.append(left.pop(_drawn(map(odds.__getitem__, left), rng)))
    return left


def _drawn(odds: Iterable[float], rng: Random) -> int:
    totals = list(accumulate(odds))
    return bisect(totals, rng.random() * totals[-1], hi=len(totals) - 1)


def _as_seen(pack: FrenzyPack, seat: int, seen: vw.PlayerView) -> st.Player:
    first = pack.action.get(seen.in_front[0]) if seen.in_front else None
    toilet = first.name if first and first.printed_name == st.TOILET else None
    waiting = seen.in_front[1:] if toilet else seen.in_front
    return st.Player(
        seat,
        seen.character,
        seen.money,
        seen.slots,
        dishes=seen.dishes.copy(),
        cherries=seen.cherries.copy(),
        antidotes=waiting[: seen.antidotes],
        discounts=waiting[seen.antidotes :],
        toilet=toilet is not None,
        miss_buy=seen.miss_buy,
        toilet_card=toilet or st.TOILET,
        extra_slots=seen.extra_slots,
        extra_points=seen.extra_points,
    )


def _action_cards_seen(view: vw.FrenzyView, players: Iterable[st.Player]) -> Counter[str]:
    cards = [*view.discards, *view.in_effect, *view.gone, *view.renamed_cherries]
    for player, seen in zip(players, view.players, strict=True):
        cards += player.hand + seen.in_front + [st.CHERRY] * len(seen.cherries)
    if isinstance(view.asking, vw.AskStop):
        cards += [view.asking.play.card, *view.asking.cards]
    return Counter(cards) - Counter({st.CHERRY: len(view.renamed_cherries)})


def _pending(pack: FrenzyPack, view: vw.FrenzyView, held_risk: str) -> list[st.AnyPending]:
    if view.asking is None:
        return []
    asked = _question(view.asking, view.turn, held_risk)
    if isinstance(asked, st.Turn) or getattr(asked, "reason", None) == "hand_limit":
        return [asked]
    played = isinstance(asked, st.StopChain) or any(card in pack.action for card in view.in_effect)
    ability = pack.ability.get(view.in_effect[0]) if view.in_effect else None
    return [
        st.TurnEnd() if ability and ability.food is not None else st.Turn(view.turn, played),
        *[st.Draw()] * view.draws_left,
        *_still_to_do(view),
        asked,
    ]


def _still_to_do(view: vw.FrenzyView) -> Iterator[st.Spend | st.EffectDue]:
    """Two copies of one Risk can be in effect at once. The first then takes what both have due."""
    due = list(view.effects_due)
    for card in view.in_effect:
        yield st.Spend(card)
        while due and due[0].play.card == card:
            yield due.pop(0)


def _question(asking: vw.AnyAsking, turn_seat: int, held_risk: str) -> st.Question:
    match asking:
        case vw.AskTurn():
            return st.Turn(asking.seat, asking.played)
        case vw.AskStop():
            return st.StopChain(asking.play, tuple(asking.stops), tuple(asking.cards))
        case vw.AskRisk():
            passed = asking.seat != asking.drawer or asking.next is None
            drawer = None if asking.drawer == turn_seat else asking.drawer
            return st.HeldRisk(asking.seat, held_risk, passed, drawer)
        case vw.AskDiscard():
            return st.Discarding(asking.seat, asking.owner, asking.count, asking.reason)
        case vw.AskTakeDish():
            return st.FreeDish(asking.seat, asking.source)
        case vw.AskLoseDish():
            return st.LosingDish(asking.seat)
