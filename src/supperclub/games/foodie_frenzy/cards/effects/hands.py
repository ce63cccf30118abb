"""Effects on the Action cards in a hand."""

from dataclasses import dataclass

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.base.cards import Picks, Who
from supperclub.games.base.narration import counted
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.cards.effects.base import (
    RIVALS,
    FrenzyEffect,
    action_in,
)
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.events import Play
from supperclub.games.foodie_frenzy.model.state import (
    STOP,
    Discarding,
    Frenzy,
    Player,
)
from supperclub.games.foodie_frenzy.rules.drawing import draw_card


@dataclass(frozen=True)
class DrawCards(FrenzyEffect):
    cards: int

    icon, advice = "🃏", "the next card may be of more use than this one."

    @property
    def times(self) -> int:
        """Any of the cards may be a Risk, which is settled before the next is drawn."""
        return self.cards

    def phrase(self) -> str:
        return f"{self.who.does('draw')} {counted(self.cards, 'card')}"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return {} if state.deck or state.discards else None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "No card is left to draw"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        return draw_card(game, player, chance)

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return evaluator.weights.lucky_draw * self.cards


@dataclass(frozen=True)
class DiscardCards(FrenzyEffect):
    """Their owner chooses which."""

    cards: int

    icon, harmful, no_target = "🗑️", True, "No Action cards"

    def phrase(self) -> str:
        return f"{self.who.does('discard')} {counted(self.cards, 'card')}"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return {} if seat == player or state.players[seat].hand else None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return (
            "Nobody else holds a card"
            if self.who is not Who.NEIGHBOUR
            else "No neighbour holds a card"
        )

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        if count := min(self.cards, len(player.hand)):
            reason: ev.DiscardReason = "action" if action_in(game, play) else "risk"
            game.pending.append(Discarding(player.seat, player.seat, count, reason))
        return []

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        held = evaluator.situation.players[seat].hand_size
        return -evaluator.weights.sabotaged_card * min(self.cards, held)


@dataclass(frozen=True)
class SabotageHand(DiscardCards):
    """The card's player sees the hand, and chooses which."""

    may_happen_to = RIVALS
    keep_rank = 0.8

    def phrase(self) -> str:
        return f"you see {self.who.value}’s cards and throw away {self.cards}"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        if count := min(self.cards, len(player.hand)):
            game.pending.append(Discarding(play.seat, player.seat, count, "sabotage"))
        return [ev.HandShown(play.seat, player.seat, sorted(player.hand))]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return super().gain(evaluator, seat, play) * min(1.0, evaluator.later_turns(seat))

    def hint(self, evaluator: Evaluator, play: Play) -> str | None:
        if play.target is None:
            return None
        rival = evaluator.situation.players[play.target].character
        return f"Sabotage {rival}: those are the cards most likely to beat you."


@dataclass(frozen=True)
class CancelCard(FrenzyEffect):
    """Never the turn's play: `rules/stop_chain.py` has it happen."""

    may_happen_to, only_for = (Who.YOU,), STOP
    keep_rank = 3.0

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "Only in answer to a card"
