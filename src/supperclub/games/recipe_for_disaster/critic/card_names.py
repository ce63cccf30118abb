"""Finds a pack's card names in a pitch, however they are spelt."""

import re
from functools import lru_cache
from itertools import chain

from supperclub.games.recipe_for_disaster.critic.language_detection import is_mashed
from supperclub.games.recipe_for_disaster.critic.lexicon import (
    STOPS,
    aliases_of,
    base_forms,
    is_listed,
    kinds_of,
    tokens,
)
from supperclub.games.recipe_for_disaster.critic.word import Word, make_word
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack

_DOUBLED = re.compile(r"(.)\1+")
_SHORTEST_MISSPELLING = 5
_LONGEST_WORD = 30


class Vocabulary:
    def __init__(self, pack: KitchenPack) -> None:
        self._cards: dict[str, set[str]] = {}
        self._hints: dict[str, set[str]] = {}
        for ingredient in pack.ingredients:
            self._add(ingredient.name, tokens(ingredient.icon))
        taken = set(self._cards)
        for order in pack.orders:
            self._add(order.name, tokens(order.icon), taken)
        self._by_typo = {
            typo: word
            for word in sorted(self._hints)
            if len(word) >= _SHORTEST_MISSPELLING
            for typo in _typo_keys(word)
        }
        self._words = lru_cache(maxsize=8192)(self._words_in)

    def read(self, text: str) -> list[Word]:
        return [*chain.from_iterable(map(self._words, text.split()))]

    def _words_in(self, unspaced: str) -> tuple[Word, ...]:
        return tuple(map(self._look_up, tokens(unspaced)))

    def _add(self, name: str, icons: list[str], taken: set[str] | None = None) -> None:
        """A word of a longer name is only a hint if it is everyday English, or already `taken`."""
        words = [word for word in tokens(name) if word not in STOPS]
        parts = [word for word in words if "grammar" not in kinds_of(word) and word != "and"]
        whole = ["".join(words), *(alias for word in parts for alias in aliases_of(word))]
        distinctive = [word for word in parts if not is_listed(word)]
        for word in (*whole, *distinctive, *icons):
            if word not in (taken or ()):
                self._cards.setdefault(word, set()).add(name)
        for word in (*whole, *parts, *icons):
            self._hints.setdefault(word, set()).add(name)

    def _look_up(self, text: str) -> Word:
        if text in STOPS:
            return make_word(text, frozenset({"stop"}))
        kinds = kinds_of(text)
        key = self._name_key(text, may_be_misspelt=not kinds)
        if key is None:
            return make_word(text, kinds or frozenset({"mashed" if is_mashed(text) else "unknown"}))
        cards = frozenset(self._cards.get(key, ()))
        if cards and (key == text or not is_listed(text)):
            return make_word(text, frozenset({"name"}), cards, frozenset(self._hints[key]))
        return make_word(text, kinds or frozenset({"name"}), hints=frozenset(self._hints[key]))

    def _name_key(self, text: str, may_be_misspelt: bool) -> str | None:
        for form in (*base_forms(text), f"{text}s"):
            if form in self._hints:
                return form
        if may_be_misspelt and _SHORTEST_MISSPELLING <= len(text) <= _LONGEST_WORD:
            for typo in (*_typo_keys(text), *_typo_keys(text.removesuffix("s"))):
                if typo in self._by_typo:
                    return self._by_typo[typo]
        return None


def _typo_keys(word: str) -> list[str]:
    """Two spellings share a key if they are about one edit apart (symmetric deletion)."""
    single = _DOUBLED.sub(r"\1", word[:_LONGEST_WORD])
    shorter = (single[:place] + single[place + 1 :] for place in range(1, len(single)))
    return [single, *(key for key in shorter if len(key) >= _SHORTEST_MISSPELLING)]
