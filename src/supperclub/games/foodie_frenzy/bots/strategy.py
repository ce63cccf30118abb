"""How `regular` answers each question: with the move that does most for its prospects."""

from collections.abc import Iterator, Sequence
from functools import partial

from supperclub.engine.moves import Move
from supperclub.engine.prompts import Offer
from supperclub.games.foodie_frenzy.bots.card_values import opening_worth, play_worth, worth_keeping
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.model import moves
from supperclub.games.foodie_frenzy.model.events import Play
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import Discarding, StopChain
from supperclub.games.foodie_frenzy.model.view import AskDiscard, AskStop
from supperclub.games.foodie_frenzy.rules.game import GAME
from supperclub.games.foodie_frenzy.rules.stop_chain import cancels


def only_move(offers: Sequence[Offer]) -> Move | None:
    """The answer to a question that needs no thought, as most do."""
    if len(offers) == 1 and not offers[0].picks:
        return GAME.moves[offers[0].kind]()
    return None


def best_move(evaluator: Evaluator, offers: Sequence[Offer]) -> Move:
    offer, asked = offers[0], evaluator.situation.asked
    if type(asked) is StopChain or type(asked) is AskStop:
        return _answer_chain(evaluator, asked)
    if type(asked) is Discarding or type(asked) is AskDiscard:
        return _discard(evaluator, asked, names(offer, "cards"))
    if offer.kind == "open_risk":
        return moves.OpenRisk() if opening_worth(evaluator) > 0 else moves.PassRisk()
    if offer.kind == "lose_dish":
        return moves.LoseDish(poorest_dish(evaluator))
    if offer.kind == "take_dish":
        return _take_dish(evaluator, offer)
    if offer.kind == "buy":  # Cards are offered first, so there is none to play.
        return _buy(evaluator, offers) or moves.EndTurn()
    return _play(evaluator, offers) or _buy(evaluator, offers) or moves.EndTurn()


def names(offer: Offer, pick: str) -> list[str]:
    return offer.picks[pick].among  # type: ignore[return-value]


def poorest_dish(evaluator: Evaluator) -> str:
    seat = evaluator.situation.seat
    return min(evaluator.situation.players[seat].dishes, key=partial(evaluator.worth, seat))


def dish_to_give_up(evaluator: Evaluator, offer: Offer) -> str | None:
    return poorest_dish(evaluator) if "give_up" in offer.picks else None


def _answer_chain(evaluator: Evaluator, chain: StopChain | AskStop) -> Move:
    worth = play_worth(evaluator, chain.play)
    gain = worth if cancels(chain.stops) else -worth
    saving = evaluator.weights.stop * evaluator.later_turns(evaluator.situation.seat)
    return moves.Stop() if gain > saving else moves.Allow()


def _discard(evaluator: Evaluator, asked: Discarding | AskDiscard, hand: list[str]) -> Move:
    worst_first = sorted(hand, key=partial(worth_keeping, evaluator, asked.owner))
    mine = asked.owner == evaluator.situation.seat
    return moves.Discard(worst_first[: asked.count] if mine else worst_first[-asked.count :])


def _take_dish(evaluator: Evaluator, offer: Offer) -> Move:
    worth = partial(evaluator.worth, evaluator.situation.seat)
    dish, give_up = max(names(offer, "dish"), key=worth), dish_to_give_up(evaluator, offer)
    if give_up and worth(give_up) >= worth(dish):
        return moves.Decline()
    return moves.TakeDish(dish, give_up)


def _buy(evaluator: Evaluator, offers: Sequence[Offer]) -> Move | None:
    for offer in offers:
        if offer.kind == "buy":
            _, dish = evaluator.best_buy(names(offer, "dish"), evaluator.situation.antidotes)
            return None if dish is None else moves.Buy(dish, dish_to_give_up(evaluator, offer))
    return None


def _play(evaluator: Evaluator, offers: Sequence[Offer]) -> Move | None:
    best, most = None, 0.0
    for play in sensible_plays(evaluator, offers):
        worth = play_worth(evaluator, play)
        if evaluator.pack.action[play.card].takes_dish:
            worth -= evaluator.weights.patience * evaluator.later_turns(play.seat)
        if worth > most:
            best, most = play, worth
    return None if best is None else as_move(evaluator.pack, best)


def sensible_plays(evaluator: Evaluator, offers: Sequence[Offer]) -> Iterator[Play]:
    """Each card on offer, once for each target, with the best dishes for it."""
    seat = evaluator.situation.seat
    for offer in offers:
        if action := evaluator.pack.action.offered(offer):
            card = action.name
            if "target" in offer.picks:
                for target in map(int, offer.picks["target"].among):
                    if action.takes_dish:
                        yield _aimed(evaluator, card, offer, target)
                    else:
                        yield Play(seat, card, target)
            elif "dish" in offer.picks:
                best = max(names(offer, "dish"), key=partial(evaluator.worth, seat))
                yield Play(seat, card, dish=best)
            else:
                yield Play(seat, card)


def _aimed(evaluator: Evaluator, card: str, offer: Offer, target: int) -> Play:
    dishes = {}
    for pick in offer.picks:
        if pick != "card" and pick != "target":
            dishes[pick] = _dish_to_move(evaluator, names(offer, pick), target, pick == "give")
    return Play(evaluator.situation.seat, card, target, **dishes)


def _dish_to_move(evaluator: Evaluator, dishes: list[str], target: int, giving: bool) -> str:
    """Goes by how much better it is for the bot to hold each dish than for the target."""
    if len(dishes) == 1:
        return dishes[0]
    seat, weight, worth = evaluator.situation.seat, evaluator.weight_of(target), evaluator.worth
    holder = seat if giving else target
    swings = [worth(seat, dish, holder) - weight * worth(target, dish, holder) for dish in dishes]
    return dishes[swings.index(min(swings) if giving else max(swings))]


def as_move(pack: FrenzyPack, play: Play) -> Move:
    action = pack.action[play.card]
    return action.as_move(**{pick: getattr(play, pick) for pick in action.picks})
