"""An imagined game as numbers, for the forecast. Any pack, options and number of players will do.

After a change here, fit the forecast again: python -m tools.forecast.train
"""

from statistics import fmean

from supperclub.games.foodie_frenzy.bots.candidates import evaluator_in
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator, Weights
from supperclub.games.foodie_frenzy.model.options import SPARE_SLOT_ROUND
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import STOP, TOILET, Frenzy, Player, Turn
from supperclub.games.foodie_frenzy.rules import market, scoring

KINDS = (
    TOILET,
    STOP,
    "Still Hungry",
    "Tray Exchange",
    "Food Tester",
    "Hidden Jackpot",
    "Sabotage!",
    "Cherry on Top",
    "Discount",
    "Antidote",
    "Lucky Draw",
)
"""The cards that are told apart. A renamed copy counts as its original, and any other Action as
one more kind. What a card does once it is played comes from the rules, and not from here."""
_TOILET, _STOP, _STEAL, _SWAP, _TESTER = range(5)
_OTHER, _LUCKY, _UNLUCKY = range(len(KINDS), len(KINDS) + 3)

_SPARE_MONEY = 0.063
"""What the price of an average dish is worth unspent, in average dishes."""

TABLE_FEATURES, PLAYER_FEATURES = 28, 46


def kind_of(pack: FrenzyPack, card: str) -> int:
    printed = pack.action[card].printed_name
    return KINDS.index(printed) if printed in KINDS else _OTHER


class Features:
    """For the worlds of one game. Points and dollars are counted in those of an average dish."""

    def __init__(self, world: Frenzy) -> None:
        pack = world.config.pack
        self._point = 1 / max(1.0, fmean([dish.points for dish in pack.dishes]))
        self._dollar = 1 / max(1.0, fmean([dish.price for dish in pack.dishes]))
        self._weights = Weights(spare_dollar=_SPARE_MONEY * self._dollar / self._point)
        self._income = pack.average_money * world.config.options.money_draws
        self._kind = {risk.name: _LUCKY if risk.lucky else _UNLUCKY for risk in pack.risks}
        self._kind |= {card: kind_of(pack, card) for card in pack.action}
        self._appetites = [world.appetite(player) for player in world.players]
        self._eaters = dict.fromkeys(pack.dish, 0.0)
        """For each dish, the share of the table that can eat it."""
        for appetite in self._appetites:
            for dish, restrictions in appetite.restrictions.items():
                if not restrictions:
                    self._eaters[dish] += 1 / len(world.players)

    def of(self, world: Frenzy) -> list[float]:
        """The table's, and then each player's. The open question must be a turn."""
        evaluator = evaluator_in(world, world.turn, self._weights)
        players, kind = world.players, self._kind.__getitem__
        hands = [list(map(kind, player.hand)) for player in players]
        dollars = [market.discount(world, each) if each.discounts else 0 for each in players]
        prospects = [
            evaluator.prospects(seat, evaluator.tray(seat), dollars[seat]) + player.extra_points
            for seat, player in enumerate(players)
        ]
        second, first = sorted(prospects)[-2:]
        certainty = 1 / (1 + evaluator.later_turns(world.turn))
        taken, at_risk = self._threats(world, evaluator, hands)
        row, point = self._table(world, hands, certainty), self._point
        for seat, player in enumerate(players):
            lead = (prospects[seat] - (second if prospects[seat] == first else first)) * point
            hand = [0.0] * (_OTHER + 1)
            for held in hands[seat]:
                hand[held] += 1
            row += hand
            row += (
                hand[_TOILET] > 0 and not player.toilet,
                taken[seat] * point,
                at_risk[seat] * point,
                prospects[seat] * point,
                lead,
                lead * certainty,
            )
            row += self._player(world, evaluator, player)
            row += self._shopping(world, player, evaluator.tray(seat)[0], dollars[seat])
        return row

    def outcome(self, world: Frenzy) -> list[tuple[float, float]]:
        """By seat, once it is over: the share of the win, and the lead over the average player."""
        winners = scoring.winners(world)
        scores = [scoring.score(world, player) for player in world.players]
        average = sum(scores) / len(scores)
        return [
            ((seat in winners) / len(winners), (score - average) * self._point)
            for seat, score in enumerate(scores)
        ]

    def _table(self, world: Frenzy, hands: list[list[int]], certainty: float) -> list[float]:
        options, seats, food = world.config.options, len(world.players), len(world.food)
        deck = list(map(self._kind.__getitem__, world.deck))
        discards = list(map(self._kind.__getitem__, world.discards))
        to_draw, still_to_go = deck or discards, (world.first - world.turn - 1) % seats
        return [
            1 / seats,
            certainty,
            food / seats,
            min(food / seats, 1),
            min(food / seats, 2),
            max(-2, min(2, food - still_to_go)),
            still_to_go / seats,
            world.last_round,
            world.market_used,
            world.pending[-1] == Turn(world.turn, played=True),
            world.risk_on_top,
            len(deck) / seats,
            len(discards) / seats,
            deck.count(_TOILET),
            discards.count(_TOILET),
            to_draw.count(_TOILET) / (len(to_draw) or 1),
            deck.count(_STOP),
            deck.count(_STEAL) + deck.count(_SWAP),
            deck.count(_TESTER),
            deck.count(_LUCKY),
            deck.count(_UNLUCKY),
            sum([hand.count(_STOP) for hand in hands]),
            self._income * self._dollar,
            options.action_draws,
            options.upgrades,
            options.toilet_slots,
            options.market_size,
            options.spare_slot and world.round < SPARE_SLOT_ROUND,
        ]

    def _player(self, world: Frenzy, evaluator: Evaluator, player: Player) -> tuple[float, ...]:
        seat, seats, point = player.seat, len(world.players), self._point
        tray, taste = evaluator.tray(seat), self._appetites[seat].taste
        free, points = player.slots - len(player.dishes), self._appetites[seat].points
        place = (seat - world.first) % seats
        coveted = 0.0
        for dish in player.dishes:
            coveted = max(coveted, points[dish] * self._eaters[dish])
        return (
            seat == world.turn,
            (seat - world.turn) % seats / seats,
            place / seats,
            place >= (world.turn - world.first) % seats,
            evaluator.score(seat) * point,
            player.slots,
            free,
            free > 0,
            player.toilet,
            tray[0] * point,
            tray[min(1, len(tray) - 1)] * point,
            tray[min(free, len(tray) - 1)] * point,
            tray[-1] * point,
            coveted * point,
            len(player.antidotes),
            player.miss_buy,
            taste.good_dish * point,
            (taste.points_a_dish + taste.points_a_dollar / self._dollar) * point,
        )

    def _shopping(
        self, world: Frenzy, player: Player, poorest: int, discount: int
    ) -> tuple[float, ...]:
        """The most that a Market dish would add to the tray: with the money in hand, after one
        more turn's or two, at any price, and with one more Antidote."""
        appetite, prices = self._appetites[player.seat], world.config.pack.price
        money, income, antidotes = player.money + discount, self._income, len(player.antidotes)
        now = soon = later = ever = runner_up = cured = spent = 0
        for dish in world.market:
            gain, price = appetite.points[dish] - poorest, prices[dish]
            if gain <= 0:
                continue
            if len(appetite.restrictions[dish]) > antidotes:
                cured = max(cured, gain)
                continue
            if gain > ever:
                ever, runner_up = gain, ever
            elif gain > runner_up:
                runner_up = gain
            if price <= money and (gain > now or (gain == now and price < spent)):
                now, spent = gain, price
            if gain > soon and price <= money + income:
                soon = gain
            if gain > later and price <= money + 2 * income:
                later = gain
        point, dollar = self._point, self._dollar
        return (
            money * dollar,
            min(money * dollar, 1.5),
            spent * dollar,
            now * point,
            now * point if player.seat == world.turn and not player.miss_buy else 0,
            soon * point,
            later * point,
            ever * point,
            runner_up * point,
            cured * point,
        )

    def _threats(
        self, world: Frenzy, evaluator: Evaluator, hands: list[list[int]]
    ) -> tuple[list[int], list[int]]:
        """By seat, the most points to be won with a steal or swap in hand, and lost to one."""
        taken, at_risk, worth = [0] * len(hands), [0] * len(hands), evaluator.worth
        for seat, player in enumerate(world.players):
            steals, swaps = _STEAL in hands[seat] and player.has_room(), _SWAP in hands[seat]
            if not steals and not swaps:
                continue
            for rival in world.players:
                if rival is player or not (wanted := world.edible(player, rival.dishes)):
                    continue
                best = max(wanted, key=self._appetites[seat].points.__getitem__)
                gain, loss = worth(seat, best, rival.seat), worth(rival.seat, best)
                if not steals or not world.are_neighbours(seat, rival.seat):
                    if not swaps or not (spare := world.edible(rival, player.dishes)):
                        continue
                    given = min(spare, key=self._appetites[seat].points.__getitem__)
                    gain, loss = gain - worth(seat, given), loss - worth(rival.seat, given, seat)
                taken[seat] = max(taken[seat], gain)
                at_risk[rival.seat] = max(at_risk[rival.seat], loss)
        return taken, at_risk
