"""Recipe for Disaster and Foodie Frenzy, to play and to study.

The names in `__all__` are the public Python interface. The submodules are private.
"""

from supperclub import rl
from supperclub.bots.protocol import Bot
from supperclub.engine.errors import BadSetup, BotError, IllegalMove, UserError
from supperclub.engine.prompts import Offer, Pick, Prompt, legal_moves
from supperclub.games.built_in_bots import make_bot
from supperclub.games.recipe_for_disaster.critic.judge import judge_pitch
from supperclub.match import Match, possible_world
from supperclub.packs.problems import PackError
from supperclub.workshop.balance.balance import balance
from supperclub.workshop.simulation.simulate import simulate

__all__ = [
    "BadSetup",
    "Bot",
    "BotError",
    "IllegalMove",
    "Match",
    "Offer",
    "PackError",
    "Pick",
    "Prompt",
    "UserError",
    "balance",
    "judge_pitch",
    "legal_moves",
    "make_bot",
    "possible_world",
    "rl",
    "simulate",
]
