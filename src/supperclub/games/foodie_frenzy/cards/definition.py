"""What an Action card's definition holds, and what follows from its effects."""

from typing import Literal, Self

from supperclub.games.base.cards import PLAY, BadCard, Card, Who
from supperclub.games.foodie_frenzy.cards.effects.base import FrenzyEffect
from supperclub.games.foodie_frenzy.cards.effects.kept import KeepAsDiscount
from supperclub.games.foodie_frenzy.model.moves import PlayCard
from supperclub.games.foodie_frenzy.model.pack import ActionCard
from supperclub.games.foodie_frenzy.model.state import STOP

Ruling = tuple[Literal["printed", "gap", "change"], str]
"""A card's entry in the rulebook: where the rule comes from, and its words.
They may name the {tray} size, and the {grown} one."""


class Action(Card[FrenzyEffect]):
    play_move = PlayCard

    def __init__(
        self,
        name: str,
        *effects: FrenzyEffect,
        icon: str,
        copies: int,
        text: str = "",
        brief: str = "",
        kind: str = "",
        ruling: Ruling | None = None,
    ) -> None:
        for effect in effects:
            if effect.only_for not in (None, name):
                raise BadCard(f"{type(effect).__name__} is only for {effect.only_for}.")
            if effect.stays and len(effects) > 1:
                raise BadCard(f"{name} stays on the table, so it can have no other effect.")
        super().__init__(name, *effects, icon=icon, copies=copies, text=text, kind=kind)
        self.brief = brief
        self.rule = "play" if kind == PLAY else self.kind
        """Its entry in the rulebook."""
        self.ruling: Ruling = ruling or ("change", self.text)
        self.attack = any(each.harmful and each.who is not Who.YOU for each in effects)
        self.takes_dish = any(effect.picks and effect.who.is_chosen for effect in effects)
        """Whether it names a dish on its target's tray."""

    def renamed(self, name: str, icon: str) -> Self:
        twin = super().renamed(name, icon)
        if self.name == STOP:
            twin.kind = self.kind
        return twin

    def in_pack(self, copies: int, effect: str = "") -> ActionCard:
        """All that the page needs in order to draw and explain it."""
        effects = self.effects
        return ActionCard(
            self.name,
            copies,
            self.kind,
            self.icon,
            self.text,
            attack=self.attack,
            neighbours_only=self.aimed_at is Who.NEIGHBOUR,
            no_target=next((e.no_target for e in effects if e.who.is_chosen and e.no_target), ""),
            discount=sum(e.dollars for e in effects if isinstance(e, KeepAsDiscount)),
            brief=self.brief,
            effect=effect,
        )
