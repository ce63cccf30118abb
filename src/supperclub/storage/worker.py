"""The one thread that talks to the database."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from supperclub.storage import schema
from supperclub.tables.errors import Refused
from supperclub.tables.store import Conflict

log = logging.getLogger(__name__)

T = TypeVar("T")
StepRow = dict[str, Any]

_INSERT_STEP = schema.steps.insert()


@dataclass(slots=True)
class _Job:
    work: Callable[[Connection], Any] | None
    steps: Sequence[StepRow]
    future: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Worker:
    """Whatever is waiting when the thread comes free shares one transaction."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="storage", daemon=True)
        self._thread.start()

    def submit(
        self, work: Callable[[Connection], T] | None, steps: Sequence[StepRow] = ()
    ) -> asyncio.Future[T]:
        """Does the work and inserts the steps, all or nothing. Resolves after the commit."""
        job = _Job(work, steps, asyncio.get_running_loop().create_future())
        self._jobs.put(job)
        return job.future

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._engine.dispose()

    def _run(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            if batch := [job for job in waiting if job]:
                self._attempt(batch)
                batch[0].future.get_loop().call_soon_threadsafe(_resolve, batch)
            if len(batch) < len(waiting):
                return

    def _attempt(self, batch: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                for job in batch:
                    job.result = job.work and job.work(connection)
                if rows := [row for job in batch for row in job.steps]:
                    connection.execute(_INSERT_STEP, rows)
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = _translate(error)
            else:
                for job in batch:  # One job's fault must not fail the others.
                    self._attempt([job])


def _translate(error: Exception) -> Exception:
    if isinstance(error, IntegrityError):
        return Conflict()
    if isinstance(error, SQLAlchemyError):
        log.error("The database failed: %s", getattr(error, "orig", error))
        return Refused("not_stored", "The server cannot reach its database, so nothing changed.")
    return error


def _resolve(batch: list[_Job]) -> None:
    for job in batch:
        if job.future.cancelled():
            continue
        if job.error:
            job.future.set_exception(job.error)
        else:
            job.future.set_result(job.result)
