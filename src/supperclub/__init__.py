"""Recipe for Disaster and Foodie Frenzy, to play and to study.

The names in `__all__` are the public Python interface. The submodules are private.
"""

from supperclub.bots.protocol import Bot
from supperclub.engine.errors import BadSetup, IllegalMove, UserError
from supperclub.engine.prompts import Offer, Pick, Prompt, legal_moves
from supperclub.match import Match
from supperclub.packs.problems import PackError

__all__ = [
    "BadSetup",
    "Bot",
    "IllegalMove",
    "Match",
    "Offer",
    "PackError",
    "Pick",
    "Prompt",
    "UserError",
    "legal_moves",
]
