"""A report in a process of its own, for a server.

It reads one line, an Order, and writes a line for each piece of News. It ends when its input
closes, so it cannot outlive the server.
"""

import os
import signal
import sys
from threading import Thread

import msgspec

from supperclub.engine.errors import UserError
from supperclub.workshop.report.orders import Failed, News, Order, Progress, Written


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to act on.
    order = msgspec.json.decode(sys.stdin.buffer.readline(), type=Order)
    Thread(target=_exit_with_server, daemon=True).start()
    try:
        sides = order.study().play(jobs=1, on_progress=lambda done: _tell(Progress(done)))
    except UserError as error:
        _tell(Failed(str(error)))
    else:
        # The libraries for statistics and charts load slowly: let the progress bar move first.
        from supperclub.workshop.report.page import write_page

        _tell(Written(write_page(sides)))


def _tell(news: News) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(news) + b"\n")
    sys.stdout.buffer.flush()


def _exit_with_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    main()
