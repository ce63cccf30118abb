"""Effects on a player's points and slots. No printed card has them."""

from dataclasses import dataclass

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.base.narration import counted
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.cards.effects.base import FrenzyEffect, action_in
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.events import Play
from supperclub.games.foodie_frenzy.model.state import Frenzy, Player
from supperclub.games.foodie_frenzy.rules import scoring, trays


@dataclass(frozen=True)
class GainPoints(FrenzyEffect):
    points: int

    icon, keep_rank, advice = "⭐", 3.0, "points are what wins."

    def phrase(self) -> str:
        return f"{self.who.does('gain')} {counted(self.points, 'point')}"

    def change(self, score: int) -> int:
        return self.points

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        change = self.change(scoring.score(game, player))
        player.extra_points += change
        return [ev.PointsChanged(player.seat, change, action_in(game, play))] if change else []

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return self.change(evaluator.score(seat))


@dataclass(frozen=True)
class LosePoints(GainPoints):
    """Nobody loses more than they have."""

    icon, harmful, advice = "📉", True, ""

    def phrase(self) -> str:
        return f"{self.who.does('lose')} {counted(self.points, 'point')}"

    def change(self, score: int) -> int:
        return -min(self.points, score)


@dataclass(frozen=True)
class GainSlots(FrenzyEffect):
    slots: int

    icon, keep_rank, advice = "🍱", 5.0, "a bigger tray is the surest way to a big score."

    def phrase(self) -> str:
        return f"{self.who.does('gain')} {counted(self.slots, 'slot')}"

    def change(self, slots: int, dishes: int) -> int:
        return max(0, min(self.slots, trays.MOST_SLOTS - slots))

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        if not (change := self.change(player.slots, len(player.dishes))):
            return []
        player.slots += change
        player.extra_slots += change
        return [ev.TrayResized(player.seat, change, player.slots, action_in(game, play))]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        player, tray = evaluator.situation.players[seat], evaluator.tray(seat)
        change = self.change(player.slots, len(player.dishes))
        after = [0] * change + tray if change > 0 else tray[-change:]
        return evaluator.change(seat, after)


@dataclass(frozen=True)
class LoseSlots(GainSlots):
    """Only empty ones, and never a tray's last."""

    harmful, keep_rank, advice = True, 2.0, ""

    def phrase(self) -> str:
        return f"{self.who.does('lose')} {counted(self.slots, 'empty slot')}"

    def change(self, slots: int, dishes: int) -> int:
        return -min(self.slots, slots - max(1, dishes))
