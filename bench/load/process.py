"""A server process under measurement. It reads /proc, so it needs Linux."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx


class ServerProcess:
    def __init__(self, pid: int, url: str) -> None:
        self.url = url
        self.http = httpx.AsyncClient(base_url=f"{url}/api", trust_env=False, timeout=60)
        self._proc = Path(f"/proc/{pid}")

    def cpu_seconds(self) -> float:
        user, system = (self._proc / "stat").read_text().rpartition(") ")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        pages = int((self._proc / "statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@contextmanager
def fresh_server() -> Iterator[ServerProcess]:
    """`supperclub serve` as anyone runs it, on a new SQLite file, with no rate limit."""
    with TemporaryDirectory() as folder:
        flags = ["--host=127.0.0.1", "--port=0", "--no-browser", "--rate-limit=0"]
        command = [sys.executable, "-m", "supperclub", "serve", *flags, f"--db={folder}/tables.db"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            assert process.stdout is not None
            try:
                yield ServerProcess(process.pid, process.stdout.readline().split()[-1])
            finally:
                process.kill()
