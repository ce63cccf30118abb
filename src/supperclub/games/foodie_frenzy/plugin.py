"""All that Foodie Frenzy brings to supperclub."""

from pathlib import Path

from supperclub.bots.random_bot import RandomBot
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.foodie_frenzy.analysis.encoding import FrenzyEncoding
from supperclub.games.foodie_frenzy.analysis.features import FrenzyFeatures
from supperclub.games.foodie_frenzy.analysis.metrics import METRICS
from supperclub.games.foodie_frenzy.analysis.playtesting import PLAYTESTING
from supperclub.games.foodie_frenzy.analysis.recap import FrenzyRecap, recap
from supperclub.games.foodie_frenzy.analysis.tuning import TUNING
from supperclub.games.foodie_frenzy.bots.cues import find_cue
from supperclub.games.foodie_frenzy.bots.expert import Expert
from supperclub.games.foodie_frenzy.bots.memory import FrenzyMemory
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.bots.situation import situation_in_game
from supperclub.games.foodie_frenzy.pack.reader import read_pack
from supperclub.games.foodie_frenzy.rules.game import GAME
from supperclub.games.foodie_frenzy.rules.scoring import summary
from supperclub.games.foodie_frenzy.text.menus import FrenzyMenus
from supperclub.games.foodie_frenzy.text.narration import FrenzyNarrator
from supperclub.games.foodie_frenzy.text.pace import FrenzyPace
from supperclub.games.foodie_frenzy.text.rulebook import rulebook

PLUGIN = GamePlugin(
    game=GAME,
    blurb="Pile your tray with hawker food, mind your allergy, and pass that Risk along.",
    cards=Path(__file__).parent / "pack" / "built_in",
    read_pack=read_pack,
    rulebook=rulebook,
    narrator=FrenzyNarrator,
    menus=FrenzyMenus,
    pace=FrenzyPace(),
    bots={"random": RandomBot, "regular": Regular, "expert": Expert},
    bot_view=situation_in_game,
    adviser=Regular,
    find_cue=find_cue,
    recap_type=FrenzyRecap,
    recap=recap,
    metrics=METRICS,
    tuning=TUNING,
    playtesting=PLAYTESTING,
    summary=summary,
    memory=FrenzyMemory,
    encoding=FrenzyEncoding,
    features=FrenzyFeatures,
)
