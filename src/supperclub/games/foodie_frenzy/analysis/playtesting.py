"""What a playtest of Foodie Frenzy tells its designer about the cards."""

from supperclub.engine.events import Events
from supperclub.games.base.playtesting import Pile, Playtesting, Takers, Uptake
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import STOP


def piles(pack: FrenzyPack) -> list[Pile]:
    return [
        Pile("Dishes", [dish.name for dish in pack.dishes if not dish.copy_of]),
        Pile("Action cards", [card.name for card in pack.actions if card.copies]),
        Pile("Risks", [card.name for card in pack.risks if card.copies]),
        Pile("Characters", [character.name for character in pack.characters]),
    ]


def final_tray(events: Events, seat: int) -> list[str]:
    ended = events[-1]
    assert isinstance(ended, ev.GameEnded)
    return [held.dish for held in ended.trays[seat]]


def buyers(pack: FrenzyPack, events: Events) -> Takers:
    """Copies of a dish count as one."""
    takers: Takers = {}

    def buyers_of(dish: str) -> list[int]:
        return takers.setdefault(pack.dish[dish].copy_of or dish, [])

    for event in events:
        match event:
            case ev.GameBegan(market=dishes) | ev.MarketCleared(new=dishes):
                for dish in dishes:
                    buyers_of(dish)
            case ev.MarketRefilled():
                buyers_of(event.dish)
            case ev.DishBought():
                buyers_of(event.dish).append(event.seat)
    return takers


def card_players(pack: FrenzyPack, events: Events) -> Takers:
    takers: Takers = {}
    for event in events:
        match event:
            case ev.HandDealt():
                for card in event.cards or ():
                    takers.setdefault(card, [])
            case ev.CardDrawn() if event.card:
                takers.setdefault(event.card, [])
            case ev.StopPlayed():
                takers.setdefault(event.card or STOP, []).append(event.seat)
            case ev.PlaySettled():
                takers.setdefault(event.play.card, []).append(event.play.seat)
    return takers


PLAYTESTING = Playtesting(
    piles=piles,
    holdings=final_tray,
    uptakes=[
        Uptake(cards="Dishes", taken="bought", offered="on sale", takers=buyers),
        Uptake(cards="Action cards", taken="played", offered="drawn", takers=card_players),
    ],
    incidental_options={"first", "characters", "stop_seconds"},
)
