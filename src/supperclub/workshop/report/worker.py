"""A report in a process of its own, for a server.

It reads one line, a ReportJob, and writes a line for each WorkerMessage. It ends at the first line
that nobody reads, so it does not outlive the server. No thread may wait on its input instead: on
Windows that would hang the import of NumPy (NumPy issue 24290).
"""

import os
import signal
import sys

import msgspec
import psutil

from supperclub.engine.errors import UserError
from supperclub.workshop.playtests.simulation import simulate_figures
from supperclub.workshop.report.worker_messages import (
    Failed,
    Progress,
    ReportJob,
    WorkerMessage,
    Written,
)

_NICENESS = 10


def main() -> None:
    _lower_priority()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on.
    job = msgspec.json.decode(sys.stdin.buffer.readline(), type=ReportJob)
    try:
        if job.for_playtest:
            figures = simulate_figures(job.experiment().plans[0], lambda n: _send(Progress(n)))
            return _send(Written(msgspec.json.encode(figures).decode()))
        variants = job.experiment().play(jobs=1, on_progress=lambda done: _send(Progress(done)))
    except UserError as error:
        _send(Failed(str(error)))
    else:
        # The libraries for statistics and charts load slowly: let the progress bar move first.
        from supperclub.workshop.report.page import write_page

        _send(Written(write_page(variants)))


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
