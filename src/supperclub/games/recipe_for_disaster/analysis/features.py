"""A seat's view as a learning agent gets it. An ingredient is told by what it does for the dish."""

from collections import Counter
from random import Random
from typing import get_args

from supperclub.bots.characters import Temperament
from supperclub.engine.events import Events
from supperclub.engine.prompts import WireMove
from supperclub.games.base.encoding import Features, counts, padded, places_of
from supperclub.games.recipe_for_disaster.bots.pitches import PitchWriter
from supperclub.games.recipe_for_disaster.model.events import Scored
from supperclub.games.recipe_for_disaster.model.pack import PITCH_LENGTH, TIMES_UP, KitchenPack
from supperclub.games.recipe_for_disaster.model.view import KitchenView, Step
from supperclub.games.recipe_for_disaster.rules.dish_points import card_points, is_perfect

_STEPS = places_of(get_args(Step))
_VOICES = get_args(Temperament)
_SEATS, _SEAT = 6, 14
_BEST_FINDS = 3
_FITS = {"exact": 1.0, "group": 0.5, None: 0.0}


class KitchenFeatures(Features):
    description_size = 4

    def __init__(self, pack: KitchenPack) -> None:
        self._pack = pack
        self.named_cards = sorted([*pack.special, TIMES_UP])
        self._specials = places_of(self.named_cards)
        self.most_ranked = max(len(pack.group_of), len(pack.recipes))
        wanted = Counter(card for order in pack.orders for card in order.ingredients)
        self._demand = {card: wanted[card] / max(wanted.values()) for card in pack.group_of}
        self.layout = [
            ("table", 8),
            ("step", len(_STEPS)),
            ("hand", 6),
            ("specials", len(self._specials)),
            ("market", _BEST_FINDS),
            ("dumpster", _BEST_FINDS),
            ("seats", _SEATS * _SEAT),
        ]

    def players(self, view: KitchenView) -> int:
        return len(view.chefs)

    def observe(self, view: KitchenView, move: WireMove) -> list[float]:
        assert view.seat is not None
        recipe, hand, players = self._pack.recipes[view.order], self._hand(view), len(view.chefs)
        points = card_points(recipe, hand, view.options)
        given = len(move.get("stars", ()))
        reviewed = view.to_review[given : given + 1]
        seats = [(view.seat + step) % players for step in range(players)]
        return [
            view.round / 10,
            view.fridge_size / 50,
            view.dumpster_size / 20,
            len(view.market) / 8,
            view.bell is not None,
            players / _SEATS,
            view.options.market_cost / 2,
            len(recipe.ingredients) / 5,
            *counts(_STEPS, [view.step]),
            len(hand) / 10,
            sum(points) / 10,
            is_perfect(recipe, hand),
            len(recipe.perfect.difference(hand)) / 5,
            (len(recipe.ingredients) - sum(map(bool, points))) / 5,
            points.count(0) / 10,
            *counts(self._specials, filter(self._specials.__contains__, view.hand)),
            *self._best_finds(view, hand, view.market),
            *self._best_finds(view, hand, view.heap or []),
            *padded(
                [fact for each in seats for fact in _seat(view, each, reviewed)], _SEATS * _SEAT
            ),
        ]

    def describe(
        self, view: KitchenView, move: WireMove, pick: str, card: str
    ) -> tuple[float, ...] | None:
        if pick == "order":
            dish = next(each.best_dish for each in view.order_choices or () if each.order == card)
            return dish.points / 10, dish.perfect, 0, 0
        if card in self._specials:
            return None
        hand = self._hand(view)
        fit, demand, held = _FITS[view.matches.get(card)], self._demand[card], hand.count(card) / 2
        if pick == "discard":
            kept = [*hand, move["take"]] if "take" in move else hand
            for each in [*move.get("discard", ()), card]:
                kept.remove(each)
            return -self._gain(view, kept, card), -fit, -demand, held
        if move["kind"] in ("present", "garnish"):
            return self._gain(view, move.get("cards", []), card), fit, -demand, held
        return self._gain(view, hand, card), fit, demand, -held

    def write(self, view: KitchenView, move: WireMove) -> WireMove:
        """A bot's pitch, since a dish without one hardly ever wins. A view forgets old pitches, and
        the critic does not, so the voice changes with each round."""
        if move["kind"] not in ("present", "garnish"):
            return {}
        assert view.seat is not None
        earlier = view.previous_round.dishes if view.previous_round else []
        heard = [dish.pitch for dish in earlier] + [chef.pitch for chef in view.chefs]
        writer = PitchWriter(self._pack, Random(f"{view.round} {view.seat} {view.order}"), heard)
        voice = _VOICES[(view.round + view.seat) % len(_VOICES)]
        if move["kind"] == "garnish":
            return {"pitch": writer.garnish(voice, view.order, move["card"])}
        return {"pitch": writer.dish(voice, view.order, move["cards"])}

    def points(self, score: int, events: Events, seat: int) -> float:
        """Turnips are too rare to learn from. Each round counts against the table's average, so
        that nothing is gained by a longer game."""
        lead = 0.0
        for event in events:
            if type(event) is Scored and event.dishes:
                totals = {dish.seat: dish.total for dish in event.dishes}
                lead += totals.get(seat, 0) - sum(totals.values()) / len(totals)
        return lead

    def _hand(self, view: KitchenView) -> list[str]:
        return [card for card in view.hand if card not in self._specials]

    def _gain(self, view: KitchenView, cards: list[str], card: str) -> float:
        """What one more card adds to the best dish that those make. An exact match is 1."""
        if card not in view.matches:
            return 0
        recipe, options = self._pack.recipes[view.order], view.options
        before, after = (
            sum(card_points(recipe, each, options)) for each in (cards, [*cards, card])
        )
        return (after - before) / options.exact_points

    def _best_finds(self, view: KitchenView, hand: list[str], cards: list[str]) -> list[float]:
        gains = [self._gain(view, hand, card) for card in set(cards)]
        return padded(sorted(gains, reverse=True), _BEST_FINDS)


def _seat(view: KitchenView, seat: int, reviewed: list[int]) -> tuple[float, ...]:
    chef = view.chefs[seat]
    return (
        1,
        chef.hand_size / 10,
        (view.options.turnips - chef.turnips) / 3,
        (view.options.strike_limit - chef.strikes) / 3,
        chef.shut_down,
        chef.had_turn,
        seat == view.first,
        seat == view.bell,
        chef.dish is not None,
        sum(chef.card_points or ()) / 10,
        chef.perfect,
        len(chef.pitch) / PITCH_LENGTH,
        view.tie_break is not None and seat in view.tie_break.tied,
        seat in reviewed,
    )
