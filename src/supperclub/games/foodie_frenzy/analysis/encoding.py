"""What a seat may know, as numbers for programs that learn."""

from collections.abc import Sequence
from itertools import accumulate

from supperclub.games.base.encoding import places_of
from supperclub.games.foodie_frenzy.model import state as st
from supperclub.games.foodie_frenzy.rules import market, scoring

_QUESTIONS = [st.Turn, st.StopChain, st.HeldRisk, st.Discarding, st.FreeDish, st.LosingDish]
_TABLE = ("round", "food_left", "deck_size", "last_round", "market_used", "risk_on_top")
_PLAYER = ("money", "score", "discount", "slots", "hand_size", "antidotes", "miss_buy")
_MOST = 255


def _as_bytes(numbers: Sequence[int]) -> bytes:
    try:
        return bytes(numbers)
    except ValueError:
        return bytes(min(number, _MOST) for number in numbers)


class FrenzyEncoding:
    def __init__(self, config: st.FrenzyConfig, players: int) -> None:
        pack = config.pack
        self.cards = [*pack.dish, *pack.action]
        self._players = players
        self._dish, self._character = places_of(pack.dish), places_of(pack.character)
        self._card = places_of([*pack.action, *pack.risk])
        dishes, actions = len(self._dish), len(pack.action)
        self.layout = [
            ("table", len(_TABLE)),
            ("first", players),
            ("turn", players),
            ("market", dishes),
            ("gone", dishes),
            ("hand", actions),
            ("discards", len(self._card)),
            ("characters", players * len(self._character)),
            ("players", players * len(_PLAYER)),
            ("trays", players * dishes),
            ("question", len(_QUESTIONS)),
            ("question_count", 1),
            ("question_seat", players),
            ("question_target", players),
            ("question_cards", actions),
            ("question_dishes", dishes),
        ]
        starts = [0, *accumulate(length for _, length in self.layout)]
        self._size = starts.pop()
        self._at = {name: start for (name, _), start in zip(self.layout, starts, strict=True)}

    def observe(self, state: st.Frenzy, seat: int) -> bytearray:
        seen, at = bytearray(self._size), self._at
        counts = state.round, len(state.food), len(state.deck)
        flags = state.last_round, state.market_used, state.risk_on_top
        seen[: len(_TABLE)] = _as_bytes(counts + flags)
        seen[at["first"] + (state.first - seat) % self._players] = 1
        seen[at["turn"] + (state.turn - seat) % self._players] = 1
        self._rank_dishes(seen, "market", state.market)
        for card in state.gone:
            if card != st.CHERRY:
                seen[at["gone"] + self._dish[card]] = 1
        self._count_cards(seen, "hand", state.players[seat].hand)
        self._count_cards(seen, "discards", state.discards)
        self._seats(seen, state, state.players[seat:] + state.players[:seat])
        if state.pending:
            self._question(seen, state, seat)
        return seen

    def _seats(self, seen: bytearray, state: st.Frenzy, players: list[st.Player]) -> None:
        characters, dishes, at = self._character, self._dish, self._at
        card, tray = at["characters"], at["trays"]
        numbers: list[int] = []
        for player in players:
            seen[card + characters[player.character]] = 1
            for dish in player.dishes + player.cherries:
                seen[tray + dishes[dish]] += 1
            card, tray = card + len(characters), tray + len(dishes)
            numbers += (
                player.money,
                scoring.score(state, player),
                market.discount(state, player) if player.discounts else 0,
                player.slots,
                len(player.hand),
                len(player.antidotes),
                player.miss_buy,
            )
        seen[at["players"] : at["players"] + len(numbers)] = _as_bytes(numbers)

    def _question(self, seen: bytearray, state: st.Frenzy, seat: int) -> None:
        asked, at = state.question, self._at
        count, target = 0, None
        mover = asked.play.seat if type(asked) is st.StopChain else asked.seat
        if type(asked) is st.Turn:
            count = asked.played
        elif type(asked) is st.StopChain:
            play = asked.play
            count, target = len(asked.stops), play.target
            self._count_cards(seen, "question_cards", [play.card])
            named = [dish for dish in (play.dish, play.take, play.give) if dish]
            self._rank_dishes(seen, "question_dishes", named)
        elif type(asked) is st.HeldRisk:
            count = asked.passed
        elif type(asked) is st.Discarding:
            count, target = asked.count, asked.owner
            if mover == seat:
                self._count_cards(seen, "question_cards", state.players[target].hand)
        elif type(asked) is st.FreeDish and mover == seat:
            self._rank_dishes(seen, "question_dishes", market.on_show(state, asked.source))
        seen[at["question"] + _QUESTIONS.index(type(asked))] = 1
        seen[at["question_count"]] = min(count, _MOST)
        seen[at["question_seat"] + (mover - seat) % self._players] = 1
        if target is not None:
            seen[at["question_target"] + (target - seat) % self._players] = 1

    def _count_cards(self, seen: bytearray, part: str, cards: list[str]) -> None:
        """No card has more copies than a byte can count."""
        start, places = self._at[part], self._card
        for card in cards:
            seen[start + places[card]] += 1

    def _rank_dishes(self, seen: bytearray, part: str, dishes: list[str]) -> None:
        start, places = self._at[part], self._dish
        for rank, dish in enumerate(dishes, start=1):
            seen[start + places[dish]] = rank
