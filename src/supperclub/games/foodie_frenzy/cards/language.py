"""What a designer's own Actions, Risks and abilities may say. Stored packs rely on each form."""

from supperclub.games.base.card_language import Form, Language
from supperclub.games.base.cards import Who
from supperclub.games.foodie_frenzy.cards.effects import dishes, hands, money, points_and_slots
from supperclub.games.foodie_frenzy.cards.effects.base import ONE_RIVAL, FrenzyEffect
from supperclub.games.foodie_frenzy.rules.trays import MOST_SLOTS

_PLAYERS = {
    Who.YOU: "whoever plays or opens the card.",
    Who.RIVAL: "one other player, whom you choose. Actions only. A card has one target.",
    Who.NEIGHBOUR: "the player on your left or right, whom you choose. Actions only.",
    Who.EACH_RIVAL: "all but you, starting on your left.",
    Who.EVERYONE: "you, then each rival.",
    Who.RICHEST: "all who have the most money as the card takes effect, you included.",
    Who.LEADER: "all who have the most points as the card takes effect, you included.",
}

LANGUAGE = Language[FrenzyEffect](
    _PLAYERS,
    Form("WHO gain(s) $N", money.GainMoney, "From the Bank.", 99),
    Form("WHO lose(s) $N", money.LoseMoney, "Or all that they have.", 99),
    Form(
        "WHO pay(s) you $N", money.PayYou, "Or all that they have.", 99, money.PayYou.may_happen_to
    ),
    Form("WHO draw(s) N Money card(s)", money.DrawMoney, "From the Bank, at random.", 5),
    Form("WHO draw(s) N [card(s)]", hands.DrawCards, "From the Action deck, Risks and all.", 5),
    Form("WHO discard(s) N [card(s)]", hands.DiscardCards, "Action cards of their choice.", 5),
    Form(
        "WHO take(s) a [free] dish", dishes.TakeMarketDish, "From the Market, if they can eat it."
    ),
    Form("WHO lose(s) a dish", dishes.GiveUpDish, "One of their choice."),
    Form("you take a dish from WHO", dishes.StealDish, "As in Still Hungry.", who=ONE_RIVAL),
    Form("you swap a dish with WHO", dishes.SwapDishes, "As in Tray Exchange.", who=ONE_RIVAL),
    Form("WHO gain(s) N slot(s)", points_and_slots.GainSlots, f"Up to {MOST_SLOTS} in all.", 3),
    Form(
        "WHO lose(s) N [empty] slot(s)",
        points_and_slots.LoseSlots,
        "Empty ones, and not the last.",
        3,
    ),
    Form("WHO gain(s) N point(s)", points_and_slots.GainPoints, "Added to their score.", 20),
    Form("WHO lose(s) N point(s)", points_and_slots.LosePoints, "No score goes below 0.", 20),
    Form("WHO miss(es) a purchase", money.MissBuy, "Their next chance to buy."),
)
