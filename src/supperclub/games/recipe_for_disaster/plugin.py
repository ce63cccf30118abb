"""Recipe for Disaster, as the rest of supperclub finds it."""

from pathlib import Path

from supperclub.bots.random_bot import RandomBot
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.recipe_for_disaster.analysis.encoding import KitchenEncoding
from supperclub.games.recipe_for_disaster.analysis.features import KitchenFeatures
from supperclub.games.recipe_for_disaster.analysis.metrics import METRICS
from supperclub.games.recipe_for_disaster.analysis.playtesting import PLAYTESTING
from supperclub.games.recipe_for_disaster.analysis.recap import KitchenRecap, recap
from supperclub.games.recipe_for_disaster.analysis.tuning import TUNING
from supperclub.games.recipe_for_disaster.bots.cues import find_cue
from supperclub.games.recipe_for_disaster.bots.expert import Expert
from supperclub.games.recipe_for_disaster.bots.memory import KitchenMemory
from supperclub.games.recipe_for_disaster.bots.regular import Adviser, Regular
from supperclub.games.recipe_for_disaster.bots.temperaments import TASTES
from supperclub.games.recipe_for_disaster.critic.rounds import KitchenCritic
from supperclub.games.recipe_for_disaster.pack.reader import read_pack
from supperclub.games.recipe_for_disaster.rules.game import GAME, summary
from supperclub.games.recipe_for_disaster.rules.move_drafts import KitchenDrafting
from supperclub.games.recipe_for_disaster.rules.visibility import bot_view
from supperclub.games.recipe_for_disaster.text.menus import KitchenMenus
from supperclub.games.recipe_for_disaster.text.narration import KitchenNarrator
from supperclub.games.recipe_for_disaster.text.pace import KitchenPace
from supperclub.games.recipe_for_disaster.text.rulebook import rulebook

PLUGIN = GamePlugin(
    game=GAME,
    blurb="Everyone cooks the same order from whatever they can find, then talks it up for stars.",
    cards=Path(__file__).parent / "pack" / "built_in",
    read_pack=read_pack,
    rulebook=rulebook,
    narrator=KitchenNarrator,
    menus=KitchenMenus,
    pace=KitchenPace(),
    drafting=KitchenDrafting(),
    bots={"random": RandomBot, "regular": Regular, "expert": Expert},
    bot_view=bot_view,
    adviser=Adviser,
    find_cue=find_cue,
    tastes={temperament: taste.told for temperament, taste in TASTES.items()},
    critic=KitchenCritic(),
    recap_type=KitchenRecap,
    recap=recap,
    metrics=METRICS,
    tuning=TUNING,
    playtesting=PLAYTESTING,
    summary=summary,
    encoding=KitchenEncoding,
    features=KitchenFeatures,
    memory=KitchenMemory,
)
