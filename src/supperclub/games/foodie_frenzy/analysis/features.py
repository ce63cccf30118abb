"""A seat's view as a learning agent gets it. A dish is told by what it means to that seat."""

from supperclub.engine.prompts import WireMove
from supperclub.games.base.encoding import Features, counts, padded, places_of
from supperclub.games.foodie_frenzy.model import view as vw
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack

_QUESTIONS = (vw.AskTurn, vw.AskStop, vw.AskRisk, vw.AskDiscard, vw.AskTakeDish, vw.AskLoseDish)
_SEATS, _SEAT = 6, 15
_DISHES, _MARKET_DISH = 8, 6
_POINTS, _DOLLARS = 5, 10
"""As many as count for 1."""


class FrenzyFeatures(Features):
    description_size = 4

    def __init__(self, pack: FrenzyPack) -> None:
        self._pack = pack
        self._actions = places_of(pack.action)
        self._cards = places_of([*pack.action, *pack.risk])
        self._characters = places_of(pack.character)
        self.named_cards = [*pack.action]
        self.most_ranked = len(pack.dish)
        self.layout = [
            ("table", 9),
            ("character", len(self._characters)),
            ("hand", len(self._actions)),
            ("discards", len(self._cards)),
            ("market", _DISHES * _MARKET_DISH),
            ("tray", _DISHES),
            ("seats", _SEATS * _SEAT),
            ("question", len(_QUESTIONS) + 4),
            ("question_card", len(self._actions)),
        ]

    def players(self, view: vw.FrenzyView) -> int:
        return len(view.players)

    def observe(self, view: vw.FrenzyView, move: WireMove) -> list[float]:
        seat, asking = _own_seat(view), view.asking
        me, players = view.players[seat], len(view.players)
        tray = sorted(score.total / _POINTS for score in me.scores)
        seats = [(seat + step) % players for step in range(players)]
        return [
            view.round / 10,
            view.food_left / 20,
            view.deck_size / 40,
            view.last_round,
            view.market_used,
            view.risk_on_top,
            players / _SEATS,
            (seat - view.first) % players / players,
            view.options.upgrades,
            *counts(self._characters, [me.character]),
            *counts(self._actions, view.hand),
            *counts(self._cards, view.discards, each=0.25),
            *padded(self._market(view, me), _DISHES * _MARKET_DISH),
            *padded(tray, _DISHES),
            *padded([fact for each in seats for fact in self._seat(view, each)], _SEATS * _SEAT),
            *self._question(view),
            *counts(self._actions, [asking.play.card] if type(asking) is vw.AskStop else []),
        ]

    def describe(
        self, view: vw.FrenzyView, move: WireMove, pick: str, card: str
    ) -> tuple[float, ...] | None:
        if pick in ("card", "cards"):
            return None
        seat, target = _own_seat(view), move.get("target")
        parts_with_it = pick in ("give", "give_up") or move["kind"] == "lose_dish"
        holder = seat if parts_with_it or target is None else target
        to_me = self._worth(view, card, seat, holder)
        to_target = 0 if target is None else self._worth(view, card, target, holder)
        if parts_with_it:
            return -to_me, -to_target, 0, 0
        if move["kind"] != "buy":
            return to_me, to_target, 0, 0
        preview = view.previews[view.market.index(card)]
        return to_me, 0, -preview.cost / _DOLLARS, -preview.antidotes

    def _worth(self, view: vw.FrenzyView, dish: str, eater: int, holder: int) -> float:
        points = self._pack.appetite[view.players[eater].character].points[dish]
        return (points + view.players[holder].cherries.count(dish)) / _POINTS

    def _market(self, view: vw.FrenzyView, me: vw.PlayerView) -> list[float]:
        """Those that can be bought come first, and then the most points."""
        restrictions = self._pack.appetite[me.character].restrictions
        full = len(me.dishes) >= me.slots
        given_up = min((score.total for score in me.scores), default=0) if full else 0
        dishes = [
            (
                each.barred is None,
                not restrictions[each.dish],
                each.points / _POINTS,
                (each.points - given_up) / _POINTS,
                -each.cost / _DOLLARS,
                -len(restrictions[each.dish]),
            )
            for each in view.previews
        ]
        return [fact for dish in sorted(dishes, reverse=True) for fact in dish]

    def _seat(self, view: vw.FrenzyView, seat: int) -> tuple[float, ...]:
        player, me = view.players[seat], view.players[_own_seat(view)]
        appetite = self._pack.appetite[me.character]
        edible = [
            appetite.points[dish] for dish in player.dishes if not appetite.restrictions[dish]
        ]
        mover, target = _mover_and_target(view.asking)
        return (
            1,
            player.score / 20,
            (player.score - me.score) / 10,
            player.money / _DOLLARS,
            player.discount / _POINTS,
            player.slots / 5,
            (player.slots - len(player.dishes)) / 3,
            player.hand_size / 4,
            player.antidotes,
            player.miss_buy,
            max((score.total for score in player.scores), default=0) / _POINTS,
            max(edible, default=0) / _POINTS,
            seat == view.turn,
            seat == mover,
            seat == target,
        )

    def _question(self, view: vw.FrenzyView) -> list[float]:
        asking, seat = view.asking, _own_seat(view)
        facts: list[float] = []
        match asking:
            case vw.AskTurn():
                facts = [asking.played]
            case vw.AskRisk():
                facts = [asking.drawer != asking.seat]
            case vw.AskDiscard():
                facts = [asking.count / 2]
            case vw.AskTakeDish():
                best = max((each.points for each in asking.dishes if not each.barred), default=0)
                facts = [asking.source == "deck", 0, best / _POINTS]
            case vw.AskStop(play=play):
                holder = play.seat if play.target is None else play.target
                named = (play.dish or play.take, holder), (play.give, play.seat)
                worths = [self._worth(view, dish, seat, on) if dish else 0 for dish, on in named]
                facts = [len(asking.stops) / 2, asking.cancelled, *worths]
        return [*(type(asking) is each for each in _QUESTIONS), *padded(facts, 4)]


def _own_seat(view: vw.FrenzyView) -> int:
    assert view.seat is not None
    return view.seat


def _mover_and_target(asking: vw.AnyAsking | None) -> tuple[int | None, int | None]:
    if isinstance(asking, vw.AskStop):
        return asking.play.seat, asking.play.target
    if isinstance(asking, vw.AskDiscard):
        return asking.seat, asking.owner
    return (None if asking is None else asking.seat), None
