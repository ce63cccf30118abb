"""What a playtest of Recipe for Disaster tells its designer about the cards."""

from supperclub.engine.events import Events
from supperclub.games.base.playtesting import Pile, Playtesting, Takers, Uptake
from supperclub.games.recipe_for_disaster.model import events as ev
from supperclub.games.recipe_for_disaster.model.pack import PITCH_LENGTH, KitchenPack


def piles(pack: KitchenPack) -> list[Pile]:
    return [
        Pile("Orders", [order.name for order in pack.orders]),
        Pile("Special cards", [card.name for card in pack.specials if card.copies]),
        Pile("Ingredients", [card.name for card in pack.ingredients if card.copies]),
    ]


def winning_dishes(events: Events, seat: int) -> list[str]:
    """Those that earned a Golden Turnip."""
    results = [event.result for event in events if isinstance(event, ev.RoundEnded)]
    return [
        f"{result.order} ({', '.join(dish.cards)})"
        for result in results
        for dish in result.dishes
        if dish.seat == seat and dish.turnips
    ]


def buyers(pack: KitchenPack, events: Events) -> Takers:
    takers: Takers = {}
    for event in events:
        match event:
            case ev.GameBegan(market=cards) | ev.MarketRefilled(cards=cards):
                for card in cards:
                    takers.setdefault(card, [])
            case ev.WentToMarket():
                takers.setdefault(event.take, []).append(event.seat)
    return takers


def special_players(pack: KitchenPack, events: Events) -> Takers:
    specials = {card.name for card in pack.specials}
    takers: Takers = {}
    for event in events:
        match event:
            case ev.Drew():
                for card in specials.intersection(event.cards or ()):
                    takers.setdefault(card, [])
            case ev.PlayedSpecial():
                takers.setdefault(event.card, []).append(event.seat)
    return takers


PLAYTESTING = Playtesting(
    piles=piles,
    holdings=winning_dishes,
    uptakes=[
        Uptake(cards="Ingredients", taken="bought", offered="in the Market", takers=buyers),
        Uptake(cards="Special cards", taken="played", offered="drawn", takers=special_players),
    ],
    typed={"pitch": PITCH_LENGTH},
    incidental_options={"first", "pitch", "dive_seconds"},
)
