"""What is played for a seat whose clock runs out."""

from functools import partial

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.engine.moves import Move
from supperclub.games.foodie_frenzy.model import moves
from supperclub.games.foodie_frenzy.model.events import TimedOut
from supperclub.games.foodie_frenzy.model.state import (
    Discarding,
    FreeDish,
    Frenzy,
    HeldRisk,
    LosingDish,
    Player,
    StopChain,
    Turn,
)
from supperclub.games.foodie_frenzy.rules import market, scoring
from supperclub.games.foodie_frenzy.rules.apply_move import apply


def time_out(game: Frenzy, seat: int, chance: Chance) -> Events:
    move = _default_move(game, game.players[seat], chance)
    # Letting a Stop! window pass must look no different from allowing.
    notice: Events = [] if isinstance(move, moves.Allow) else [TimedOut(seat)]
    return notice + apply(game, seat, move, chance)


def _default_move(game: Frenzy, player: Player, chance: Chance) -> Move:
    worth = partial(scoring.worth, game, player)
    match game.question:
        case Turn():
            return moves.EndTurn()
        case StopChain():
            return moves.Allow()
        case HeldRisk():
            return moves.OpenRisk()
        case Discarding(owner=owner, count=count):
            return moves.Discard(chance.shuffled(game.players[owner].hand)[:count])
        case LosingDish():
            return moves.LoseDish(min(player.dishes, key=worth))
        case FreeDish(source=source):
            dishes = game.edible(player, market.on_show(game, source))
            if dishes and player.has_room():
                return moves.TakeDish(max(dishes, key=worth))
            return moves.Decline()
