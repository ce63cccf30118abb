"""The critic's line about a pitch. It holds cards' names, and never anything that was typed."""

import re
from collections.abc import Iterable
from zlib import crc32

from supperclub.games.recipe_for_disaster.critic.lexicon import data_file
from supperclub.games.recipe_for_disaster.critic.verdict import Verdict
from supperclub.games.recipe_for_disaster.text.line_picker import stalest_first

_CLEAR_STORY = 0.5
_SECOND_ARTICLE = re.compile(r"\b((?:[Tt]he|[Yy]our|my) )(?:The|An?) ")
"""A designer may call an order "The Big One"."""


def remark_on(verdict: Verdict, said: Iterable[str] = ()) -> str:
    """The same for the same verdict, except that it avoids lines already `said` while it can."""
    dish = verdict.dish
    card, wanted = _cards_to_name(verdict)
    remarks = data_file("remarks")
    lines = [line for occasion in _occasions(verdict, card, wanted) for line in remarks[occasion]]
    luck = crc32(ascii((dish.order, dish.cards, verdict.pitch)).encode())
    line = next(stalest_first(lines, "\n".join(said), luck))
    return _SECOND_ARTICLE.sub(r"\1", line.format(order=dish.order, card=card, wanted=wanted))


def _cards_to_name(verdict: Verdict) -> tuple[str | None, str | None]:
    """An added card that the pitch named and what it stands for, or else a missing card named."""
    dish = verdict.dish
    added = [card for card in dish.added if card in verdict.named]
    missing = [card for card in dish.missing if card in verdict.named]
    if not added:
        return None, next(iter(missing), None)
    card = next((card for card in added if dish.stands_for.get(card) in missing), added[0])
    if len(dish.added) == len(dish.missing) == 1:
        return card, dish.missing[0]
    wanted = dish.stands_for.get(card)
    # A pitch that names some other missing card may have paired them differently.
    return card, wanted if wanted in missing or not missing else None


def _occasions(verdict: Verdict, card: str | None, wanted: str | None) -> list[str]:
    # A pun on a card's name can look like gibberish, and should not be called so.
    if not verdict.sure or (verdict.kind == "gibberish" and verdict.named):
        return ["unsure", "unsure_of_card"] if card else ["unsure"]
    if verdict.kind != "apt":
        return [verdict.kind]
    dish = verdict.dish
    fits = {
        "swap": card and wanted,
        "added": card,
        "missing": wanted and not card,
        "story": verdict.signals.tells_story >= _CLEAR_STORY,
        "self_mocking": verdict.self_mocking,
        "as_ordered": not dish.added and not dish.missing,
    }
    return [occasion for occasion, fit in fits.items() if fit] or ["apt"]
