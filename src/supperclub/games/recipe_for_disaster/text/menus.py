"""The words for playing in a terminal."""

from collections.abc import Iterator

from msgspec import structs

from supperclub.engine.prompts import Offer, Value
from supperclub.games.base.cards import TARGET
from supperclub.games.base.narration import Menus, counted, listed
from supperclub.games.recipe_for_disaster.cards.definition import SpecialCard
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.model.view import KitchenView
from supperclub.games.recipe_for_disaster.rules.dish_points import best_plate

_OFFERS = {
    "check_fridge": "Check the Fridge: discard an ingredient and draw a card",
    "market": "Go to the Market: discard {price} and take one",
    "dive": "Dive in the Dumpster: a free ingredient, with {dive} in 6 odds of a strike",
    "take": "Take an ingredient",
    "close_lid": "Close the lid with nothing",
    "ring_bell": "Ring the bell: everyone else gets one last turn",
    "pass": "Pass",
    "choose_order": "Choose the new order",
    "stack_fridge": "Put the cards back",
    "present": "Present your dish",
    "review": "Review your rivals’ dishes",
    "garnish": "Add an ingredient",
    "vote": "Vote",
}

_QUESTIONS = {
    ("check_fridge", "discard"): "Throw out which ingredient?",
    ("market", "take"): "Take which ingredient?",
    ("market", "discard"): "Pay with which?",
    ("take", "card"): "Grab which ingredient?",
    ("choose_order", "order"): "What does the customer want now?",
    ("stack_fridge", "cards"): "In what order, top first? Then you draw.",
    ("present", "cards"): "What goes on the plate?",
    ("present", "pitch"): "Sell it. What do you tell the table?",
    ("review", "stars"): "How many stars for {rivals}?",
    ("garnish", "card"): "Add which ingredient?",
    ("garnish", "pitch"): "Why is it better now?",
    ("vote", "target"): "Whose dish is better?",
}

_FITS = {"exact": ", on the order", "group": ", right group", None: ""}


class KitchenMenus(Menus[KitchenPack, KitchenView]):
    def table(self, view: KitchenView) -> Iterator[str]:
        yield f"Round {view.round}. Order: {self._order(view.order)}"
        for seat in range(len(view.chefs)):
            yield from self._chef(view, seat)
        if view.phase == "prep":
            yield f"Fridge: {view.fridge_size}. Dumpster: {view.dumpster_size}."
            yield f"Market: {self._market(view)}"
        if view.seat is not None:
            yield f"Your hand: {_hand(view)}"
        if best := view.best_dish:
            yield f"Your best dish: {listed(best.cards)}, for {counted(best.points, 'point')}"

    def offer(self, view: KitchenView, offer: Offer) -> str:
        options = view.options
        if card := self.pack.special.offered(offer):
            return _play(card, structs.asdict(options))
        price = counted(options.market_cost, "ingredient")
        return _OFFERS[offer.kind].format(price=price, dive=options.dive_caught)

    def question(self, view: KitchenView, offer: Offer, pick: str) -> str:
        if self.pack.special.offered(offer):
            return "Whose kitchen?" if pick == TARGET else "Which card?"
        rivals = ", then ".join(self.names[seat] for seat in view.to_review)
        return _QUESTIONS[offer.kind, pick].format(rivals=rivals)

    def value(self, view: KitchenView, pick: str, value: Value) -> str:
        if isinstance(value, int):
            return counted(value, "star") if pick == "stars" else self.names[value]
        for choice in view.order_choices or ():
            if choice.order == value:
                return f"{self._order(value)}. You hold {counted(choice.best_dish.points, 'point')}"
        if value not in self.pack.group_of:
            return value
        facts = f"{self.pack.group_of[value]}{_FITS[view.matches.get(value)]}"
        is_gained = pick == "take" or view.step in ("dive", "stack_fridge")
        gain = self._gain(view, value) if is_gained else 0
        return f"{value} ({facts}, +{gain})" if gain else f"{value} ({facts})"

    def _order(self, name: str) -> str:
        wanted = self.pack.recipes[name].ingredients
        return (
            f"{name}, made of {listed(f'{each} ({self.pack.group_of[each]})' for each in wanted)}"
        )

    def _market(self, view: KitchenView) -> str:
        return ", ".join(_marked(card, self._gain(view, card)) for card in view.market) or "empty"

    def _gain(self, view: KitchenView, card: str) -> int:
        """What one more card would add to the best dish, which may already have its like."""
        if view.best_dish is None or card not in view.matches:
            return 0
        held = [each for each in view.hand if each in view.matches]
        better = best_plate(self.pack.recipes[view.order], [*held, card], view.options)
        return better.points - view.best_dish.points

    def _chef(self, view: KitchenView, seat: int) -> Iterator[str]:
        chef = view.chefs[seat]
        facts = [counted(chef.turnips, "turnip"), counted(chef.hand_size, "card")]
        if chef.strikes:
            facts.append("shut down" if chef.shut_down else counted(chef.strikes, "strike"))
        if view.bell == seat:
            facts.append("rang the bell")
        yield f"  {self.who(seat)}: {', '.join(facts)}"
        if chef.dish is not None:
            points = counted(sum(chef.card_points or ()), "point")
            yield f"    Served {listed(chef.dish)}, for {points}.{_quoted(chef.pitch)}"
        if chef.garnish is not None:
            yield f"    Added {chef.garnish}.{_quoted(chef.garnish_pitch)}"


def _hand(view: KitchenView) -> str:
    """Only the cards of the best dish are marked, so the marks add up to its score."""
    labels, best = view.hand[:], view.best_dish
    for card, points in zip(best.cards, best.card_points, strict=True) if best else ():
        labels[labels.index(card)] = _marked(card, points)
    return ", ".join(labels) or "empty"


def _marked(card: str, points: int) -> str:
    return f"{card} (+{points})" if points else card


def _play(card: SpecialCard, options: dict[str, object]) -> str:
    does = ", then ".join(effect.summary() for effect in card.effects).format_map(options)
    if card.name.endswith("!"):
        return f"Play {card.name} {does[0].upper()}{does[1:]}"
    return f"Play {card.name}: {does}"


def _quoted(pitch: str) -> str:
    return f" “{pitch}”" if pitch else ""
