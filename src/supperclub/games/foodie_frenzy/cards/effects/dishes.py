"""Effects that bring a dish to a tray, or take one off it."""

from dataclasses import dataclass

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.engine.prompts import Pick
from supperclub.games.base.cards import Picks
from supperclub.games.base.narration import counted
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.cards.effects.base import (
    ONE_RIVAL,
    FrenzyEffect,
)
from supperclub.games.foodie_frenzy.model import events as ev
from supperclub.games.foodie_frenzy.model.events import Play
from supperclub.games.foodie_frenzy.model.state import (
    FreeDish,
    Frenzy,
    LosingDish,
    Player,
)
from supperclub.games.foodie_frenzy.rules import market, trays


@dataclass(frozen=True)
class TakeMarketDish(FrenzyEffect):
    icon, keep_rank = "🎁", 5.0
    advice = "a free dish leaves your money for another."

    def phrase(self) -> str:
        return f"{self.who.does('take')} a free dish from the Market"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        game.pending.append(FreeDish(player.seat, "market"))
        return []

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        situation = evaluator.situation
        appetite = evaluator.pack.appetite[situation.players[seat].character]
        best = 0
        for dish in situation.market:
            if appetite.points[dish] > best and not appetite.restrictions[dish]:
                best = appetite.points[dish]
        return _free_dish_gain(evaluator, seat, best)


@dataclass(frozen=True)
class TasteDishes(FrenzyEffect):
    keep_rank, advice = 5.0, TakeMarketDish.advice

    def phrase(self) -> str:
        return f"{self.who.does('take')} one of the next {market.DISHES_TASTED} dishes for free"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return {} if state.food else None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "The Food deck is empty"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        if not game.food:
            return []
        game.pending.append(FreeDish(player.seat, "deck"))
        dishes = market.on_show(game, "deck")
        return [ev.DishesShown(player.seat, len(dishes), dishes)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        taste = evaluator.pack.appetite[evaluator.situation.players[seat].character].taste
        return _free_dish_gain(evaluator, seat, int(taste.good_dish))


def _free_dish_gain(evaluator: Evaluator, seat: int, points: int) -> float:
    return max(0.0, evaluator.gain(seat, evaluator.tray(seat)[0], points))


@dataclass(frozen=True)
class GiveUpDish(FrenzyEffect):
    """Its owner chooses which."""

    icon, harmful, no_target = "🐦", True, "No dishes"

    def phrase(self) -> str:
        return f"{self.who.does('give')} up a dish"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        return {} if seat == player or state.players[seat].dishes else None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "They have no dish"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        if player.dishes:
            game.pending.append(LosingDish(player.seat))
        return []

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        if not (dishes := evaluator.situation.players[seat].dishes):
            return 0.0
        return evaluator.gain(seat, evaluator.tray(seat)[-len(dishes)], 0)


@dataclass(frozen=True)
class StealDish(FrenzyEffect):
    picks, may_happen_to, no_target = ("dish",), ONE_RIVAL, "No dish fits"
    icon, harmful, keep_rank = "🥢", True, 4.5

    def phrase(self) -> str:
        return f"you take a dish from {self.who.value}"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        thief = state.players[player]
        if thief.has_room() and (dishes := state.edible(thief, state.players[seat].dishes)):
            return {"dish": Pick(dishes)}
        return None

    def why_barred(self, state: Frenzy, player: int) -> str:
        if not state.players[player].has_room():
            return trays.FULL
        return f"No {self.who.value.removeprefix('a ')} has a dish you can eat"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        thief = game.players[play.seat]
        if play.dish is None or play.dish not in player.dishes or not thief.has_room():
            return []
        trays.hand_over(play.dish, player, thief)
        return [ev.DishStolen(play.seat, player.seat, play.dish)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        assert play.dish is not None
        return evaluator.gain(seat, evaluator.worth(seat, play.dish), 0)

    def players_gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        assert play.dish is not None
        return evaluator.gain(play.seat, 0, evaluator.worth(play.seat, play.dish, seat))

    def keep_rank_for(self, evaluator: Evaluator, owner: int) -> float:
        player = evaluator.situation.players[owner]
        return 1.0 if len(player.dishes) == player.slots else self.keep_rank

    def hint(self, evaluator: Evaluator, play: Play) -> str | None:
        assert play.target is not None
        assert play.dish is not None
        points = counted(evaluator.worth(play.seat, play.dish, play.target), "point")
        rival = evaluator.situation.players[play.target].character
        return f"Steal {play.dish} from {rival}: {points}, for free."


@dataclass(frozen=True)
class SwapDishes(FrenzyEffect):
    picks, may_happen_to, no_target = ("give", "take"), ONE_RIVAL, StealDish.no_target
    icon, harmful, keep_rank = "🔄", True, 2.5

    def phrase(self) -> str:
        return f"you swap a dish with {self.who.value}"

    def choices(self, state: Frenzy, player: int, seat: int) -> Picks | None:
        me, rival = state.players[player], state.players[seat]
        if (give := state.edible(rival, me.dishes)) and (take := state.edible(me, rival.dishes)):
            return {"give": Pick(give), "take": Pick(take)}
        return None

    def why_barred(self, state: Frenzy, player: int) -> str:
        return "No swap that both can eat" if state.players[player].dishes else "You have no dish"

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        me, (give, take) = game.players[play.seat], _swapped(play)
        if give not in me.dishes or take not in player.dishes:
            return []
        trays.hand_over(give, me, player)
        trays.hand_over(take, player, me)
        return [ev.DishesExchanged(play.seat, player.seat, give, take)]

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        (give, take), worth = _swapped(play), evaluator.worth
        return evaluator.gain(seat, worth(seat, take), worth(seat, give, play.seat))

    def players_gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        (give, take), worth = _swapped(play), evaluator.worth
        return evaluator.gain(play.seat, worth(play.seat, give), worth(play.seat, take, seat))

    def hint(self, evaluator: Evaluator, play: Play) -> str | None:
        assert play.target is not None
        give, take = _swapped(play)
        swap = f"Swap {give} for {evaluator.situation.players[play.target].character}’s {take}"
        gain = evaluator.worth(play.seat, take, play.target) - evaluator.worth(play.seat, give)
        if gain > 0:
            return f"{swap}: you gain {counted(gain, 'point')}."
        return f"{swap}: it does more harm to their tray than to yours."


def _swapped(play: Play) -> tuple[str, str]:
    assert play.give is not None
    assert play.take is not None
    return play.give, play.take
