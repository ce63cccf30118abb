"""The Action cards. To add one, add its definition to the end of the list."""

from supperclub.games.base.cards import Who
from supperclub.games.foodie_frenzy.cards.definition import Action
from supperclub.games.foodie_frenzy.cards.effects import dishes, hands, kept, money
from supperclub.games.foodie_frenzy.model.state import ANTIDOTE, CHERRY, DISCOUNT, STOP, TOILET
from supperclub.games.foodie_frenzy.rules.market import DISHES_TASTED

# The order is that of the built-in pack, and so of seeded deals and of PettingZoo's spaces.
_CARDS = [
    Action(
        ANTIDOTE,
        kept.KeepAsAntidote(),
        icon="💊",
        copies=2,
        text="Keep this until you buy a dish that you cannot eat."
        " It lifts the allergy or the spice.",
        brief="Cure for one dish",
        ruling=(
            "gap",
            "It waits in front of you until you buy a dish that you cannot eat, and lifts either"
            " the allergy or the spice. Two lift both. It does nothing for a dish that you do not"
            " buy.",
        ),
    ),
    Action(
        DISCOUNT,
        kept.KeepAsDiscount(2),
        icon="🏷️",
        copies=1,
        brief="$2 off a dish",
        ruling=(
            "gap",
            "It waits in front of you and takes $2 off your next purchase. If you have several,"
            " they all go at once, and the price stops at $0.",
        ),
    ),
    Action(
        "Food Tester",
        dishes.TasteDishes(),
        icon="🥄",
        copies=1,
        text=f"See the next {DISHES_TASTED} dishes in secret. One that you can eat is free.",
        brief="Get a free dish",
        ruling=(
            "gap",
            "You alone see the top four of the Food deck, and keep one that you can eat for free."
            " With a full tray {when_full}. The others go back as they were.",
        ),
    ),
    Action(
        TOILET,
        kept.GrowTray(),
        icon="🚽",
        copies=4,
        kind="toilet",
        text="Make room! Your tray holds more dishes for the rest of the game. Once only.",
        brief="Grow your tray",
        ruling=(
            "printed",
            "Your tray grows from {tray} slots to {grown}, and can grow no further.",
        ),
    ),
    Action(
        "Hidden Jackpot",
        money.DrawMoney(2),
        icon="💰",
        copies=1,
        kind="jackpot",
        text="The Bank deals you 2 more Money cards.",
        brief="Draw money",
        ruling=("printed", "The Bank gives you two Money cards at random."),
    ),
    Action(
        "Lucky Draw",
        hands.DrawCards(1),
        icon="🍀",
        copies=1,
        text="Take another card from the Action deck. It might be a Risk.",
        brief="Draw a card",
        ruling=("printed", "You get one more card from the Action deck, which could be a Risk."),
    ),
    Action(
        "Sabotage!",
        hands.SabotageHand(2, who=Who.RIVAL),
        icon="💣",
        copies=3,
        text="See a rival’s Action cards in secret, and throw away 2 of them.",
        brief="Bin their cards",
        ruling=("printed", "You see one rival’s Action cards, and choose two for them to lose."),
    ),
    Action(
        "Still Hungry",
        dishes.StealDish(who=Who.NEIGHBOUR),
        icon="🤤",
        copies=1,
        text="Help yourself to a neighbour’s dish, if you can eat it and have a free slot.",
        brief="Steal a dish",
        ruling=(
            "printed",
            "A dish moves from a neighbour’s tray to yours, at no cost. It must be one that you"
            " can eat, and you need an empty slot for it.",
        ),
    ),
    Action(
        STOP,
        hands.CancelCard(),
        icon="🛑",
        copies=4,
        text="Answer someone’s Action card with this to cancel it. A Stop! can be stopped too.",
        brief="Cancel a card",
        ruling=(
            "printed",
            "This cancels someone else’s Action card, even another Stop!. It is no use against a"
            " Risk.",
        ),
    ),
    Action(
        "Tray Exchange",
        dishes.SwapDishes(who=Who.RIVAL),
        icon="🔄",
        copies=2,
        text="Swap a dish with anyone, willing or not. You must both be able to eat what you get.",
        brief="Swap a dish",
        ruling=(
            "printed",
            "One of your dishes changes places with one of a rival’s. Neither of you may end up"
            " with a dish that you cannot eat.",
        ),
    ),
    Action(
        CHERRY,
        kept.PlaceCherry(),
        icon="🍒",
        copies=2,
        kind="cherry",
        text="One of your dishes is worth a point more from now on, whoever holds it.",
        brief="+1 point on a dish",
        ruling=("printed", "It adds a point to one of your dishes, and never comes off."),
    ),
]

ACTIONS = {action.name: action for action in _CARDS}
TURN_PLAYS = {action.kind: action for action in _CARDS if action.name != STOP}
"""The cards that can be a turn's one play, by the kind of their move."""
