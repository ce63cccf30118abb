"""The critic that also weighs meaning. Importing this needs the extra `critic`."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from supperclub.games.recipe_for_disaster.critic.dish import Dish
from supperclub.games.recipe_for_disaster.critic.encoder import SentenceEncoder, Vector
from supperclub.games.recipe_for_disaster.critic.lexicon import data_file
from supperclub.games.recipe_for_disaster.critic.pitch_features import Features
from supperclub.games.recipe_for_disaster.critic.word import Word
from supperclub.games.recipe_for_disaster.critic.word_critic import WordCritic
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack

_MOST_RIVALS = 100
"""Bounds the work for a very large pack."""
_SIMILARITY_SCALE = 3
"""Cosines span about a third of the range of the word features."""


class ModelCritic(WordCritic):
    """Making one and judging both block, so a server does them in a worker process."""

    head_name = "model_head"

    def __init__(self, pack: KitchenPack, encoder: SentenceEncoder) -> None:
        super().__init__(pack)
        self._encoder = encoder
        self._card_vector = cache(encoder.encode)
        self._rivals = [
            *(order.name for order in pack.orders[: _MOST_RIVALS // 2]),
            *(ingredient.name for ingredient in pack.ingredients[: _MOST_RIVALS // 2]),
        ]
        self._rival_vectors = np.stack([self._card_vector(name) for name in self._rivals])
        self._tone = _tone_axis(encoder)

    def inputs(self, dish: Dish, words: Sequence[Word], features: Features) -> tuple[float, ...]:
        meaning = self._encoder.encode(" ".join(word.text for word in words))
        whole, ending = _without_names(words), _without_names(_last_sentence(words))
        tone = {text: float(self._tone @ self._encoder.encode(text)) for text in {whole, ending}}
        cosines = (*self._similarities(meaning, dish), tone[whole], tone[ending])
        return (*features, *(_SIMILARITY_SCALE * each for each in cosines))

    def _similarities(self, meaning: Vector, dish: Dish) -> list[float]:
        """How near the pitch is to this dish, against how near it is to the pack's other cards."""
        near = {name: float(self._card_vector(name) @ meaning) for name in dish.names}
        to_rivals = self._rival_vectors @ meaning
        usual, nearest = float(to_rivals.mean()), max(near.values())
        strays = [name not in dish.names for name in self._rivals]
        swapped = [near[name] for name in (*dish.added, *dish.missing)]
        return [
            usual,
            near[dish.order] - usual,
            max(swapped, default=nearest) - usual,
            nearest - usual,
            nearest - float(to_rivals[strays].max(initial=usual)),
        ]


def _tone_axis(encoder: SentenceEncoder) -> Vector:
    """The unit vector from scorn to praise."""
    anchors = data_file("english")["tone"]
    bad, good = (sum(map(encoder.encode, anchors[side])) for side in ("bad", "good"))
    axis: Vector = np.subtract(good, bad)
    return axis / np.linalg.norm(axis)


def _last_sentence(words: Sequence[Word]) -> Sequence[Word]:
    """Where a joke at the chef's own expense turns into a sale, or does not."""
    turns = [at for at, word in enumerate(words[:-3]) if word.text in (".", "!", "?", "but")]
    return words[turns[-1] + 1 :] if turns else words


def _without_names(words: Sequence[Word]) -> str:
    """So that tone comes from how a pitch is put, and not from how nice its foods are."""
    return " ".join("food" if word.cards else word.text for word in words)
