"""Writes a bot's pitch: two short sentences in its own voice, about what it really swapped."""

import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any

from supperclub.bots.characters import Temperament
from supperclub.games.base.narration import listed
from supperclub.games.recipe_for_disaster.model.pack import PITCH_LENGTH, KitchenPack, Recipe
from supperclub.games.recipe_for_disaster.rules.dish_points import roles
from supperclub.games.recipe_for_disaster.text.line_picker import is_told, stalest_first


class PitchWriter:
    """Never gives a pitch that the table has heard, and retells a line only when it runs short."""

    def __init__(self, pack: KitchenPack, rng: Random, heard: list[str]) -> None:
        """Whoever listens to the table adds to `heard`."""
        self.pack = pack
        self.rng = rng
        self.heard = heard

    def dish(self, temperament: Temperament, order: str, cards: list[str]) -> str:
        shared, voice = phrases(), phrases()[temperament]
        if not cards:
            return self._write(shared["empty"], voice["closing"], order=order)
        recipe = self.pack.recipes[order]
        if swaps := _swaps(recipe, cards):
            card, wanted = swaps[0]
            others = {other: None for other, _ in swaps if other != card}
            words = {"card": self._tasty(card), "wanted": wanted, "cards": listed(others)}
            ending = voice["also" if others else "closing"]
            return self._write(voice["swap"], ending, order=order, **words)
        missing = [wanted for wanted in recipe.ingredients if wanted not in cards]
        words = {"card": self._tasty(self.rng.choice(cards)), "wanted": listed(missing)}
        opening = shared["short"] if missing else voice["as_ordered"]
        return self._write(opening, voice["closing"], order=order, **words)

    def garnish(self, temperament: Temperament, order: str, card: str) -> str:
        voice = phrases()[temperament]
        return self._write(voice["garnish"], voice["closing"], order=order, card=self._tasty(card))

    def boasts(self, temperament: Temperament, order: str) -> list[str]:
        """Sentences to end a pitch with: those that the table has yet to hear, while any are."""
        lines = phrases()[temperament]["boast"]
        told = "\n".join(self.heard)
        fresh = [line for line in lines if not is_told(line, told)]
        return [line.format(order=order) for line in fresh or lines]

    def _tasty(self, card: str) -> str:
        return f"{self.rng.choice(_adjectives(*self.pack.ingredient_named[card].tags))} {card}"

    def _write(self, openings: Sequence[str], endings: Sequence[str], **words: str) -> str:
        told = "\n".join(self.heard)
        ending_luck, opening_luck = self.rng.getrandbits(16), self.rng.getrandbits(16)
        for opening in stalest_first(openings, told, opening_luck):
            for ending in stalest_first(endings, told, ending_luck):
                pitch = f"{opening} {ending}".format_map(words)[:PITCH_LENGTH]
                if pitch not in self.heard:
                    return pitch
        return ""


@cache
def phrases() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name("voices.toml").read_text("utf-8"))


@lru_cache(maxsize=1024)
def _adjectives(*tags: str) -> list[str]:
    known = phrases()["adjectives"]
    return [word for tag in tags for word in known.get(tag, ())] or phrases()["untagged"]


def _swaps(recipe: Recipe, cards: list[str]) -> list[tuple[str, str]]:
    """Each card that was not ordered, and what it replaces. Those of the same group come first."""
    matched = roles(recipe, cards)
    stand_ins = [
        (cards[place], wanted) for place, wanted in matched.items() if cards[place] != wanted
    ]
    if len(matched) == len(cards):
        return stand_ins
    wild_cards = [card for place, card in enumerate(cards) if place not in matched]
    unmatched = [wanted for wanted in recipe.ingredients if wanted not in matched.values()]
    return [*stand_ins, *zip(wild_cards, unmatched, strict=False)]
