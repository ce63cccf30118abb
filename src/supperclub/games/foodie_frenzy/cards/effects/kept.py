"""Effects that leave their card on the table. Each is its card's only effect."""

from dataclasses import dataclass

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.engine.prompts import Pick
from supperclub.games.base.cards import Picks, Who
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.cards.effects.base import (
    FrenzyEffect,
)
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.events import Play
from supperclub.games.foodie_frenzy.model.state import (
    CHERRY,
    TOILET,
    Frenzy,
    Player,
)


@dataclass(frozen=True)
class _Kept(FrenzyEffect):
    may_happen_to, stays = (Who.YOU,), True


@dataclass(frozen=True)
class KeepAsAntidote(_Kept):
    keep_rank, advice = 0.7, "it waits for a dish that you could not otherwise eat."

    def phrase(self) -> str:
        return "keep this as an Antidote"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        player.antidotes.append(play.card)
        return [ev.CardKept(player.seat, play.card)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        situation, opened_up = evaluator.situation, 0.0
        # A Risk is judged unopened, so only a played card is counted on for today's Market.
        played = play.card not in evaluator.pack.risk
        if played and seat == situation.seat and not situation.players[seat].miss_buy:
            opened_up += evaluator.best_buy(situation.market, situation.antidotes + 1)[0]
            opened_up -= evaluator.best_buy(situation.market, situation.antidotes)[0]
        return evaluator.weights.antidote + opened_up


@dataclass(frozen=True)
class KeepAsDiscount(_Kept):
    dollars: int

    keep_rank, advice = 1.2, "it waits, and makes your next dish cheaper."

    def phrase(self) -> str:
        return f"keep this until you next buy a dish, and pay ${self.dollars} less"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        player.discounts.append(play.card)
        return [ev.CardKept(player.seat, play.card)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return evaluator.money_gain(seat, self.dollars)


@dataclass(frozen=True)
class GrowTray(_Kept):
    only_for = TOILET
    keep_rank, advice = 6.0, "a bigger tray is the surest way to a big score."

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return None if state.players[seat].toilet else {}

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "You have already been"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        player.toilet, player.toilet_card = True, play.card
        player.slots = game.config.options.biggest_tray + player.extra_slots
        return [ev.TrayGrew(player.seat, player.slots)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        tray = evaluator.tray(seat)
        bigger = [0] * (self._grown_size(evaluator, seat) - len(tray)) + tray
        return evaluator.change(seat, bigger)

    def keep_rank_for(self, evaluator: Evaluator, owner: int) -> float:
        grown = evaluator.situation.players[owner].slots == self._grown_size(evaluator, owner)
        return 0.0 if grown else self.keep_rank

    def _grown_size(self, evaluator: Evaluator, seat: int) -> int:
        situation = evaluator.situation
        return situation.options.biggest_tray + situation.players[seat].extra_slots


@dataclass(frozen=True)
class PlaceCherry(_Kept):
    picks, only_for = ("dish",), CHERRY
    keep_rank = 1.5

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        dishes = state.players[seat].dishes
        return {"dish": Pick(dishes.copy())} if dishes else None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "You have no dish"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        assert play.dish is not None
        player.cherries.append(play.dish)
        if play.card != CHERRY:
            game.renamed_cherries += (play.card,)
        return [ev.CherryPlaced(player.seat, play.dish)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        return 1.0

    def hint(self, evaluator: Evaluator, play: Play) -> str | None:
        return f"Put a Cherry on {play.dish}: it is the dish that you are surest to keep."
