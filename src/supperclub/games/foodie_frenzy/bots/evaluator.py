"""The bots' evaluation function: what each player can expect to have scored by the end."""

from math import ceil

from msgspec import Struct

from supperclub.games.base.cards import Who
from supperclub.games.foodie_frenzy.bots.situation import Situation
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack


class Weights(Struct, frozen=True):
    """Tuned by playing variants against each other. Gains are in points."""

    sales_a_turn: float = 0.9
    """How fast the Food deck runs down."""
    confidence: float = 0.83
    """The share of the usual points for a price that a dish not yet on sale is trusted to bring."""
    hope: float = 0.8
    """The share of a character's better dishes' points that it can hope to get from each buy."""
    spare_dollar: float = 0.05
    rivalry: float = 1.2
    """What a point to every rival costs."""
    envy: float = 1.7
    """How much more it costs when that rival is not behind."""
    stop: float = 0.28
    """For each turn left, the gain that a Stop! is saved for."""
    patience: float = 0.26
    """The same, for a card that takes a dish."""
    sabotaged_card: float = 0.7
    antidote: float = 0.4
    lucky_draw: float = 0.7
    missed_buy: float = 1.0
    """For a rival. An estimate: no built-in card does this, so it has not been tuned."""
    daring: float = 0.2
    """Added to what opening a Risk is thought to be worth."""


class Outlook(Struct, gc=False):
    """How one player stands, and what is still to come for them."""

    tray: list[int]
    """What each slot is worth, the poorest first."""
    score: int
    money: int
    later_turns: float
    """After any that they are taking."""
    income: float
    """From all those turns."""
    points_a_dollar: float
    points_a_dish: float
    good_dish: float
    """Their taste, as far as the weights trust it."""
    as_it_is: float | None = None
    """Their prospects with no change, once something has been compared with that."""


class Evaluator:
    """For one question. What it works out about a seat is kept, since every move asks again."""

    __slots__ = ("_outlooks", "_rounds_left", "pack", "situation", "weights")

    def __init__(self, situation: Situation, pack: FrenzyPack, weights: Weights) -> None:
        self.situation, self.pack, self.weights = situation, pack, weights
        seats = len(situation.players)
        self._outlooks: list[Outlook | None] = [None] * seats
        self._rounds_left = 0.0
        if not situation.last_round:
            turns_to_empty = (situation.food_left + 1) / weights.sales_a_turn
            turns_this_round = seats - (situation.turn - situation.first) % seats
            rounds = (turns_to_empty - turns_this_round) / seats + 0.5
            self._rounds_left = rounds if rounds > 0.0 else 0.0

    def later_turns(self, seat: int) -> float:
        """The turns that the seat can expect, after any that it is taking."""
        situation = self.situation
        if seat == situation.turn:
            return self._rounds_left
        seats = len(situation.players)
        yet_to_go = (seat - situation.first) % seats > (situation.turn - situation.first) % seats
        return self._rounds_left + yet_to_go

    def worth(self, seat: int, dish: str, holder: int | None = None) -> int:
        """What a dish would score for the seat, with the Cherries that its holder has on it."""
        players = self.situation.players
        cherries = players[seat if holder is None else holder].cherries.count(dish)
        return self.pack.appetite[players[seat].character].points[dish] + cherries

    def _look_at(self, seat: int) -> Outlook:
        pack, weights, player = self.pack, self.weights, self.situation.players[seat]
        appetite, turns = pack.appetite[player.character], self.later_turns(seat)
        points, taste = appetite.points, appetite.taste
        tray = [0] * (player.slots - len(player.dishes))
        for dish in player.dishes:
            tray.append(points[dish])
        for dish in player.cherries:
            tray[player.dishes.index(dish) - len(player.dishes)] += 1
        tray.sort()
        score = sum(tray) + player.extra_points
        self._outlooks[seat] = outlook = Outlook(
            tray,
            score if score > 0 else 0,
            player.money,
            turns,
            turns * (pack.average_money * self.situation.options.money_draws),
            weights.confidence * taste.points_a_dollar,
            weights.confidence * taste.points_a_dish,
            weights.hope * taste.good_dish,
        )
        return outlook

    def tray(self, seat: int) -> list[int]:
        """What each slot is worth, the poorest first."""
        return (self._outlooks[seat] or self._look_at(seat)).tray

    def score(self, seat: int) -> int:
        return (self._outlooks[seat] or self._look_at(seat)).score

    def standing(self, who: Who, seat: int) -> int:
        return self.situation.players[seat].money if who is Who.RICHEST else self.score(seat)

    def prospects(
        self, seat: int, tray: list[int], dollars: int = 0, bought: bool = False
    ) -> float:
        """The final score to expect with that tray, and that many more dollars: the player is
        taken to spread all the money to come over whichever number of dishes does best."""
        situation = self.situation
        outlook = self._outlooks[seat] or self._look_at(seat)
        money, turns = outlook.money + dollars, outlook.later_turns
        if not bought and seat == situation.turn:
            turns += 1.0
        buys = ceil(turns) if situation.options.upgrades else min(ceil(turns), tray.count(0))
        affordable = outlook.points_a_dollar * (outlook.income + money)
        best = findable = 0.0
        given_up = 0
        for poorest in tray[:buys]:
            given_up += poorest
            affordable += outlook.points_a_dish
            findable += outlook.good_dish
            gain = (affordable if affordable < findable else findable) - given_up
            if gain > best:
                best = gain
            elif best:  # Each further dish adds less than the last.
                break
        to_come = best if turns > 1.0 else best * turns
        return to_come + sum(tray) + self.weights.spare_dollar * money

    def change(self, seat: int, tray: list[int], dollars: int = 0) -> float:
        """How much better the prospects are with that tray, and that many more dollars."""
        outlook = self._outlooks[seat] or self._look_at(seat)
        if outlook.as_it_is is None:
            outlook.as_it_is = self.prospects(seat, outlook.tray)
        return self.prospects(seat, tray, dollars) - outlook.as_it_is

    def gain(self, seat: int, lose: int, get: int) -> float:
        """The change in prospects when a slot worth `lose` comes to be worth `get`."""
        if lose == get:
            return 0.0
        after = [*self.tray(seat), get]
        after.remove(lose)
        after.sort()
        return self.change(seat, after)

    def money_gain(self, seat: int, dollars: int) -> float:
        return self.change(seat, self.tray(seat), dollars) if dollars else 0.0

    def weight_of(self, seat: int) -> float:
        """What a point to that seat is worth to the bot."""
        me = self.situation.seat
        if seat == me:
            return 1.0
        share = self.weights.rivalry / (len(self.situation.players) - 1)
        ahead = self.score(seat) >= self.score(me)
        return -share * self.weights.envy if ahead else -share

    def best_buy(self, dishes: list[str], antidotes: int) -> tuple[float, str | None]:
        """The purchase that does most for the bot's prospects, and by how much."""
        situation, seat = self.situation, self.situation.seat
        me, tray = situation.players[seat], self.tray(seat)
        appetite, price = self.pack.appetite[me.character], self.pack.price
        money, discount = me.money, situation.discount
        waiting = None
        best: tuple[float, str | None] = (0.0, None)
        for dish in dishes:
            if (points := appetite.points[dish]) <= tray[0]:
                continue
            cost = price[dish] - discount if price[dish] > discount else 0
            if cost <= money and len(appetite.restrictions[dish]) <= antidotes:
                if waiting is None:
                    waiting = self.prospects(seat, tray, discount, bought=True)
                after = tray.copy()
                after[0] = points
                after.sort()
                gain = self.prospects(seat, after, -cost, bought=True) - waiting
                if gain > best[0]:
                    best = gain, dish
        return best
