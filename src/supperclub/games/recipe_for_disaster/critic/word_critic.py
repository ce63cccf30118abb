"""The critic that works on words: pure Python, deterministic, and quick enough to simulate with."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import filterfalse
from operator import attrgetter

import msgspec

from supperclub.games.recipe_for_disaster.critic.card_names import Vocabulary
from supperclub.games.recipe_for_disaster.critic.dish import Dish, dish_of
from supperclub.games.recipe_for_disaster.critic.head import trained_head
from supperclub.games.recipe_for_disaster.critic.language_detection import is_foreign
from supperclub.games.recipe_for_disaster.critic.lexicon import STOPS
from supperclub.games.recipe_for_disaster.critic.pitch_features import (
    SHAPES_REMEMBERED,
    Features,
    features_of,
    mentions_in,
)
from supperclub.games.recipe_for_disaster.critic.verdict import (
    AVERAGE,
    WORTH,
    Kind,
    Signals,
    Verdict,
)
from supperclub.games.recipe_for_disaster.critic.word import Word
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack

LONGEST_PITCH = 1000
"""In characters. The rest is not read."""

_AVERAGE_SIGNALS = Signals(AVERAGE, AVERAGE, AVERAGE, AVERAGE)
_text, _cards = attrgetter("text"), attrgetter("cards")
_SURE = 0.65
_REPEAT_OVERLAP = 0.7
_SHORTEST_WORDING = 4


class WordCritic:
    """Safe to share between threads. Verdicts are cached, since a tie-break asks for them again."""

    head_name = "word_head"

    def __init__(self, pack: KitchenPack) -> None:
        self.pack = pack
        self.vocabulary = Vocabulary(pack)
        self._read = lru_cache(maxsize=8)(self.vocabulary.read)
        self._verdict = lru_cache(maxsize=256)(self._judge_alone)
        self._wording = lru_cache(maxsize=1024)(self._wording_of)

    def judge(
        self, order: str, cards: Sequence[str], pitch: str | None, earlier: Iterable[str] = ()
    ) -> Verdict:
        """`pitch` is None if it was said aloud. `earlier` are those the table heard before it."""
        if pitch is None:
            return Verdict(AVERAGE, "aloud", _AVERAGE_SIGNALS, dish_of(self.pack, order, cards))
        verdict = self._verdict(order, tuple(cards), pitch[:LONGEST_PITCH])
        if self._repeats(verdict.pitch, earlier):
            score = min(verdict.score, WORTH["repeat"])
            return Verdict(score, "repeat", Signals(), verdict.dish, pitch=verdict.pitch)
        return verdict

    def inputs(self, dish: Dish, words: Sequence[Word], features: Features) -> tuple[float, ...]:
        """What this critic's head is given."""
        return features

    def _judge_alone(self, order: str, cards: tuple[str, ...], pitch: str) -> Verdict:
        dish = dish_of(self.pack, order, cards)
        words = self._read(pitch)
        if not self._wording(pitch):
            kind: Kind = "gibberish" if pitch.strip(" \t\r\n.…") else "empty"
            return Verdict(WORTH[kind], kind, Signals(), dish, pitch=pitch)
        mentions = mentions_in(words, dish)
        features = features_of(words, dish, mentions)
        if _may_be_foreign(features) and is_foreign(pitch, [*_besides_names(words)]):
            return Verdict(AVERAGE, "foreign", _AVERAGE_SIGNALS, dish, pitch=pitch)

        inputs, swapped = self.inputs(dish, words, features), bool(dish.added or dish.missing)
        score, kind, signals, sure = _weigh(self.head_name, inputs, features, swapped)
        self_mocking = bool(features.recovers)
        return Verdict(score, kind, signals, dish, mentions.own, self_mocking, sure, pitch)

    def _repeats(self, pitch: str, earlier: Iterable[str]) -> bool:
        mine = self._wording(pitch)
        least = _REPEAT_OVERLAP * len(mine)
        for theirs in map(self._wording, earlier):
            shared = len(mine & theirs)
            if shared >= least > 0 and shared >= _REPEAT_OVERLAP * len(mine | theirs):
                return True
        return False

    def _wording_of(self, pitch: str) -> set[str]:
        """Leaves out names where it can, so that an old pitch with new cards is still a repeat."""
        words = self._read(pitch[:LONGEST_PITCH])
        wording = {*_besides_names(words)} - STOPS
        return wording if len(wording) >= _SHORTEST_WORDING else {w.text for w in words} - STOPS


def word_critic(pack: KitchenPack) -> WordCritic:
    """The one critic of these cards, so that all bots and games share its caches."""
    return _word_critic(pack.encoded)


@lru_cache(maxsize=8)
def _word_critic(encoded_pack: bytes) -> WordCritic:
    return WordCritic(msgspec.msgpack.decode(encoded_pack, type=KitchenPack))


def _besides_names(words: Iterable[Word]) -> Iterable[str]:
    return map(_text, filterfalse(_cards, words))


def _may_be_foreign(features: Features) -> bool:
    """Spares plain English the slower check."""
    return features.unknown_share >= max(0.2, 0.4 - features.name_share)


@lru_cache(SHAPES_REMEMBERED)
def _weigh(
    head_name: str, inputs: tuple[float, ...], features: Features, swapped: bool
) -> tuple[float, Kind, Signals, bool]:
    """A verdict's score, kind and signals, and whether it is sure."""
    chances = trained_head(head_name).probabilities(inputs)
    signals = _signals(features, swapped, chances["apt"])
    score = sum([WORTH[kind] * chance for kind, chance in chances.items()])
    score += (1 - WORTH["apt"]) * _merit(signals)
    kind = max(chances, key=chances.__getitem__)
    sure = chances[kind] >= _SURE and (kind != "apt" or score >= WORTH["apt"])
    # Rounding hides last-bit differences between platforms' `exp` and `sum`.
    return round(score, 4), kind, signals, sure


def _signals(features: Features, swapped: bool, apt: float) -> Signals:
    names_dish = min(0.4 * features.names_order + 1.5 * features.own_names, 1)
    explains_swap = names_dish
    if swapped:
        named = min(0.6 * features.names_added + 0.4 * features.names_missing, 1)
        reasons = min(features.swap_words + features.sensory_words, 1)
        explains_swap = min(named * (1 + reasons), 1)
    tells_story = features.story_words * features.length**0.5
    sells = 0.5 * features.any_praise + 0.5 * features.selling_words + 0.6 * features.sensory_words
    return Signals(
        *[round(apt * each, 4) for each in (names_dish, explains_swap, tells_story, min(sells, 1))]
    )


def _merit(signals: Signals) -> float:
    """A story is one way to sell, so a pitch with none can still earn full marks."""
    appeal = max(signals.sells, signals.tells_story)
    return 0.25 * signals.names_dish + 0.4 * signals.explains_swap + 0.35 * appeal
