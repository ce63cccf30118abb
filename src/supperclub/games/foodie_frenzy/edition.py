"""All that Foodie Frenzy brings to supperclub."""

from pathlib import Path

from supperclub.bots.random_bot import RandomBot
from supperclub.games.edition import Edition
from supperclub.games.foodie_frenzy.bots.expert import Expert
from supperclub.games.foodie_frenzy.bots.memory import FrenzyMemory
from supperclub.games.foodie_frenzy.bots.regular import Regular
from supperclub.games.foodie_frenzy.encoding import FrenzyEncoding
from supperclub.games.foodie_frenzy.game import GAME
from supperclub.games.foodie_frenzy.menus import FrenzyMenus
from supperclub.games.foodie_frenzy.metrics import METRICS
from supperclub.games.foodie_frenzy.narration import FrenzyNarrator
from supperclub.games.foodie_frenzy.pace import FrenzyPace
from supperclub.games.foodie_frenzy.reading import read_pack
from supperclub.games.foodie_frenzy.recap import FrenzyRecap, recap
from supperclub.games.foodie_frenzy.rulebook import RULEBOOK
from supperclub.games.foodie_frenzy.scoring import summary

EDITION = Edition(
    game=GAME,
    blurb="Pile your tray with hawker food, mind your allergy, and pass that Risk along.",
    cards=Path(__file__).parent / "cards",
    read_pack=read_pack,
    rulebook=RULEBOOK,
    narrator=FrenzyNarrator,
    menus=FrenzyMenus,
    pace=FrenzyPace(),
    bots={"random": RandomBot, "regular": Regular, "expert": Expert},
    adviser=Regular,
    recap_type=FrenzyRecap,
    recap=recap,
    metrics=METRICS,
    summary=summary,
    memory=FrenzyMemory,
    encoding=FrenzyEncoding,
)
