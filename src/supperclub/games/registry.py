"""The games by name. A new game adds one line here."""

from functools import cache
from importlib import import_module

from supperclub.engine.errors import BadSetup, did_you_mean
from supperclub.games.edition import Edition

GAMES = {
    "recipe-for-disaster": "supperclub.games.recipe_for_disaster.edition",
    "foodie-frenzy": "supperclub.games.foodie_frenzy.edition",
}


@cache
def find_edition(name: str) -> Edition:
    if name not in GAMES:
        raise BadSetup(
            f"There is no game {name!r}.{did_you_mean(str(name), GAMES)}"
            f" The games are: {', '.join(GAMES)}."
        )
    edition: Edition = import_module(GAMES[name]).EDITION
    return edition


def edition_of(pack: object) -> Edition:
    for name in GAMES:
        if isinstance(pack, (edition := find_edition(name)).game.pack_type):
            return edition
    raise BadSetup("That is not a pack. Give the one that a bot is made with, or match.pack.")
