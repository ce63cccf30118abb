"""Playing an Action card, and the chain of Stop! cards that may answer it."""

from collections.abc import Sized

from msgspec import structs

from supperclub.engine.events import Events
from supperclub.engine.moves import Move
from supperclub.games.foodie_frenzy.model.events import CardPlayed, Play, PlaySettled, StopPlayed
from supperclub.games.foodie_frenzy.model.pack import FrenzyPack
from supperclub.games.foodie_frenzy.model.state import STOP, Frenzy, StopChain, Turn
from supperclub.games.foodie_frenzy.rules import card_effects


def play_of(pack: FrenzyPack, seat: int, move: Move) -> Play:
    action = pack.action.played(move)
    assert action
    picks = structs.asdict(move)
    picks["card"] = action.name
    return Play(seat, **picks)


def play_card(game: Frenzy, play: Play) -> Events:
    game.players[play.seat].hand.remove(play.card)
    game.pending += Turn(play.seat, played=True), StopChain(play, ())
    return [CardPlayed(play)]


def stop(game: Frenzy, chain: StopChain, seat: int) -> Events:
    hand = game.players[seat].hand
    card = next(filter(game.config.pack.stops.__contains__, hand))
    hand.remove(card)
    game.pending.append(StopChain(chain.play, (*chain.stops, seat), (*chain.cards, card)))
    return [StopPlayed(seat, chain.play, len(chain.stops) + 1, None if card == STOP else card)]


def allow_for_now(game: Frenzy, seat: int) -> Events:
    """Others have yet to answer, and learn nothing from this."""
    place = game.asked.index(seat)
    game.asked = game.asked[:place] + game.asked[place + 1 :]
    game.partly_answered = True
    return []


def cancels(stops: Sized) -> bool:
    return len(stops) % 2 == 1


def latest(chain: StopChain) -> int:
    """The seat whose card is on top."""
    return chain.stops[-1] if chain.stops else chain.play.seat


def who_may_answer(game: Frenzy, chain: StopChain) -> tuple[int, ...]:
    """Everyone with any card, so that being asked does not show who holds a Stop!."""
    just_played, seats = latest(chain), []
    for player in game.players:
        if player.hand and player.seat != just_played:
            seats.append(player.seat)
    return tuple(seats)


def resolve(game: Frenzy, chain: StopChain) -> Events:
    play, stops = chain.play, chain.stops
    if cancels(stops):
        game.discards += [play.card, *chain.cards]
        return [PlaySettled(play, len(stops), cancelled=True)]
    game.discards += chain.cards
    card_effects.begin(game, play)
    return [PlaySettled(play, len(stops), cancelled=False)]
