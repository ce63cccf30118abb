"""What every effect in this game provides."""

from dataclasses import dataclass
from typing import ClassVar

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.base.cards import Effect, Who
from supperclub.games.foodie_frenzy.bots.evaluator import Evaluator
from supperclub.games.foodie_frenzy.model.events import Play
from supperclub.games.foodie_frenzy.model.state import Frenzy, Player
from supperclub.games.foodie_frenzy.rules import scoring

ONE_RIVAL = (Who.RIVAL, Who.NEIGHBOUR)
RIVALS = (*ONE_RIVAL, Who.EACH_RIVAL)


@dataclass(frozen=True)
class FrenzyEffect(Effect[Frenzy]):
    """It happens to one player at a time. `play` is its card, and who played or opened that."""

    may_happen_to: ClassVar[tuple[Who, ...]] = tuple(Who)
    harmful: ClassVar[bool] = False
    """To whoever it happens to."""
    stays: ClassVar[bool] = False
    """Whether its card stays on the table, instead of being discarded."""
    only_for: ClassVar[str | None] = None
    """The one card that can have it, if the state knows that card by name."""
    no_target: ClassVar[str] = ""
    """What the page says of a rival that it has no `choices` for."""

    keep_rank: ClassVar[float] = 0.5
    """A bot discards its lowest cards first."""
    advice: ClassVar[str] = ""
    """Why a hint would have it happen to oneself."""

    def __post_init__(self) -> None:
        if self.who not in self.may_happen_to:
            raise ValueError(f"{type(self).__name__} cannot happen to {self.who.value}.")

    def standing(self, state: Frenzy, who: Who, seat: int) -> int:
        player = state.players[seat]
        return player.money if who is Who.RICHEST else scoring.score(state, player)

    @property
    def times(self) -> int:
        """How often it happens to each player. A question is answered before the next time."""
        return 1

    def happen(self, game: Frenzy, player: Player, play: Play, chance: Chance) -> Events:
        """It may put a question, by adding to `game.pending`. An earlier effect may have taken
        what it was to work on, so it does as much as it still can."""
        raise NotImplementedError

    def gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        """The points that a bot expects it to bring the seat that it happens to."""
        raise NotImplementedError

    def players_gain(self, evaluator: Evaluator, seat: int, play: Play) -> float:
        """The points that the card's player gets out of that seat."""
        return 0.0

    def keep_rank_for(self, evaluator: Evaluator, owner: int) -> float:
        return self.keep_rank

    def hint(self, evaluator: Evaluator, play: Play) -> str | None:
        """For a card with no other effect. With none, the hint quotes the card."""
        return f"Play {play.card}: {self.advice}" if self.advice and self.who is Who.YOU else None


def action_in(game: Frenzy, play: Play) -> str | None:
    """The card's or character's name, unless it is a Risk."""
    return None if play.card in game.config.pack.risk else play.card
