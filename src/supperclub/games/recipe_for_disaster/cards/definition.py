"""What a Special's definition holds, and what follows from its effects."""

from typing import Self

from supperclub.games.base.cards import BadCard, Card, Who
from supperclub.games.recipe_for_disaster.cards.effects import ChangeOrder, KitchenEffect
from supperclub.games.recipe_for_disaster.model.moves import PlayCard
from supperclub.games.recipe_for_disaster.model.pack import Special

_AIM, _BUTTON = "Tap a chef to play it on.", "Play it"


class SpecialCard(Card[KitchenEffect]):
    """Past `copies`, every argument is flavour and has a default.

    `told` is the log's sentence, with the player as `{who}` and the target as `{whose}`. `rule`
    is the rulebook's entry behind it. The page says `aim` while the player picks a target, and
    `button` plays the card.
    """

    play_move = PlayCard

    def __init__(
        self,
        name: str,
        *effects: KitchenEffect,
        icon: str,
        copies: int,
        text: str = "",
        kind: str = "",
        told: str = "",
        rule: str = "specials",
        aim: str = _AIM,
        button: str = _BUTTON,
    ) -> None:
        super().__init__(name, *effects, icon=icon, copies=copies, text=text, kind=kind)
        self.told, self.rule, self.aim, self.button = told, rule, aim, button
        *earlier, last = effects
        if any(effect.answer for effect in earlier) or (last.answer and last.who is not Who.YOU):
            raise BadCard(f"Only the last effect of {name} may ask, and only its player.")
        self.answer = last.answer
        """The move that finishes it, if it asks a question."""
        self.changes_order = isinstance(last, ChangeOrder)
        self.gain = sum(each.worth() for each in effects if each.who in (Who.YOU, Who.EVERYONE))
        """What it is worth to its player's own hand and record."""
        self.gain += sum(each.players_worth for each in effects)
        self.harm = -sum(each.worth() for each in effects if each.who is not Who.YOU)
        """What it costs a rival whom it happens to."""
        tops = Who.LEADER, Who.RICHEST
        self.harms_the_top = [each.who for each in effects if each.who in tops and each.worth() < 0]

    def renamed(self, name: str, icon: str) -> Self:
        twin = super().renamed(name, icon)
        twin.told, twin.aim, twin.button = "", _AIM, _BUTTON
        return twin

    def in_pack(self, copies: int, effect: str = "") -> Special:
        looks = self.icon, self.text, self.kind, self.aim, self.button
        return Special(self.name, copies, *looks, effect)

    def best_effect(self) -> KitchenEffect:
        """The one that is the reason to play it."""
        if self.changes_order:
            return self.effects[-1]
        return max(self.effects, key=lambda each: each.worth() * (1 if each.who is Who.YOU else -1))
