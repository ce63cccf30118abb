"""Reading the Action deck: printed cards, renamed copies, and a designer's own."""

from functools import cache, partial
from pathlib import Path

from supperclub.games.base.card_language import LanguageRow
from supperclub.games.base.cards import Who, describe
from supperclub.games.base.invented import name_or_sentences, read_playable
from supperclub.games.foodie_frenzy.cards.actions import ACTIONS
from supperclub.games.foodie_frenzy.cards.invented import (
    AT_THE_START,
    invent_action,
    without_a_target,
)
from supperclub.games.foodie_frenzy.cards.language import LANGUAGE
from supperclub.games.foodie_frenzy.cards.risks import EFFECTS
from supperclub.games.foodie_frenzy.model.pack import ActionCard, RiskCard
from supperclub.games.foodie_frenzy.pack.columns import ActionRow, RiskRow
from supperclub.packs.reader import PackReader, Row

_BUILT_IN_ACTIONS = [ActionRow(action.name, action.copies) for action in ACTIONS.values()]


def language_sheet() -> list[LanguageRow]:
    return [
        *LANGUAGE.listing(),
        *(LanguageRow(name, "As an Action’s effect: a renamed copy.") for name in ACTIONS),
        *(
            LanguageRow(name, f"As a Risk’s effect: {row.explanation.format('(amount)')}")
            for name, row in EFFECTS.items()
        ),
        LanguageRow(f"{AT_THE_START}, …", "Begins a character’s ability."),
        LanguageRow(
            "when you buy a Malay dish, …",
            "Begins a character’s ability. Name any cuisine or ingredient, or none.",
        ),
    ]


def read_actions(reader: PackReader) -> list[Row[ActionCard]]:
    cards = []
    for row in reader.named_table("actions", ActionRow, _BUILT_IN_ACTIONS):
        if found := read_playable(reader, row, ACTIONS, invent_action):
            action, effect = found
            cards.append(reader.with_artwork(action.in_pack(row.card.copies, effect), row))
    return cards


def read_risks(reader: PackReader) -> list[Row[RiskCard]]:
    risks = []
    for row in reader.named_table("risks", RiskRow):
        if risk := reader.read(partial(_risk, reader, row), row.card.effect, row, "effect"):
            risks.append(reader.with_artwork(risk, row))
    return risks


@cache
def _printed_risks() -> dict[str, RiskRow]:
    rows = PackReader(Path(__file__).with_name("built_in")).table("risks", RiskRow)
    return {row.card.name: row.card for row in rows}


def _risk(reader: PackReader, row: Row[RiskRow], text: str) -> RiskCard:
    card, amount = row.card, row.card.amount
    effect = name_or_sentences(text, [*EFFECTS, *_printed_risks()])
    if printed := _printed_risks().get(effect):
        effect, amount = printed.effect, printed.amount if amount is None else amount
    named = EFFECTS.get(effect)
    if named and amount is None:
        amount = named.usual_amount
    risk = risk_card(card.name, effect, amount or 0, card.copies, card.text, card.icon)
    if amount and not risk.amount:
        reader.warn(f"{effect} takes no amount, so this one is ignored.", row, "amount")
    return risk


def risk_card(
    name: str, effect: str, amount: int, copies: int, text: str, icon: str | None
) -> RiskCard:
    """`effect` is sentences, or a name in `cards/risks.py`."""
    if named := EFFECTS.get(effect):
        usual_icon, explanation, lucky = named.icon, named.explanation.format(amount), named.lucky
    else:
        effects = without_a_target(effect, "a Risk")
        usual_icon, explanation = effects[0].icon, describe(effects)
        lucky = not any(e.harmful and e.who in (Who.YOU, Who.EVERYONE) for e in effects)
    amount = amount if named and named.usual_amount else 0
    return RiskCard(name, effect, amount, copies, text, icon or usual_icon, explanation, lucky)
