"""Reports and searches, run one at a time in a process of low priority, so that no table waits."""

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

from supperclub.packs.limits import MAX_UPLOAD_BYTES
from supperclub.packs.pack_files import File
from supperclub.tables.errors import Refused
from supperclub.workshop.balance.results import Balanced
from supperclub.workshop.report.worker_messages import (
    BalanceJob,
    Failed,
    Job,
    Mended,
    Progress,
    ReportJob,
    Step,
    WorkerMessage,
    Written,
)

log = logging.getLogger(__name__)

MAX_UNFINISHED = 6
MAX_KEPT = 20
MAX_SECONDS = 15 * 60
MAX_FILE_BYTES = 3 * MAX_UPLOAD_BYTES
"""Of all the packs that are held, to be mended or downloaded."""
_MAX_LINE_BYTES = 2 * MAX_UPLOAD_BYTES
_WORKER_COMMAND = (sys.executable, "-P", "-m", "supperclub.workshop.report.worker")


class ReportStatus(Struct):
    status: Literal["queued", "running", "done", "failed"]
    done: int
    total: int
    """Both count games. In a search, they are those of the step that `message` names."""
    message: str
    ready: bool = False
    """Whether there is a page or a pack to fetch. While it is running, a better one may follow."""
    balanced: Balanced | None = None
    """Of a search for balance, its best so far."""


class Report:
    def __init__(self, job: Job, lock: asyncio.Lock, seconds: float) -> None:
        total = job.total_games if isinstance(job, ReportJob) else 0
        self.status = ReportStatus("queued", 0, total, "Waiting for its turn.")
        self.page: str | None = None
        self.pack: File | None = None
        self.file_bytes = _file_bytes(job)
        self._task = asyncio.create_task(self._run(job, lock, seconds))

    @property
    def finished(self) -> bool:
        return self.status.status in ("done", "failed")

    async def cancel(self) -> None:
        """Returns once its process has ended."""
        if not self.finished:
            self._stop("The report was cancelled.")
            self._task.cancel()
        await self.wait()

    async def wait(self) -> None:
        """Returns once it is done or has failed."""
        await asyncio.wait([self._task])

    async def _run(self, job: Job, lock: asyncio.Lock, seconds: float) -> None:
        try:
            async with lock, asyncio.timeout(seconds), _worker_process(job) as lines:
                self.status.status, self.status.message = "running", "The bots are playing."
                while not self.finished:
                    self._on_message(
                        msgspec.json.decode(await lines.readline(), type=WorkerMessage)
                    )
        except TimeoutError:
            self._stop("The report took too long. Ask for fewer games.")
        except Exception:
            log.exception("A report failed")
            self._fail("Something went wrong on the server while making the report.")

    def _on_message(self, message: WorkerMessage) -> None:
        match message:
            case Progress():
                self.status.done = message.done
                if message.done == self.status.total:
                    self.status.message = "Drawing the charts."
            case Step():
                self.status.message = message.doing
                self.status.done, self.status.total = message.done, message.total
            case Failed():
                self._fail(message.message)
            case Written():
                self.page = message.page
                self._deliver(message.last, "The report is ready.")
            case Mended():
                self.pack, self.status.balanced = message.file, message.result
                self._deliver(message.last, message.result.headline)

    def _deliver(self, last: bool, message: str) -> None:
        self.status.ready = True
        if last:
            self.status.status, self.status.message = "done", message

    def _stop(self, message: str) -> None:
        """What is ready by then is kept."""
        if not self.status.ready:
            self._fail(message)
        elif not self.finished:
            self._deliver(True, "It was stopped early, and this is what it had by then.")

    def _fail(self, message: str) -> None:
        if not self.finished:
            self.status.status, self.status.message = "failed", message


class ReportQueue:
    def __init__(self, seconds: float = MAX_SECONDS) -> None:
        self._seconds = seconds
        self._reports: dict[str, Report] = {}
        self._lock = asyncio.Lock()  # FIFO, so reports run in the order of their requests.

    def add(self, job: Job) -> str:
        """Returns the report's id, and forgets the oldest finished one if there are too many."""
        if sum(not report.finished for report in self._reports.values()) >= MAX_UNFINISHED:
            raise Refused("too_many", "Too many reports are waiting. Try again in a few minutes.")
        self._make_room(_file_bytes(job))
        report_id = secrets.token_urlsafe(16)
        self._reports[report_id] = Report(job, self._lock, self._seconds)
        if len(self._reports) > MAX_KEPT:
            del self._reports[next(key for key, each in self._reports.items() if each.finished)]
        return report_id

    def _make_room(self, size: int) -> None:
        """By forgetting the oldest mended packs."""
        held = {key: report for key, report in self._reports.items() if report.file_bytes}
        if (
            size + sum(each.file_bytes for each in held.values() if not each.finished)
            > MAX_FILE_BYTES
        ):
            raise Refused(
                "too_many", "Too many large packs are waiting. Try again in a few minutes."
            )
        for key in [key for key, report in held.items() if report.finished]:
            if size + sum(each.file_bytes for each in self._reports.values()) > MAX_FILE_BYTES:
                del self._reports[key]

    def find(self, report_id: str) -> Report:
        if report_id not in self._reports:
            raise Refused("not_found", "That report is not on this server. Run it again.")
        return self._reports[report_id]

    async def close(self) -> None:
        await asyncio.gather(*(report.cancel() for report in self._reports.values()))


def _file_bytes(job: Job) -> int:
    return sum(len(file.data) for file in job.files) if isinstance(job, BalanceJob) else 0


@asynccontextmanager
async def _worker_process(job: Job) -> AsyncIterator[asyncio.StreamReader]:
    process = await asyncio.create_subprocess_exec(
        *_WORKER_COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, limit=_MAX_LINE_BYTES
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
