"""The loads. Each keeps one move in flight at a table, as the peer's generator does."""

import asyncio
import gc
from random import Random
from statistics import mean, median
from time import perf_counter

from msgspec import Struct

from bench.load.process import ServerProcess, fresh_server
from bench.load.table import Table

WARM_UP_SECONDS = 3
WIND_DOWN_SECONDS = 30
"""A table that has not finished its last move by then has lost it, which fails the run."""
HEAD_START = 20
"""Each table first plays up to this many moves, so that they are not all in the same phase."""


class Figures(Struct):
    """Named as the peer's generator prints them."""

    moves_per_s: float
    server_cpu_ms_per_move: float
    p50_ms: float
    p99_ms: float
    rss_loaded_mb: float


async def load(game: str, tables: int, rate: float, seconds: float) -> Figures:
    """`rate` is in moves a second at each table, and 0 saturates. A finished game is replaced."""
    rng, latencies, stop = Random(0), list[float](), asyncio.Event()
    with fresh_server() as server:
        room = await _fill_room(server, game, tables, rng)
        gc.freeze()  # The generator's own pauses are no part of the server's latency.
        players = asyncio.gather(*(_play(table, rate, rng, latencies, stop) for table in room))
        await asyncio.sleep(WARM_UP_SECONDS)
        latencies.clear()
        started, cpu_before = perf_counter(), server.cpu_seconds()
        await asyncio.sleep(seconds)
        wall, cpu = perf_counter() - started, server.cpu_seconds() - cpu_before
        timed, memory = sorted(latencies), server.megabytes()
        stop.set()
        await asyncio.wait_for(players, WIND_DOWN_SECONDS)
        for table in room:
            table.leave()
    return Figures(
        moves_per_s=len(timed) / wall,
        server_cpu_ms_per_move=1000 * cpu / len(timed),
        p50_ms=1000 * median(timed),
        p99_ms=1000 * timed[int(len(timed) * 0.99)],
        rss_loaded_mb=memory,
    )


async def late_against_early(game: str, games: int) -> float:
    """The time of a move in the last quarter of a game, as a multiple of one in the first."""
    early, late = list[float](), list[float]()
    with fresh_server() as server:
        table = Table(server, game)
        for _ in range(games):
            await table.deal()
            times = []
            while not table.over:
                started = perf_counter()
                await table.move()
                times.append(perf_counter() - started)
            quarter = len(times) // 4
            early.append(median(times[:quarter]))
            late.append(median(times[-quarter:]))
        table.leave()
    return mean(late) / mean(early)


async def idle_share(game: str, tables: int, seconds: float) -> float:
    """The share of a core that the server uses with every socket open and nobody moving."""
    with fresh_server() as server:
        room = await _fill_room(server, game, tables, Random(0))
        before = server.cpu_seconds()
        await asyncio.sleep(seconds)
        share = (server.cpu_seconds() - before) / seconds
        for table in room:
            table.leave()
    return share


async def _fill_room(server: ServerProcess, game: str, tables: int, rng: Random) -> list[Table]:
    room = [Table(server, game) for _ in range(tables)]
    for table in room:
        await table.deal()
    await asyncio.gather(*(_head_start(table, rng.randrange(HEAD_START)) for table in room))
    return room


async def _head_start(table: Table, moves: int) -> None:
    for _ in range(moves):
        await (table.deal() if table.over else table.move())


async def _play(
    table: Table, rate: float, rng: Random, latencies: list[float], stop: asyncio.Event
) -> None:
    period = 1 / rate if rate else 0
    due = perf_counter() + rng.random() * period
    while not stop.is_set():
        if table.over:
            await table.deal()
        if (early := due - perf_counter()) > 0:
            await asyncio.sleep(early)
        # A move that the one before it held up is timed from when it was due.
        started = due if rate and early <= 0 else perf_counter()
        await table.move()
        latencies.append(perf_counter() - started)
        due += period
