"""Effects on money. Nobody pays more than they have."""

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
    Frenzy,
    Player,
)
from supperclub.games.foodie_frenzy.rules.drawing import draw_money


@dataclass(frozen=True)
class GainMoney(FrenzyEffect):
    dollars: int

    icon, keep_rank, advice = "💰", 2.0, "more money buys better dishes."

    def phrase(self) -> str:
        return f"{self.who.does('gain')} ${self.dollars}"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        player.money += self.dollars
        return [ev.MoneyChanged(player.seat, self.dollars, action_in(game, play))]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return evaluator.money_gain(seat, self.dollars)


@dataclass(frozen=True)
class DrawMoney(FrenzyEffect):
    cards: int

    icon, keep_rank, advice = "💰", 2.0, GainMoney.advice

    def phrase(self) -> str:
        return f"{self.who.does('draw')} {counted(self.cards, 'Money card')}"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        values = draw_money(game, player, self.cards, chance)
        return [ev.MoneyDrawn(player.seat, values, jackpot=True)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return evaluator.money_gain(seat, round(self.cards * evaluator.pack.average_money))


@dataclass(frozen=True)
class LoseMoney(FrenzyEffect):
    dollars: int

    icon, harmful, no_target = "💸", True, "No money"

    def phrase(self) -> str:
        return f"{self.who.does('lose')} ${self.dollars}"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return {} if seat == player or state.players[seat].money else None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "They have no money"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        loss = min(self.dollars, player.money)
        player.money -= loss
        return [ev.MoneyChanged(player.seat, -loss, action_in(game, play))] if loss else []

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return evaluator.money_gain(seat, -self._loss(evaluator, seat))

    def _loss(self, evaluator: Evaluator, seat: int) -> int:
        return min(self.dollars, evaluator.situation.players[seat].money)


@dataclass(frozen=True)
class PayYou(LoseMoney):
    may_happen_to = (*RIVALS, Who.RICHEST, Who.LEADER)
    icon, keep_rank = "🧾", 2.0

    def phrase(self) -> str:
        return f"{self.who.does('pay')} you ${self.dollars}"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return {} if seat != player and state.players[seat].money else None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return super().why_barred(state, player) if self.who in RIVALS else "Nobody would pay you"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        paid = 0 if player.seat == play.seat else min(self.dollars, player.money)
        player.money -= paid
        game.players[play.seat].money += paid
        return [ev.MoneyPaid(player.seat, play.seat, paid, action_in(game, play))] if paid else []

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return 0.0 if seat == play.seat else super().gain(evaluator, seat, play)

    def players_gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return evaluator.money_gain(play.seat, self._loss(evaluator, seat))


@dataclass(frozen=True)
class MissBuy(FrenzyEffect):
    icon, harmful = "⏳", True

    def phrase(self) -> str:
        return f"{self.who.does('miss', 'misses')} the next chance to buy"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        player.miss_buy = True
        return [ev.BuyBlocked(player.seat, action_in(game, play))]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        situation = evaluator.situation
        if seat == situation.seat:
            return -evaluator.best_buy(situation.market, situation.antidotes)[0]
        turns = evaluator.later_turns(seat) + (seat == situation.turn)
        return -evaluator.weights.missed_buy * min(1.0, turns)
