"""A sound, sociable chef who plays by rules of thumb, and gives the hints."""

from collections.abc import Container, Sequence
from random import Random

from supperclub.bots.characters import STEADY, InCharacter
from supperclub.engine.events import Event
from supperclub.engine.prompts import Prompt
from supperclub.games.recipe_for_disaster.bots import strategy
from supperclub.games.recipe_for_disaster.bots.hints import advise
from supperclub.games.recipe_for_disaster.bots.notes import NOTED, Notes
from supperclub.games.recipe_for_disaster.bots.pitches import PitchWriter
from supperclub.games.recipe_for_disaster.bots.rated_hand import RatedHand
from supperclub.games.recipe_for_disaster.bots.reviews import Reviewer
from supperclub.games.recipe_for_disaster.bots.temperaments import HABITS, TASTES, Habits
from supperclub.games.recipe_for_disaster.critic.rounds import judge_round
from supperclub.games.recipe_for_disaster.critic.word_critic import word_critic
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.model.view import KitchenView


class Regular(InCharacter):
    reads_events: Container[type] | bool = NOTED

    def __init__(self, pack: KitchenPack, seat: int, rng: Random) -> None:
        super().__init__(rng)
        self.pack = pack
        self.seat = seat
        self.rng = rng
        self.notes = Notes()
        self.pitch_writer = PitchWriter(pack, rng, self.notes.pitches)
        self._hand: RatedHand | None = None

    def choose(
        self, view: KitchenView, prompt: Prompt, events: Sequence[Event]
    ) -> moves.KitchenMove:
        self.notes.take(events)
        if view.phase == "prep":
            return self.prep(view, prompt)
        return self.serve(view)

    def explain(self, view: KitchenView, move: moves.KitchenMove) -> str:
        return advise(self.pack, view, self.rate_hand(view), move)

    def rate_hand(self, view: KitchenView) -> RatedHand:
        recipe, cards, hand = self.pack.recipes[view.order], view.hand, self._hand
        while cards and cards[-1] not in recipe.group_of:  # Specials come last.
            cards = cards[:-1]
        if hand is None or hand.recipe is not recipe or hand.cards != cards:
            hand = self._hand = RatedHand(recipe, cards, view.options)
        return hand

    def habits(self) -> Habits:
        return HABITS[self.character.temperament]

    def turn(self, view: KitchenView, prompt: Prompt) -> strategy.Turn:
        hand = self.rate_hand(view)
        holds_special = len(view.hand) > len(hand.cards)
        return strategy.Turn(
            self.seat,
            hand=hand,
            kinds=[offer.kind for offer in prompt.offers],
            specials=strategy.specials_in(self.pack, prompt.offers) if holds_special else {},
            market=view.market,
            chefs=view.chefs,
            is_last=view.bell is not None,
            laps=self.notes.actions // len(view.chefs),
            worth_diving=self.notes.in_dumpster > 0,
            previous=view.previous_round,
            habits=self.habits(),
        )

    def prep(self, view: KitchenView, prompt: Prompt) -> moves.KitchenMove:
        if view.heap is not None:
            return strategy.rummage(self.rate_hand(view), view.heap)
        if view.order_choices is not None:
            orders = [choice.order for choice in view.order_choices]
            return strategy.choose_order(self.rate_hand(view), self.pack, orders)
        if view.fridge_top is not None:
            return strategy.stack_fridge(self.rate_hand(view), view.fridge_top)
        return strategy.take_turn(self.turn(view, prompt))

    def serve(self, view: KitchenView) -> moves.KitchenMove:
        if view.step == "review":
            ranked = self.reviewer(view).rank(view.to_review, self.rng)
            return moves.Review([view.star_cards[ranked.index(seat)] for seat in view.to_review])
        if view.step == "vote" and view.tie_break:
            return moves.Vote(self.reviewer(view).rank(view.tie_break.tied, self.rng)[0])
        hand, voice = self.rate_hand(view), self.character.temperament
        if view.step == "garnish":
            card = max(hand.cards, key=lambda card: card in view.matches)
            return moves.Garnish(card, self.pitch_writer.garnish(voice, view.order, card))
        cards = hand.dish()
        return moves.Present(cards, self.pitch_writer.dish(voice, view.order, cards))

    def reviewer(self, view: KitchenView) -> Reviewer:
        verdicts = self.verdicts or judge_round(
            word_critic(self.pack), view, self.notes.earlier_pitches
        )
        return Reviewer(self.pack, view, TASTES[self.character.temperament], verdicts)


class Adviser(Regular):
    """Always the same character, so that one hint does not contradict the last."""

    def __init__(self, pack: KitchenPack, seat: int, rng: Random) -> None:
        super().__init__(pack, seat, rng)
        self.character = STEADY
