"""Drawing from the Bank and the Action deck, and discarding."""

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy.model.events import (
    CardDrawn,
    CardsDiscarded,
    DeckRemade,
    RiskDrawn,
)
from supperclub.games.foodie_frenzy.model.state import Discarding, Frenzy, HeldRisk, Player, Spend


def draw_money(game: Frenzy, player: Player, cards: int, chance: Chance) -> list[int]:
    bank, values = game.config.pack.bank, []
    for _ in range(cards):
        value = bank[chance.below(len(bank))]
        values.append(value)
        player.money += value
    return values


def draw_card(game: Frenzy, player: Player, chance: Chance) -> Events:
    events: Events = []
    if not game.deck:
        if not game.discards or _risk_in_effect(game):
            return events
        game.deck, game.discards = game.discards, []
        chance.shuffle(game.deck)
        events.append(DeckRemade(len(game.deck), sorted(game.deck)))
    card = game.deck.pop()
    if card in game.config.pack.risk:
        drawer = None if player.seat == game.turn else player.seat
        game.pending.append(HeldRisk(player.seat, card, drawer=drawer))
        events.append(RiskDrawn(player.seat))
    else:
        player.hand.append(card)
        events.append(CardDrawn(player.seat, card))
    return events


def _risk_in_effect(game: Frenzy) -> bool:
    """Then the deck is not remade, or Risks that draw could draw each other almost for ever."""
    return any(type(step) is Spend and step.card in game.config.pack.risk for step in game.pending)


def discard(game: Frenzy, asked: Discarding, cards: list[str]) -> Events:
    for card in cards:
        game.players[asked.owner].hand.remove(card)
    game.discards += cards
    return [CardsDiscarded(asked.owner, cards.copy(), asked.reason, asked.seat)]
