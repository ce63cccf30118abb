"""Lines from standard input, with a deadline."""

import sys
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic


class Keyboard:
    """Reads on a thread, as Windows cannot wait on a console with `select`."""

    def __init__(self) -> None:
        self._lines: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._read, daemon=True).start()

    def ask(self, prompt: str, deadline: float | None = None) -> str:
        """Raises TimeoutError at the deadline, and EOFError once the input has ended."""
        print(prompt, end="", flush=True)
        try:
            line = self._lines.get(timeout=deadline and max(0, deadline - monotonic()))
        except Empty:
            raise TimeoutError from None
        if not line:
            raise EOFError
        return line.decode(sys.stdin.encoding, errors="replace").strip()

    def _read(self) -> None:
        # Unbuffered: a daemon thread that holds a buffer's lock aborts the interpreter's exit.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as stdin:
            for line in stdin:
                self._lines.put(line)
        self._lines.put(b"")
