"""The strong opponent. It searches for its action, stocks up for later, and polishes its pitch.

Its reviews and votes are `regular`'s own: spite would win games and spoil them.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean

from supperclub.bots.search import best_by_trial
from supperclub.engine.events import Event
from supperclub.engine.prompts import Prompt
from supperclub.games.recipe_for_disaster.bots import strategy
from supperclub.games.recipe_for_disaster.bots.future_values import FutureValues
from supperclub.games.recipe_for_disaster.bots.memory import KitchenMemory
from supperclub.games.recipe_for_disaster.bots.rated_hand import RatedHand
from supperclub.games.recipe_for_disaster.bots.regular import Regular
from supperclub.games.recipe_for_disaster.bots.reviews import appeal, likes
from supperclub.games.recipe_for_disaster.bots.rollout import Rollout
from supperclub.games.recipe_for_disaster.bots.temperaments import TASTES, Habits
from supperclub.games.recipe_for_disaster.critic.word_critic import word_critic
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.pack import PITCH_LENGTH, KitchenPack
from supperclub.games.recipe_for_disaster.model.view import KitchenView

_PLAIN: dict[str, moves.KitchenMove] = {"dive": moves.Dive(), "ring_bell": moves.RingBell()}
_HABITS = Habits(cards_to_shop=10, dives_for=1)
_DRAFTS = 3

# In dish points.
_TOWARDS_PERFECT = {1: 3.0, 2: 0.6, 3: 0.2, 4: 0.1}
"""What a missing card is worth beyond its points, by how many are missing."""
_PLEASES_EVERYONE = 2.0


class Expert(Regular):
    thinks_hard = reads_events = True
    budget = 800
    """The imagined moves that it plays to choose an action."""
    doubt = 0.2

    def __init__(self, pack: KitchenPack, seat: int, rng: Random) -> None:
        super().__init__(pack, seat, rng)
        self.memory = KitchenMemory(pack, seat)

    def choose(
        self, view: KitchenView, prompt: Prompt, events: Sequence[Event]
    ) -> moves.KitchenMove:
        self.memory.learn(events)
        return super().choose(view, prompt, events)

    def habits(self) -> Habits:
        return _HABITS

    def prep(self, view: KitchenView, prompt: Prompt) -> moves.KitchenMove:
        hand = self.rate_hand(view)
        move = self._search(view, prompt) if view.step == "turn" else super().prep(view, prompt)
        match move:
            case moves.CheckFridge():
                return moves.CheckFridge(*self._future_values().cheapest(hand.spare(), 1))
            case moves.Market(take, discard):
                spare = hand.adding(take).spare()
                return moves.Market(take, self._future_values().cheapest(spare, len(discard)))
            case moves.Take() if view.heap:
                return moves.Take(self._best_find(hand, strategy.finds(hand, view.heap)))
        return move

    def serve(self, view: KitchenView) -> moves.KitchenMove:
        writer, voice = self.pitch_writer, self.character.temperament
        if view.step == "present":
            cards = self._plate(view)
            draft = partial(writer.dish, voice, view.order, cards)
            return moves.Present(cards, self._best_pitch(view, cards, draft))
        if view.step == "garnish":
            held = self.rate_hand(view).cards
            card = self._best_to_serve(view, held, held)
            draft = partial(writer.garnish, voice, view.order, card)
            cards = [*(view.chefs[self.seat].dish or ()), card]
            return moves.Garnish(card, self._best_pitch(view, cards, draft))
        return super().serve(view)

    def _search(self, view: KitchenView, prompt: Prompt) -> moves.KitchenMove:
        turn = self.turn(view, prompt)
        usual = strategy.take_turn(turn)
        if not turn.hand.missing and isinstance(usual, moves.RingBell):
            return usual
        if turn.laps >= strategy.LONGEST_PREP:
            return usual
        actions, rng = self.notes.actions, self.rng
        return best_by_trial(
            [usual, *(move for move in _sensible(turn) if move != usual)],
            lambda: Rollout(self.memory.imagine(view, rng), actions, _HABITS, rng),
            Rollout.try_out,
            self.budget,
            self.doubt,
        )

    def _future_values(self) -> FutureValues:
        seen = self.memory.known.orders_seen
        to_come = [recipe for order, recipe in self.pack.recipes.items() if order not in seen]
        return FutureValues(to_come, self.pack.group_of)

    def _best_find(self, hand: RatedHand, finds: list[str]) -> str:
        values, spare = self._future_values(), hand.spare()

        def worth(card: str) -> float:
            if card in hand.missing:
                return hand.gain(card) + _TOWARDS_PERFECT[len(hand.missing)]
            return hand.gain(card) or values.worth(card, spare)

        return max(finds, key=worth)

    def _plate(self, view: KitchenView) -> list[str]:
        """A dish that scores most, with its stand-ins and fillers chosen with care."""
        hand, group_of = self.rate_hand(view), self.pack.group_of
        wanted = [*hand.roles().values()]
        dish = [card for card in wanted if card in hand.cards]
        left = hand.cards.copy()
        for card in dish:
            left.remove(card)
        for place in range(len(dish), len(hand.dish())):
            choices = left
            if place < len(wanted):
                choices = [card for card in left if group_of[card] == group_of[wanted[place]]]
            dish.append(self._best_to_serve(view, choices, left))
            left.remove(dish[-1])
        return dish

    def _best_to_serve(self, view: KitchenView, choices: list[str], held: list[str]) -> str:
        """The card that most tastes like, and that will be missed least."""
        values = self._future_values()

        def worth(card: str) -> float:
            ingredient, fit = self.pack.ingredient_named[card], view.matches.get(card, "wild")
            liked = fmean([likes(taste, ingredient, fit) for taste in TASTES.values()])
            return _PLEASES_EVERYONE * liked - values.worth_of_keeping(card, held)

        return max(dict.fromkeys(choices), key=worth)

    def _best_pitch(self, view: KitchenView, cards: list[str], draft: Callable[[], str]) -> str:
        """It tries a few on the word critic. It knows every taste, but not who has which."""
        boasts = self.pitch_writer.boasts(self.character.temperament, view.order)
        self.rng.shuffle(boasts)
        drafts = [draft(), *(f"{draft()} {boast}" for boast in boasts[:_DRAFTS])]

        def worth(pitch: str) -> float:
            verdict = word_critic(self.pack).judge(view.order, cards, pitch, self.notes.pitches)
            return fmean([appeal(verdict, taste) for taste in TASTES.values()])

        return max((pitch for pitch in drafts if len(pitch) <= PITCH_LENGTH), key=worth)


def _sensible(turn: strategy.Turn) -> Iterator[moves.KitchenMove]:
    """One way to take each kind of action."""
    yield from (move for kind, move in _PLAIN.items() if kind in turn.kinds)
    specials = turn.specials
    yield from (strategy.play_special(turn, card) for card in specials if not card.aimed_at)
    if buy := strategy.purchase(turn):
        yield buy
    if spare := turn.hand.spare():
        yield moves.CheckFridge(spare[0])
    yield from (strategy.play_special(turn, card) for card in specials if card.aimed_at)
