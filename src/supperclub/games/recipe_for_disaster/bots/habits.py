"""The rules of thumb by which `regular` takes a turn."""

from collections.abc import Sequence

from msgspec import Struct

from supperclub.games.recipe_for_disaster import moves
from supperclub.games.recipe_for_disaster.bots.larder import Larder
from supperclub.games.recipe_for_disaster.pack import SPECIALS, KitchenPack
from supperclub.games.recipe_for_disaster.state import Chef
from supperclub.games.recipe_for_disaster.view import ChefView

RUMMAGE_DEPTH = 15
"""About as many cards as a person gets through in a dive."""

_LONGEST_PREP = 12
"""In turns each. Somebody has to ring, whatever the pack."""


class Temper(Struct, frozen=True):
    """Thresholds in dish points, out of the printed 8. They were tuned by self-play."""

    hopeless: int = 3
    """At or under this, a strike has little to spoil."""
    hopeless_at_the_bell: int = 4
    change_order: int = 3
    ring: int = 6
    fewest_cards: int = 5
    """It shops only with more, since the Market shrinks a hand for good."""


class Turn(Struct, gc=False):
    """What a chef weighs up. A search fills one in from an imagined game."""

    seat: int
    kinds: list[str]
    """The kinds of move on offer."""
    larder: Larder
    market: list[str]
    chefs: Sequence[ChefView] | Sequence[Chef]
    is_last: bool
    laps: int
    """How many times play has gone round the table."""


def take_turn(turn: Turn, temper: Temper) -> moves.KitchenMove:
    kinds, larder = turn.kinds, turn.larder
    if not larder.missing or turn.laps >= _LONGEST_PREP:
        return _stand_pat(turn)
    buy = purchase(turn)
    if buy and larder.missing == [buy.take]:
        return buy
    standard = _standard(turn, larder.points)
    if "change_of_mind" in kinds and standard <= temper.change_order:
        return moves.ChangeOfMind()
    hopeless = temper.hopeless_at_the_bell if turn.is_last else temper.hopeless
    spoilt = turn.chefs[turn.seat].strikes > 0
    can_shop = not spoilt and len(larder.cards) > temper.fewest_cards
    if buy and can_shop and _standard(turn, larder.points + larder.gain(buy.take)) > hopeless:
        return buy
    if "dive" in kinds and (spoilt or standard <= hopeless):
        return moves.Dive()
    return _play_safe(turn, content=standard >= temper.ring)


def _standard(turn: Turn, points: int) -> float:
    """Points as the printed rules would count them, whatever the house rules."""
    return points * 2 / turn.larder.options.exact_points


def _play_safe(turn: Turn, content: bool) -> moves.KitchenMove:
    if "rats" in turn.kinds:
        return moves.Rats(biggest_threat(turn))
    if "cook_the_books" in turn.kinds:
        return moves.CookTheBooks()
    if content and "ring_bell" in turn.kinds:
        return moves.RingBell()
    if spare := turn.larder.spare():
        return moves.CheckFridge(spare[0])
    return _stand_pat(turn)


def _stand_pat(turn: Turn) -> moves.KitchenMove:
    if "ring_bell" in turn.kinds:
        return moves.RingBell()
    return moves.Rats(biggest_threat(turn)) if "rats" in turn.kinds else moves.Pass()


def purchase(turn: Turn) -> moves.Market | None:
    """The best buy that improves the dish and is paid for with spare cards."""
    if "market" not in turn.kinds:
        return None
    larder = turn.larder
    card = larder.best_of(turn.market)
    if not larder.gain(card):
        return None
    price = larder.options.market_cost
    payment = larder.adding(card).spare()[:price]
    return moves.Market(card, payment) if len(payment) == price else None


def biggest_threat(turn: Turn) -> int:
    """The open rival with most turnips, among those whose round is not already spoilt."""
    chefs = turn.chefs
    seats = [(turn.seat + step) % len(chefs) for step in range(1, len(chefs))]
    rivals = [seat for seat in seats if not chefs[seat].shut_down]
    return max(rivals, key=lambda seat: (-chefs[seat].strikes, chefs[seat].turnips))


def rummage(larder: Larder, heap: list[str]) -> moves.Take | moves.CloseLid:
    found = [card for card in heap[:RUMMAGE_DEPTH] if card not in SPECIALS]
    return moves.Take(larder.best_of(found)) if found else moves.CloseLid()


def choose_order(larder: Larder, pack: KitchenPack, orders: Sequence[str]) -> moves.ChooseOrder:
    points = [Larder(pack.recipes[name], larder.cards, larder.options).points for name in orders]
    return moves.ChooseOrder(orders[points.index(max(points))])


def stack_fridge(larder: Larder, cards: list[str]) -> moves.StackFridge:
    """The best card for itself, and whatever else suits the order furthest from its rivals."""
    ingredients = [card for card in cards if card not in SPECIALS]
    rest = sorted(cards, key=lambda card: card in larder.recipe.fits)
    if not ingredients:
        return moves.StackFridge(rest)
    mine = larder.best_of(ingredients)
    rest.remove(mine)
    return moves.StackFridge([mine, *rest])
