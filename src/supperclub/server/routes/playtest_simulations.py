"""The simulator's figures for a playtest: made in the report queue, and kept in the database."""

import asyncio
import secrets
from contextlib import suppress
from typing import Annotated

import msgspec
from litestar import post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from supperclub.games.line_up import SEED_STRIDE
from supperclub.games.registry import find_plugin
from supperclub.server.access import access_of, address_of
from supperclub.server.report_queue import Report, ReportQueue, ReportStatus
from supperclub.server.routes import AnyRequest
from supperclub.server.routes.playtests import PLAYTEST, designers_own, playtests_of
from supperclub.storage.playtest_store import PlaytestStore, StoredPlaytest
from supperclub.tables.errors import Refused
from supperclub.workshop.playtests.figures import Figures
from supperclub.workshop.playtests.results import by_setup, rule_changes
from supperclub.workshop.report.worker_messages import ReportJob, Setup

MAX_GAMES = 2000


class AskForSimulation(Struct, forbid_unknown_fields=True):
    setup: Annotated[str, Meta(pattern="^[0-9a-f]+$", max_length=64)]
    """The `id` of one of the results' `setups`."""
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)] | None = None


class Simulation(Struct):
    progress: ReportStatus
    figures: Figures | None = None


class Simulations:
    """Those that this server is running, by playtest and setup."""

    def __init__(self, queue: ReportQueue, store: PlaytestStore) -> None:
        self._queue = queue
        self._store = store
        self._running: dict[tuple[str, str], Report] = {}
        self._keeping: set[asyncio.Task[None]] = set()

    def progress(self, playtest: str, setup: str) -> ReportStatus | None:
        """A failure is told once, so that the next request tries again."""
        if (report := self._running.get((playtest, setup))) is None:
            return None
        if report.status.status == "failed":
            del self._running[playtest, setup]
        elif report.finished:
            return msgspec.structs.replace(report.status, status="running")  # It is being stored.
        return report.status

    def start(self, playtest: str, setup: str, job: ReportJob) -> ReportStatus:
        if status := self.progress(playtest, setup):  # Another request was quicker.
            return status
        # Failures that nobody came back for would otherwise pile up.
        self._running = {
            key: each for key, each in self._running.items() if each.status.status != "failed"
        }
        self._running[playtest, setup] = report = self._queue.find(self._queue.add(job))
        task = asyncio.create_task(self._keep(playtest, setup, report))
        self._keeping.add(task)
        task.add_done_callback(self._keeping.discard)
        return report.status

    async def cancel(self, playtest: str) -> None:
        reports = [self._running.pop(key) for key in list(self._running) if key[0] == playtest]
        await asyncio.gather(*(report.cancel() for report in reports))

    async def close(self) -> None:
        """After the queue has closed."""
        await asyncio.gather(*self._keeping)

    async def _keep(self, playtest: str, setup: str, report: Report) -> None:
        await report.wait()
        if report.page is not None:
            with suppress(Refused):  # The playtest has gone, or else the next request tries again.
                await self._store.save_simulation(playtest, setup, report.page.encode())
            self._running.pop((playtest, setup), None)


@post(f"{PLAYTEST}/simulations", status_code=200)
async def simulate_setup(
    request: AnyRequest, playtest: FromPath[str], data: JSONBody[AskForSimulation]
) -> Simulation:
    """Has regular bots play a setup that people have. Ask again until the figures come."""
    found = await designers_own(request, playtest)
    simulations: Simulations = request.app.state.simulations
    if progress := simulations.progress(found.id, data.setup):
        return Simulation(progress)
    if stored := await playtests_of(request).store.simulation(found.id, data.setup):
        figures = msgspec.json.decode(stored, type=Figures)
        if figures.games >= (data.games or 0):
            done = ReportStatus("done", figures.games, figures.games, "The figures are ready.")
            return Simulation(done, figures)
    access_of(request).report_limit.consume(address_of(request))
    return Simulation(simulations.start(found.id, data.setup, await _job(request, found, data)))


async def _job(request: AnyRequest, playtest: StoredPlaytest, asked: AskForSimulation) -> ReportJob:
    plugin = find_plugin(playtest.game)
    setups = by_setup(await playtests_of(request).games(playtest.id), plugin.playtesting)
    if asked.setup not in setups:
        raise Refused("not_found", "No game of this playtest was played with that setup.")
    played = setups[asked.setup][0]
    pack_id = playtest.version(played.version).pack
    pack = await access_of(request).manager.packs.find(playtest.game, pack_id)
    options = rule_changes(played, plugin.playtesting)
    return ReportJob(
        game=playtest.game,
        players=len(played.digest.moves),
        games=asked.games or plugin.metrics.usual_games,
        seed=secrets.randbelow(SEED_STRIDE),
        setups=[Setup(msgspec.Raw(msgspec.json.encode(pack)), options)],
        for_playtest=True,
    )


HANDLERS = [simulate_setup]
"""These are left out when the Workshop is off."""
