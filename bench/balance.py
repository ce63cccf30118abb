"""The report and the search, on packs whose faults are known:

    python -m bench.balance planted [PACKS [FIRST_SEED]]
    python -m bench.balance alarms GAME [REPORTS [FIRST_SEED]]

`planted` spoils two characters and one dish of Foodie Frenzy at random, asks the report for their
names and the search for a fix, and then plays the mended pack on seeds of its own. `alarms` lists
what the usual report finds in the built-in cards. All of it runs in one process, for its CPU time.
"""

import csv
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import supperclub
from supperclub.games.registry import find_plugin
from supperclub.workshop.report.experiment import Experiment
from supperclub.workshop.report.findings import Finding, find
from supperclub.workshop.report.measurements import measure_variants
from supperclub.workshop.report.page import write_page
from supperclub.workshop.simulation.plan import make_plan

FRENZY, BOTS = "foodie-frenzy", ["regular"] * 4
CHECKING_GAMES = 3000

Row = dict[str, str]

CHARACTER_FAULTS: list[Callable[[Random], Row]] = [
    lambda rng: {"bonus": str(rng.randint(2, 4)), "bonus for": "every dish"},
    lambda rng: {"bonus": str(rng.randint(4, 6)), "bonus for": "shrimp"},
    lambda rng: {"ability": f"at the start of your turn, you gain ${rng.randint(2, 4)}"},
    lambda rng: {"spice": str(rng.randint(0, 1))},
    lambda rng: {"allergy": "pork, shrimp, dairy", "cuisine": "", "bonus": "", "bonus for": ""},
]


def plant(folder: Path, rng: Random) -> dict[str, Row]:
    """Writes the pack, and returns each spoilt card's new cells."""
    characters, dishes = _built_in("characters"), _built_in("dishes")
    faults = {who["name"]: rng.choice(CHARACTER_FAULTS)(rng) for who in rng.sample(characters, 2)}
    dish = rng.choice(dishes)
    price, points = int(dish["price"]), int(dish["points"])
    cheaper = price >= 6 and rng.random() < 0.5
    faults[dish["name"]] = (
        {"price": str(price - rng.randint(4, 5))}
        if cheaper
        else {"points": str(points + rng.randint(3, 6))}
    )
    folder.mkdir()
    for table, rows in {"characters": characters, "dishes": dishes}.items():
        spoilt = [row | faults.get(row["name"], {}) for row in rows]
        with (folder / f"{table}.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, [*{title: None for row in spoilt for title in row}])
            writer.writeheader()
            writer.writerows(spoilt)
    return faults


def _built_in(table: str) -> list[Row]:
    with (find_plugin(FRENZY).cards / f"{table}.csv").open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def usual_findings(game: str, pack: Path | None, seed: int, page: bool = False) -> list[Finding]:
    plugin = find_plugin(game)
    games, cards = plugin.metrics.usual_games, plugin.load_pack(pack)
    plan = make_plan(game, BOTS, games=games, seed=seed, pack=cards)
    variants = Experiment([plan]).play(1, lambda done: None)
    if page:
        write_page(variants)
    return find(measure_variants(variants))


def planted(packs: int = 5, first_seed: int = 1) -> None:
    for seed in range(first_seed, first_seed + packs):
        with TemporaryDirectory() as folder:
            pack, out = Path(folder, "pack"), Path(folder, "mended")
            faults = plant(pack, Random(seed))
            print(f"\nPack {seed}: {faults}", flush=True)
            findings = usual_findings(FRENZY, pack, seed)
            named = faults.keys() & {finding.name for finding in findings}
            print(f"The report names {len(named)} of 3: {[each.headline for each in findings]}")
            started = process_time()
            result = supperclub.balance(FRENZY, pack=pack, out=out, seed=1000 + seed, jobs=1)
            print(f"{result.headline} {result.games:,} games, {process_time() - started:.0f} CPU s")
            print(*(f"  {change.what}. {change.why}" for change in result.changes), sep="\n")
            check = supperclub.simulate(
                FRENZY, BOTS, games=CHECKING_GAMES, seed=2000 + seed, jobs=1, pack=out
            )
            rates = [rate.win_rate for rate in check.by_character.values()]
            print(f"On other seeds, all win from {min(rates):.1%} to {max(rates):.1%}", flush=True)


def alarms(game: str, reports: int = 10, first_seed: int = 1) -> None:
    counts = Counter[str]()
    for seed in range(first_seed, first_seed + reports):
        started = process_time()
        headlines = [each.headline for each in usual_findings(game, None, seed, seed == first_seed)]
        counts.update(headlines)
        print(f"Seed {seed}, {process_time() - started:.0f} CPU s: {headlines}", flush=True)
    for headline, count in counts.most_common():
        print(f"{count} of {reports}: {headline}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["planted", *numbers]:
            planted(*map(int, numbers))
        case ["alarms", game, *numbers]:
            alarms(game, *map(int, numbers))
        case _:
            sys.exit(__doc__)
