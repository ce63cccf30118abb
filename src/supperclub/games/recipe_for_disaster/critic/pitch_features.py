"""What can be counted in a pitch's words."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from supperclub.games.recipe_for_disaster.critic.dish import Dish
from supperclub.games.recipe_for_disaster.critic.word import Word, count_kinds, counters_of

SHAPES_REMEMBERED = 8192
"""Bots' pitches differ in their cards far more than in their features."""

_tally, _content, _beat, _hints = map(attrgetter, ("tally", "content", "beat", "hints"))
_MAY_SOUR = counters_of("insult", "negation")
_NEGATION_REACH = 4
_LINKING_VERBS = frozenset({"is", "are", "r", "was", "were", "smells", "tastes"})


class Mentions(NamedTuple):
    own: frozenset[str]
    """The cards of this dish and its order that the pitch names."""
    strays: int
    """How many other cards it names."""


class Tone(NamedTuple):
    praise: int
    insults: int = 0
    ends_badly: bool = False
    last_insult: float = 0
    """How far through the pitch it comes."""
    recovers: bool = False
    """An insult is followed by praise or a "but": self-mockery that still sells."""


class Features(NamedTuple):
    """The inputs of the trained heads. Each runs from 0 to 1."""

    names_anything: float
    names_order: float
    names_added: float
    names_missing: float
    own_names: float
    any_stray: float
    stray_share: float
    wrong_swap: float
    """It names a card that is not there, and none of those that were swapped in."""
    name_share: float
    only_lists: float
    own_words: float
    grammar_share: float
    keyword_share: float
    keyword_run: float
    repetition: float
    any_mashed: float
    mashed_share: float
    unknown_share: float
    length: float
    any_praise: float
    praise_share: float
    any_insult: float
    insults: float
    ends_badly: float
    last_insult: float
    recovers: float
    negations: float
    swap_words: float
    story_words: float
    selling_words: float
    sensory_words: float


def mentions_in(words: Sequence[Word], dish: Dish) -> Mentions:
    own: set[str] = set()
    strays = set()
    for word in filter(_hints, words):
        # "Chicken" names Butter Chicken only where there is no Chicken to name.
        if found := word.cards & dish.names or word.hints & dish.names:
            own |= found
        elif word.cards:
            strays.add(word.cards)
    return Mentions(frozenset(own), len(strays))


def features_of(words: Sequence[Word], dish: Dish, mentions: Mentions) -> Features:
    """`words` must hold at least one that is not a stop."""
    tally, content = sum(map(_tally, words)), [*filter(None, map(_content, words))]
    longest_run = len(max("".join(map(_beat, words)).split(" ")))
    own, strays = mentions
    names = dish.order in own, not own.isdisjoint(dish.added), not own.isdisjoint(dish.missing)
    tone = _tone(words, dish) if tally & _MAY_SOUR else None
    repeats = len(content) - len(set(content))
    return _scaled(len(words), tally, len(own), strays, names, longest_run, repeats, tone)


@lru_cache(SHAPES_REMEMBERED)
def _scaled(
    words: int,
    tally: int,
    own: int,
    strays: int,
    names: tuple[bool, bool, bool],
    keyword_run: int,
    repeats: int,
    tone: Tone | None,
) -> Features:
    count = count_kinds(tally)
    length, own_words = words - count["stop"], count["own"]
    names_order, names_added, names_missing = names
    tone = tone or Tone(count["praise"])
    return Features(
        names_anything=bool(own),
        names_order=names_order,
        names_added=names_added,
        names_missing=names_missing,
        own_names=min(own / 5, 1),
        any_stray=strays > 0,
        stray_share=strays / (strays + own or 1),
        wrong_swap=strays > 0 and not names_added,
        name_share=count["name"] / length,
        only_lists=bool(own or strays) / (1 + own_words),
        own_words=min(own_words / 8, 1),
        grammar_share=min(2 * count["grammar"] / length, 1),
        keyword_share=count["keyword"] / length,
        keyword_run=min(keyword_run / 10, 1),
        repetition=min(2 * repeats / length, 1),
        any_mashed=count["mashed"] > 0,
        mashed_share=min(2 * (count["mashed"] + count["nonsense"]) / length, 1),
        unknown_share=count["unknown"] / length,
        length=min(length / 20, 1),
        any_praise=tone.praise > 0,
        praise_share=min(3 * tone.praise / length, 1),
        any_insult=tone.insults > 0,
        insults=min(tone.insults / 3, 1),
        ends_badly=tone.ends_badly,
        last_insult=tone.last_insult,
        recovers=tone.recovers,
        negations=min(count["negation"] / 2, 1),
        swap_words=min(count["swap"] / 2, 1),
        story_words=min(count["story"] / 2, 1),
        selling_words=min(count["sell"] / 2, 1),
        sensory_words=min(count["sensory"] / 3, 1),
    )


def _tone(words: Sequence[Word], dish: Dish) -> Tone:
    """A negation flips what follows it, and running down a missing card is no insult."""
    praise = insults = negated = last_insult = 0
    ends_badly = about_missing = False
    for place, word in enumerate(words, start=1):
        kinds = word.kinds
        if "stop" in kinds or "contrast" in kinds:
            ends_badly = ends_badly and "stop" in kinds
            negated, about_missing = 0, False
        elif "negation" in kinds:
            negated = _NEGATION_REACH + 1
        elif word.cards:
            about_missing = word.cards.issubset(dish.missing) and _is_subject(words, place)
        elif "praise" in kinds or "insult" in kinds or (negated and "invitation" in kinds):
            if ("insult" in kinds) == bool(negated):
                praise, ends_badly = praise + 1, False
            elif not about_missing:
                insults, ends_badly, last_insult = insults + 1, True, place
            negated = 0
        if negated:
            negated -= 1
    recovers = insults > 0 and not ends_badly
    return Tone(praise, insults, ends_badly, last_insult / len(words), recovers)


def _is_subject(words: Sequence[Word], next_place: int) -> bool:
    return next_place < len(words) and words[next_place].text in _LINKING_VERBS
