"""What a game among four `regular` bots costs now, and what it cost at an earlier commit.

python -m bench.regular [COMMIT] [--rounds N] [--games N]
"""

import os
import subprocess
import sys
from pathlib import Path
from shutil import unpack_archive
from statistics import median
from tempfile import TemporaryDirectory

import cyclopts

from supperclub.games.registry import GAMES, find_plugin

ROOT = Path(__file__).parents[1]

# It uses only public names, which every release has. The first run imports and fills caches.
_TIMED = """
import sys, time, supperclub
game, games, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
supperclub.simulate(game, ["regular"] * 4, games=5, seed=0, jobs=1)
started = time.process_time()
supperclub.simulate(game, ["regular"] * 4, games=games, seed=seed, jobs=1)
print(1000 * (time.process_time() - started) / games)
"""


def main(commit: str = "5684dcd", *, rounds: int = 5, games: int = 300) -> None:
    print(f"| CPU a game, ms | {commit} | now | now, as a share |\n|---|---|---|---|")
    with TemporaryDirectory() as folder:
        archive = f"{folder}/old.tar"
        subprocess.run(["git", "archive", "-o", archive, commit, "src"], cwd=ROOT, check=True)
        unpack_archive(archive, folder)
        for game in GAMES:
            # A machine's speed drifts, so the two take turns.
            pairs = [
                [_milliseconds(source, game, games, seed) for source in (Path(folder), ROOT)]
                for seed in range(1, rounds + 1)
            ]
            then, now = (median(column) for column in zip(*pairs, strict=True))
            shares = [new / old for old, new in pairs]
            share = f"{median(shares):.2f} ({min(shares):.2f}–{max(shares):.2f})"
            print(f"| {find_plugin(game).game.title} | {then:.1f} | {now:.1f} | {share} |")


def _milliseconds(checkout: Path, game: str, games: int, seed: int) -> float:
    command = [sys.executable, "-c", _TIMED, game, str(games), str(seed)]
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    return float(subprocess.check_output(command, env=environment))


if __name__ == "__main__":
    cyclopts.run(main)
