"""Balance reports, made one at a time in a process of low priority, so that no table waits."""

import asyncio
import logging
import secrets
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

import msgspec
from msgspec import Struct

from supperclub.tables.errors import Refused
from supperclub.workshop.report.worker_messages import (
    Failed,
    Progress,
    ReportJob,
    WorkerMessage,
    Written,
)

log = logging.getLogger(__name__)

MAX_UNFINISHED = 6
MAX_KEPT = 20
MAX_SECONDS = 15 * 60
_MAX_PAGE_BYTES = 16_000_000
_WORKER_COMMAND = (sys.executable, "-P", "-m", "supperclub.workshop.report.worker")


class ReportStatus(Struct):
    status: Literal["queued", "running", "done", "failed"]
    done: int
    total: int
    """Both count games."""
    message: str


class Report:
    def __init__(self, job: ReportJob, lock: asyncio.Lock, seconds: float) -> None:
        self.status = ReportStatus("queued", 0, job.total_games, "Waiting for its turn.")
        self.page: str | None = None
        self._task = asyncio.create_task(self._run(job, lock, seconds))

    @property
    def finished(self) -> bool:
        return self.status.status in ("done", "failed")

    async def cancel(self) -> None:
        """Returns once its process has ended."""
        if not self.finished:
            self._fail("The report was cancelled.")
            self._task.cancel()
        await self.wait()

    async def wait(self) -> None:
        """Returns once it is done or has failed."""
        await asyncio.wait([self._task])

    async def _run(self, job: ReportJob, lock: asyncio.Lock, seconds: float) -> None:
        try:
            async with lock, asyncio.timeout(seconds), _worker_process(job) as lines:
                self.status.status, self.status.message = "running", "The bots are playing."
                while not self.finished:
                    self._on_message(
                        msgspec.json.decode(await lines.readline(), type=WorkerMessage)
                    )
        except TimeoutError:
            self._fail("The report took too long. Ask for fewer games.")
        except Exception:
            log.exception("A report failed")
            self._fail("Something went wrong on the server while making the report.")

    def _on_message(self, message: WorkerMessage) -> None:
        match message:
            case Progress():
                self.status.done = message.done
                if message.done == self.status.total:
                    self.status.message = "Drawing the charts."
            case Failed():
                self._fail(message.message)
            case Written():
                self.page = message.page
                self.status.status, self.status.message = "done", "The report is ready."

    def _fail(self, message: str) -> None:
        if not self.finished:
            self.status.status, self.status.message = "failed", message


class ReportQueue:
    def __init__(self, seconds: float = MAX_SECONDS) -> None:
        self._seconds = seconds
        self._reports: dict[str, Report] = {}
        self._lock = asyncio.Lock()  # FIFO, so reports run in the order of their requests.

    def add(self, job: ReportJob) -> str:
        """Returns the report's id, and forgets the oldest finished one if there are too many."""
        finished = [key for key, report in self._reports.items() if report.finished]
        if len(self._reports) - len(finished) >= MAX_UNFINISHED:
            raise Refused("too_many", "Too many reports are waiting. Try again in a few minutes.")
        report_id = secrets.token_urlsafe(16)
        self._reports[report_id] = Report(job, self._lock, self._seconds)
        if len(self._reports) > MAX_KEPT:
            del self._reports[finished[0]]
        return report_id

    def find(self, report_id: str) -> Report:
        if report_id not in self._reports:
            raise Refused("not_found", "That report is not on this server. Run it again.")
        return self._reports[report_id]

    async def close(self) -> None:
        await asyncio.gather(*(report.cancel() for report in self._reports.values()))


@asynccontextmanager
async def _worker_process(job: ReportJob) -> AsyncIterator[asyncio.StreamReader]:
    process = await asyncio.create_subprocess_exec(
        *_WORKER_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, limit=_MAX_PAGE_BYTES
    )
    assert process.stdin
    assert process.stdout
    try:
        process.stdin.write(msgspec.json.encode(job) + b"\n")
        yield process.stdout
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()
