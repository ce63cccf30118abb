"""A report, or a search for balance, in a process of its own, for a server.

It reads one line, a Job, and writes a line for each WorkerMessage. It ends at the first line
that nobody reads, so it does not outlive the server. No thread may wait on its input instead: on
Windows that would hang the import of NumPy (NumPy issue 24290).
"""

import os
import signal
import sys

import msgspec
import psutil

from supperclub.engine.errors import UserError
from supperclub.workshop.balance.download import as_one_file
from supperclub.workshop.playtests.simulation import simulate_figures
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

_NICENESS = 10


def main() -> None:
    _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on.
    job: Job = msgspec.json.decode(sys.stdin.buffer.readline(), type=Job)
    try:
        if isinstance(job, BalanceJob):
            _balance(job)
        elif job.for_playtest:
            figures = simulate_figures(job.experiment().plans[0], lambda n: _send(Progress(n)))
            _send(Written(msgspec.json.encode(figures).decode()))
        else:
            _report(job)
    except UserError as error:
        _send(Failed(str(error)))


def _report(job: ReportJob) -> None:
    variants = job.experiment().play(jobs=1, on_progress=lambda done: _send(Progress(done)))
    # The libraries for statistics and charts load slowly: let the progress bar move first.
    from supperclub.workshop.balance.fixes import find_fixes
    from supperclub.workshop.report.page import write_page

    _send(Written(write_page(variants), last=not job.fixes))
    if job.fixes:
        _send(Written(write_page(variants, find_fixes(variants, 1, _send_step))))


def _balance(job: BalanceJob) -> None:
    from supperclub.workshop.balance.mend_pack import Mending

    def send_best(last: bool = False) -> None:
        if best := mending.result():
            result, files = best
            _send(Mended(result, as_one_file(files, result.as_text()), last))

    mending = Mending(job.request, job.files, 1, _send_step, on_better=send_best)
    mending.run()
    send_best(last=True)


def _send_step(doing: str, done: int, total: int) -> None:
    _send(Step(doing, done, total))


def _lower_priority() -> None:
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(_NICENESS)


def _send(message: WorkerMessage) -> None:
    try:
        sys.stdout.buffer.write(msgspec.json.encode(message) + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)  # The server has gone.


if __name__ == "__main__":
    main()
