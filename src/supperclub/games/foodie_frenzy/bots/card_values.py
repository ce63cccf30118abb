"""What a card is worth to the bot, whoever plays or opens it: the sum of its effects."""

from supperclub.games.base.cards import YOU
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.model.events import Play


def worth_keeping(evaluator: Evaluator, owner: int, card: str) -> float:
    """Only the order matters: it decides what is thrown away."""
    return max([effect.keep_rank_for(evaluator, owner) for effect in evaluator.pack.effects[card]])


def play_worth(evaluator: Evaluator, play: Play) -> float:
    """What the play adds to the bot's lead, if it goes ahead."""
    worth, weight = 0.0, evaluator.weight_of(play.seat)
    for effect in evaluator.pack.effects[play.card]:
        if effect.who is YOU:
            worth += weight * effect.gain(evaluator, play.seat, play)
            continue
        players = len(evaluator.situation.players)
        for seat in effect.who.seats(play.seat, players, play.target, evaluator.standing):
            if seat != play.seat:
                worth += weight * effect.players_gain(evaluator, seat, play)
            worth += evaluator.weight_of(seat) * effect.gain(evaluator, seat, play)
    return worth


def opening_worth(evaluator: Evaluator) -> float:
    """The average, over the Risks that are not in the discards, of opening one."""
    situation = evaluator.situation
    total = cards = 0.0
    for risk in evaluator.pack.risks:
        if copies := risk.copies - situation.discards.count(risk.name):
            total += copies * play_worth(evaluator, Play(situation.seat, risk.name))
            cards += copies
    return total / cards + evaluator.weights.daring
