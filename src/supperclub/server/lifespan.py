"""What runs for as long as the server does."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from litestar import Litestar
from sqlalchemy import Engine

from supperclub.games.registry import GAMES, find_plugin
from supperclub.server.access import AccessControl
from supperclub.server.config import ServerConfig
from supperclub.server.prevent_sleep import keep_awake
from supperclub.server.report_queue import ReportQueue
from supperclub.server.routes.playtest_simulations import Simulations
from supperclub.storage.sql_store import SqlStore
from supperclub.tables.cluster.bus import ClusterBus
from supperclub.tables.manager import TableManager
from supperclub.tables.retention import Retention
from supperclub.tables.scheduling.bot_pool import BotPool
from supperclub.workshop.playtests.service import Playtests

log = logging.getLogger(__name__)

_MAX_BOT_WORKERS = 4


@asynccontextmanager
async def lifespan(config: ServerConfig, engine: Engine, app: Litestar) -> AsyncIterator[None]:
    store, bus = _open_store(engine)
    spare_cores = max(1, (os.cpu_count() or 1) - 1)
    bot_pool = BotPool(config.guest_bots, workers=min(spare_cores, _MAX_BOT_WORKERS))
    with closing(store), closing(bot_pool):
        retention = Retention(store, config.keep_days, config.max_tables)
        await retention.sweep()
        sweeper = asyncio.create_task(retention.sweep_periodically())
        manager = TableManager(store, config.timing, bot_pool, retention, bus)
        waker = asyncio.create_task(keep_awake(manager.progress))
        app.state.access, app.state.store = AccessControl(manager, config), store
        app.state.reports = reports = ReportQueue()
        app.state.playtests = Playtests(store.playtests, manager)
        app.state.simulations = simulations = Simulations(reports, store.playtests)
        for game in GAMES:
            find_plugin(game)  # Imported now, so that no request waits for it.
        yield
        sweeper.cancel()
        waker.cancel()
        await reports.close()
        await simulations.close()
        await manager.close()
    log.info("Stopped. Every game is kept")


def _open_store(engine: Engine) -> tuple[SqlStore, ClusterBus | None]:
    if engine.dialect.name == "sqlite":
        return SqlStore(engine), None
    from supperclub.storage.postgres_store import PostgresStore  # It needs the postgres extra.

    store = PostgresStore(engine)
    return store, store
