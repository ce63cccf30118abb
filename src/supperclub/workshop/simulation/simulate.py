"""supperclub.simulate"""

from collections import deque
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from supperclub.engine.plain_values import plain
from supperclub.games.line_up import BotSpec
from supperclub.games.registry import find_plugin
from supperclub.workshop.simulation.plan import make_plan
from supperclub.workshop.simulation.runner import run
from supperclub.workshop.simulation.tally import Results, Tally

DEFAULT_GAMES = 1000


def simulate(
    game: str,
    bots: Sequence[BotSpec],
    *,
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    jobs: int | None = None,
    pack: str | PathLike[str] | None = None,
    options: Mapping[str, Any] | None = None,
    records: str | PathLike[str] | None = None,
) -> Results:
    """Plays many games with one bot in each seat, and moves them round from game to game.

    A bot is a built-in name, "my_module:MyBot" or a class. `jobs` is by default every core, and
    never changes what a seed gives. `records` is a folder that gets a file for each game.
    """
    plan = make_plan(
        plain(game),
        plain(bots),
        games=plain(games),
        seed=plain(seed),
        pack=find_plugin(game).load_pack(pack),
        options=plain(options),
        records=None if records is None else Path(records),
    )
    (tally,) = deque(run(plan, Tally, plain(jobs)), maxlen=1)
    return tally.results(plan)
