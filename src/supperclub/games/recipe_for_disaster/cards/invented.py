"""A designer's Specials, and what they may say. Stored packs rely on each form."""

from supperclub.games.base.card_language import Form, Language
from supperclub.games.base.cards import PLAY, CardSet, Who
from supperclub.games.recipe_for_disaster.cards import effects, trades
from supperclub.games.recipe_for_disaster.cards.definition import SpecialCard
from supperclub.games.recipe_for_disaster.cards.specials import SPECIAL_FOR_MOVE, SPECIALS
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack

_PLAYERS = {
    Who.YOU: "whoever plays the card.",
    Who.RIVAL: "one other chef, whom you choose. A card has one target.",
    Who.NEIGHBOUR: "the chef on your left or right, whom you choose.",
    Who.EACH_RIVAL: "all but you, starting on your left. Nothing happens to a shut kitchen.",
    Who.EVERYONE: "you, then each rival.",
    Who.RICHEST: "all who hold the most cards as this one is played, you included.",
    Who.LEADER: "all who have the most Golden Turnips, you included.",
}
_OTHERS = [who for who in Who if who not in (Who.YOU, Who.EVERYONE)]

LANGUAGE = Language[effects.KitchenEffect](
    _PLAYERS,
    Form("WHO draw(s) N [card(s)]", effects.Draw, "From the Fridge.", 5),
    Form("WHO discard(s) N [card(s)]", effects.Discard, "Ingredients, at random.", 5),
    Form("you take N [card(s)] from WHO", trades.Steal, "Ingredients, at random.", 5, _OTHERS),
    Form("you swap N [card(s)] with WHO", trades.Swap, "Ingredients, at random.", 5, _OTHERS),
    Form("WHO get(s) a strike", effects.Strike, "It can shut a kitchen."),
    Form("WHO lose(s) a strike", effects.LiftStrike, "A kitchen that is shut stays shut."),
    Form("WHO roll(s) the die", effects.RollDie, "For a strike, at the odds of Rats!"),
    Form("WHO take(s) N [card(s)] from the Market", trades.TakeFromMarket, "Free, at random.", 3),
    Form("you replace the Market", trades.ReplaceMarket, "With a full new one.", who=[Who.YOU]),
)


def invent_special(name: str, effect: str, icon: str = "") -> SpecialCard:
    """`effect` is sentences, or the name of the printed card that this is a copy of."""
    if effect in SPECIALS:
        return SPECIALS[effect].renamed(name, icon)
    does = LANGUAGE.read(effect)
    return SpecialCard(
        name, *does, icon=icon or does[0].icon, copies=0, kind=PLAY, rule="own-cards"
    )


def specials_of(pack: KitchenPack) -> CardSet[SpecialCard]:
    own = [
        invent_special(card.name, card.effect, card.icon) for card in pack.specials if card.effect
    ]
    return CardSet(SPECIALS, SPECIAL_FOR_MOVE, own)
