"""Rules against hoarding, compared: python -m bench.hoarding [GAMES [SEED]]

Those that are not options are patched into the restock, for this process only.
"""

import sys
from collections import Counter
from collections.abc import Callable
from statistics import fmean
from typing import Any
from unittest.mock import patch

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.recipe_for_disaster.analysis.restricted_bots import NeverDives
from supperclub.games.recipe_for_disaster.model.results import RoundResult
from supperclub.games.recipe_for_disaster.model.state import Kitchen
from supperclub.games.recipe_for_disaster.rules import restock
from supperclub.workshop.simulation.plan import make_plan
from supperclub.workshop.simulation.playout import Playout

_printed_restock = restock._restock


def spoil(keep: int) -> Callable[[Kitchen, RoundResult, Chance], Events]:
    def restock_after_spoiling(kitchen: Kitchen, result: RoundResult, chance: Chance) -> Events:
        for chef in kitchen.chefs:
            chance.shuffle(chef.ingredients)
            kitchen.dumpster += chef.ingredients[keep:]
            del chef.ingredients[keep:]
        return _printed_restock(kitchen, result, chance)

    return restock_after_spoiling


RULES: dict[str, tuple[dict[str, Any], Callable[..., Events]]] = {
    "printed": ({}, _printed_restock),
    "caught on 1 to 3": ({"dive_caught": 3}, _printed_restock),
    "all but 4 leftovers spoil": ({}, spoil(4)),
    "restock up to 8": ({"restock_to": 8}, _printed_restock),
    "restock up to 10": ({"restock_to": 10}, _printed_restock),
    "restock up to 12": ({"restock_to": 12}, _printed_restock),
}


def measure(options: dict[str, Any], games: int, seed: int) -> str:
    bots: list[Any] = [NeverDives, "regular", "regular", "regular"]
    plan = make_plan("recipe-for-disaster", bots, games=games, seed=seed, options=options)
    config, named = plan.configure(), plan.named_bots()
    wins, counts = [], Counter[str]()
    for each in plan.seeds:
        game = Playout(plan.plugin, config, named, each).play()
        wins.append((game.bots.index(named[0].name) in game.winners) / len(game.winners))
        counts.update(event.kind for event in game.events)
        counts["perfect"] += sum(getattr(event, "perfect", False) for event in game.events)
    rate = fmean(wins)
    return (
        f"never diving wins {rate:.1%} ± {196 * (rate * (1 - rate) / games) ** 0.5:.1f},"
        f" perfect dishes {counts['perfect'] / counts['presented']:.0%},"
        f" {counts['round_ended'] / games:.1f} rounds"
    )


def main(games: int = 500, seed: int = 9200) -> None:
    for title, (options, rule) in RULES.items():
        with patch.object(restock, "_restock", rule):
            print(f"{title}: {measure(options, games, seed)}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
