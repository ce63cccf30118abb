"""Playing an Action card, and the chain of Stop! cards that may answer it."""

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.foodie_frenzy.actions import ACTIONS
from supperclub.games.foodie_frenzy.events import CardPlayed, Play, PlaySettled, StopPlayed
from supperclub.games.foodie_frenzy.state import STOP, Frenzy, Spend, StopChain, Turn


def play_card(game: Frenzy, play: Play, chance: Chance) -> Events:
    game.players[play.seat].hand.remove(play.card)
    game.pending.append(Turn(play.seat, played=True))
    return [CardPlayed(play), *_ask(game, play, (), chance)]


def stop(game: Frenzy, chain: StopChain, seat: int, chance: Chance) -> Events:
    game.players[seat].hand.remove(STOP)
    stops = (*chain.stops, seat)
    return [StopPlayed(seat, chain.play, len(stops)), *_ask(game, chain.play, stops, chance)]


def allow(game: Frenzy, chain: StopChain, seat: int, chance: Chance) -> Events:
    if len(chain.asked) == 1:
        return _settle(game, chain.play, chain.stops, chance)
    place = chain.asked.index(seat)
    others = chain.asked[:place] + chain.asked[place + 1 :]
    game.pending.append(StopChain(chain.play, chain.stops, others, partly_answered=True))
    return []


def cancels(stops: tuple[int, ...]) -> bool:
    return len(stops) % 2 == 1


def latest(play: Play, stops: tuple[int, ...]) -> int:
    """The seat whose card is on top of the chain."""
    return stops[-1] if stops else play.seat


def who_may_answer(game: Frenzy, play: Play, stops: tuple[int, ...]) -> tuple[int, ...]:
    """Everyone with any card, so that being asked does not show who holds a Stop!."""
    just_played = latest(play, stops)
    return tuple([each.seat for each in game.players if each.hand and each.seat != just_played])


def _ask(game: Frenzy, play: Play, stops: tuple[int, ...], chance: Chance) -> Events:
    asked = who_may_answer(game, play, stops)
    if not asked:
        return _settle(game, play, stops, chance)
    game.pending.append(StopChain(play, stops, asked))
    return []


def _settle(game: Frenzy, play: Play, stops: tuple[int, ...], chance: Chance) -> Events:
    if cancels(stops):
        game.discards += [play.card, *[STOP] * len(stops)]
        return [PlaySettled(play, len(stops), cancelled=True)]
    game.discards += [STOP] * len(stops)
    action = ACTIONS[play.card]
    if not action.stays:
        game.pending.append(Spend(play.card))
    effect = action.take_effect(game, game.players[play.seat], play, chance)
    return [PlaySettled(play, len(stops), cancelled=False), *effect]
