"""What a live table does with a person's half-made move. The rules know nothing of drafts."""

from typing import Generic

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.engine.game import StateT
from supperclub.engine.prompts import WireMove


class Drafting(Generic[StateT]):
    early_kinds: tuple[str, ...] = ()
    """The kinds of move that can be begun before their prompt."""

    def early_decision(self, state: StateT, seat: int) -> str | None:
        """Names such a move, from when the seat may begin it until it is made. No name recurs."""
        return None

    def asks_early_move(self, state: StateT) -> bool:
        """Whether the open question is the one that such a move answers."""
        return False

    def finish(self, state: StateT, seat: int, draft: WireMove, chance: Chance) -> WireMove | None:
        """A legal move made from a draft, for when time runs out. None leaves it to the rules.

        The draft is whatever the seat saved: it may be for another question, or nonsense.
        """
        return None

    def out_of_time(self, state: StateT, seat: int) -> Events:
        """Tells that the seat's clock has run out, where the rules' own time-out does not."""
        return []
