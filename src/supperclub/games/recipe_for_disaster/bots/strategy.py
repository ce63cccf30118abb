"""The rules of thumb by which `regular` takes a turn."""

from collections.abc import Callable, Sequence
from typing import cast

from msgspec import Struct

from supperclub.engine.prompts import Offer
from supperclub.games.base.cards import TARGET, Who
from supperclub.games.recipe_for_disaster.bots.rated_hand import RatedHand
from supperclub.games.recipe_for_disaster.bots.temperaments import Habits
from supperclub.games.recipe_for_disaster.cards.definition import SpecialCard
from supperclub.games.recipe_for_disaster.model import moves
from supperclub.games.recipe_for_disaster.model.pack import KitchenPack
from supperclub.games.recipe_for_disaster.model.results import RoundResult
from supperclub.games.recipe_for_disaster.model.state import Chef
from supperclub.games.recipe_for_disaster.model.view import ChefView

RUMMAGE_DEPTH = 15
"""About as many cards as a person gets through in a dive."""

_PLAIN = frozenset({"check_fridge", "market", "dive", "ring_bell", "pass"})

LONGEST_PREP = 12
"""In turns each. Somebody has to ring, whatever the pack."""

# Found by self-play. Dish points here are out of the printed 8.
_SAFE_DISH = 7
_SAFE_FIRST_DISH = 6
_LEAD_TO_FEEL_SAFE = 2
_POINTS_PER_STRIKE = 1
_BETTER_THAN_A_DIVE = 0.8
"""A guess, for a designer's Specials: no printed one gains this much."""


class Turn(Struct, gc=False):
    """What a chef weighs up. A search fills one in from an imagined game."""

    seat: int
    kinds: list[str]
    """The kinds of move on offer."""
    specials: dict[SpecialCard, Offer]
    """Those that can be played."""
    hand: RatedHand
    market: list[str]
    chefs: Sequence[ChefView] | Sequence[Chef]
    is_last: bool
    laps: int
    """How many times play has gone round the table."""
    worth_diving: bool
    """Whether the Dumpster seems to hold an ingredient."""
    previous: RoundResult | None
    habits: Habits


def take_turn(turn: Turn) -> moves.KitchenMove:
    hand = turn.hand
    if not hand.missing or turn.laps >= LONGEST_PREP:
        return _ring_or_pass(turn)
    if len(hand.missing) == 1 and hand.missing[0] in turn.market and (buy := purchase(turn)):
        return buy
    handicap = _strikes_behind(turn)
    if handicap is None:
        return _ring_or_pass(turn)
    shortfall = _points_to_feel_safe(turn) - hand.points
    if shortfall > 1 and (special := _best_special(turn, _helps_a_poor_hand)):
        return special
    shortfall += _POINTS_PER_STRIKE * handicap - turn.is_last
    wanted = None if len(hand.cards) < turn.habits.cards_to_shop else _best_buy(turn)
    if wanted and hand.gain(wanted) >= shortfall and (buy := _pay_for(hand, wanted)):
        return buy
    # With the round unlikely to be won, a strike costs little, and a dive's card is kept for good.
    if shortfall >= turn.habits.dives_for and _dares_to_dive(turn):
        return moves.Dive()
    if wanted and shortfall > 0 and (buy := _pay_for(hand, wanted)):
        return buy
    return _play_safe(turn, content=hand.points >= _scaled(turn, _SAFE_DISH))


def _dares_to_dive(turn: Turn) -> bool:
    spare = turn.hand.options.strike_limit - 1 - turn.chefs[turn.seat].strikes
    return "dive" in turn.kinds and turn.worth_diving and spare >= turn.habits.strikes_to_spare


def _strikes_behind(turn: Turn) -> int | None:
    """Compared with the cleanest rival. None if all are shut down, and the round is won."""
    me = turn.chefs[turn.seat]
    rivals = [chef.strikes for chef in turn.chefs if chef is not me and not chef.shut_down]
    return me.strikes - min(rivals) if rivals else None


def _points_to_feel_safe(turn: Turn) -> int:
    """It takes less at a table where the last round's dishes were poor."""
    if turn.previous is None:
        return _scaled(turn, _SAFE_FIRST_DISH)
    best = 0
    for dish in turn.previous.dishes:
        if dish.dish_points > best and dish.seat != turn.seat:
            best = dish.dish_points
    return min(_scaled(turn, _SAFE_DISH), best + _LEAD_TO_FEEL_SAFE)


def _scaled(turn: Turn, points: int) -> int:
    return points * turn.hand.options.exact_points // 2


def _play_safe(turn: Turn, content: bool) -> moves.KitchenMove:
    if special := _best_special(turn, _is_worth_a_turn):
        return special
    if content and "ring_bell" in turn.kinds:
        return moves.RingBell()
    if spare := turn.hand.spare():
        return moves.CheckFridge(spare[0])
    return _ring_or_pass(turn)


def _ring_or_pass(turn: Turn) -> moves.KitchenMove:
    if "ring_bell" in turn.kinds:
        return moves.RingBell()
    return _best_special(turn, _suits_a_finished_hand) or moves.Pass()


def specials_in(pack: KitchenPack, offers: Sequence[Offer]) -> dict[SpecialCard, Offer]:
    offered = pack.special.offered
    return {
        card: offer for offer in offers if offer.kind not in _PLAIN and (card := offered(offer))
    }


def _helps_a_poor_hand(card: SpecialCard) -> bool:
    return card.changes_order or card.gain >= _BETTER_THAN_A_DIVE


def _is_worth_a_turn(card: SpecialCard) -> bool:
    return card.gain + card.harm > 0 and not card.changes_order


def _suits_a_finished_hand(card: SpecialCard) -> bool:
    return _is_worth_a_turn(card) and card.harm > 0 and card.gain >= 0


def _best_special(turn: Turn, suits: Callable[[SpecialCard], bool]) -> moves.KitchenMove | None:
    if not turn.specials:
        return None
    cards = [card for card in turn.specials if suits(card) and not _backfires(turn, card)]
    if not cards:
        return None
    return play_special(turn, max(cards, key=lambda card: card.gain + card.harm))


def _backfires(turn: Turn, card: SpecialCard) -> bool:
    """Whether it harms the leader or the richest, and that is its player."""
    if not (harmed := card.harms_the_top):
        return False
    me, chefs = turn.chefs[turn.seat], turn.chefs
    return (Who.LEADER in harmed and all(me.turnips >= chef.turnips for chef in chefs)) or (
        Who.RICHEST in harmed and all(me.hand_size >= chef.hand_size for chef in chefs)
    )


def play_special(turn: Turn, card: SpecialCard) -> moves.KitchenMove:
    picks = {TARGET: _biggest_threat(turn, card)} if card.aimed_at else {}
    return cast("moves.KitchenMove", card.as_move(**picks))


def purchase(turn: Turn) -> moves.Market | None:
    """The best buy that improves the dish and is paid for with spare cards."""
    card = _best_buy(turn)
    return _pay_for(turn.hand, card) if card else None


def _best_buy(turn: Turn) -> str | None:
    card = turn.hand.most_useful(turn.market) if "market" in turn.kinds else None
    return card if card and turn.hand.gain(card) else None


def _pay_for(hand: RatedHand, card: str) -> moves.Market | None:
    price = hand.options.market_cost
    payment = hand.adding(card).spare()[:price]
    return moves.Market(card, payment) if len(payment) == price else None


def _biggest_threat(turn: Turn, card: SpecialCard) -> int:
    """The open rival with most turnips, among those whose round is not already spoilt."""
    chefs = turn.chefs
    seats = [(turn.seat + step) % len(chefs) for step in range(1, len(chefs))]
    rivals = [seat for seat in seats if seat in turn.specials[card].picks[TARGET].among]
    return max(rivals, key=lambda seat: (-chefs[seat].strikes, chefs[seat].turnips))


def finds(hand: RatedHand, heap: list[str]) -> list[str]:
    """The ingredients that a chef has time to see."""
    return [*filter(hand.recipe.group_of.__contains__, heap[:RUMMAGE_DEPTH])]


def rummage(hand: RatedHand, heap: list[str]) -> moves.Take | moves.CloseLid:
    found = finds(hand, heap)
    return moves.Take(hand.best_of(found)) if found else moves.CloseLid()


def choose_order(hand: RatedHand, pack: KitchenPack, orders: Sequence[str]) -> moves.ChooseOrder:
    points = [RatedHand(pack.recipes[name], hand.cards, hand.options).points for name in orders]
    return moves.ChooseOrder(orders[points.index(max(points))])


def stack_fridge(hand: RatedHand, cards: list[str]) -> moves.StackFridge:
    """The best card for itself, and whatever else suits the order furthest from its rivals."""
    ingredients = [card for card in cards if card in hand.recipe.group_of]
    rest = sorted(cards, key=lambda card: card in hand.recipe.fits)
    if not ingredients:
        return moves.StackFridge(rest)
    mine = hand.best_of(ingredients)
    rest.remove(mine)
    return moves.StackFridge([mine, *rest])
