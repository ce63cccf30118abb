"""Loads the server with real games, beside boardgame.io under the same load.

    python -m bench.server [PEERS_FOLDER]

The folder holds bgio/load.js, after `npm install` there. Without it, only ours is measured.
"""

import resource
import subprocess
from pathlib import Path

import cyclopts
import msgspec
import uvloop

from bench.load.runs import Figures, idle_share, late_against_early, load
from bench.load.table import OPTIONS

TABLES = 250
SATURATED_SECONDS, PACED_SECONDS = 10, 15


def main(peers: Path | None = None) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    columns = {game: _ours(game) for game in OPTIONS}
    if peers:
        columns["boardgame.io"] = _rows(
            _peer(peers, 0, SATURATED_SECONDS), _peer(peers, 1, PACED_SECONDS)
        )
    print(f"| {TABLES} four-seat tables | {' | '.join(columns)} |")
    print("|---" * (1 + len(columns)) + "|")
    for row in next(iter(columns.values())):
        print(f"| {row} | {' | '.join(column.get(row, '') for column in columns.values())} |")


def _ours(game: str) -> dict[str, str]:
    saturated = uvloop.run(load(game, TABLES, 0, SATURATED_SECONDS))
    paced = uvloop.run(load(game, TABLES, 1, PACED_SECONDS))
    tenfold = uvloop.run(load(game, 10 * TABLES, 0.1, PACED_SECONDS))
    return _rows(saturated, paced) | {
        "ten times the tables: CPU a move": f"{tenfold.server_cpu_ms_per_move:.2f} ms",
        "ten times the tables: memory": f"{tenfold.rss_loaded_mb:.0f} MB",
        "a late move against an early one": f"{uvloop.run(late_against_early(game, 20)):.2f} ×",
        "idle: share of a core": f"{uvloop.run(idle_share(game, TABLES, 20)):.1%}",
    }


def _peer(peers: Path, rate: int, seconds: int) -> Figures:
    command = ["node", "load.js", f"--tables={TABLES}", f"--rate={rate}", f"--seconds={seconds}"]
    printed = subprocess.run(command, cwd=peers / "bgio", stdout=subprocess.PIPE, check=True)
    return msgspec.json.decode(printed.stdout, type=Figures)


def _rows(saturated: Figures, paced: Figures) -> dict[str, str]:
    return {
        "saturated: moves a second": f"{saturated.moves_per_s:,.0f}",
        "saturated: CPU a move": f"{saturated.server_cpu_ms_per_move:.2f} ms",
        "saturated: memory": f"{saturated.rss_loaded_mb:.0f} MB",
        "paced: median to the last seat": f"{paced.p50_ms:.1f} ms",
        "paced: p99 to the last seat": f"{paced.p99_ms:.1f} ms",
        "paced: CPU a move": f"{paced.server_cpu_ms_per_move:.2f} ms",
        "paced: memory": f"{paced.rss_loaded_mb:.0f} MB",
    }


if __name__ == "__main__":
    cyclopts.run(main)
