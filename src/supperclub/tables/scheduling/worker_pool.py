"""Worker processes for slow work, so that it holds neither the event loop nor the GIL."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from threading import Thread
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pebble import ProcessPool

log = logging.getLogger(__name__)

Pending = asyncio.Future[Any]


class WorkerPool:
    """No process starts before the first task, or `start`."""

    def __init__(self, workers: int, slow_task: str, preload: object = None) -> None:
        """`slow_task` is what the log says when a task runs out of time. Each worker unpickles
        `preload` as it starts, so that no task's time goes on importing what that needs."""
        self.workers = workers
        self.busy = 0
        """The tasks that are running or queued."""
        self._slow_task = slow_task
        self._preload = preload
        self._pool: ProcessPool | None = None

    def start(self) -> None:
        self._active_pool().schedule(int)  # Pebble starts its workers for the first task.

    def submit(self, task: Callable[[], object], timeout: float | None) -> Pending:
        """A worker that is still busy after `timeout` seconds is killed and replaced."""
        pending = asyncio.wrap_future(self._active_pool().schedule(task, timeout=timeout))
        self.busy += 1
        pending.add_done_callback(self._release)
        return pending

    def close(self) -> None:
        """Kills the workers, so that a task that hangs cannot keep the server from stopping."""
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def _active_pool(self) -> "ProcessPool":
        from pebble import ProcessPool  # Only a server with slow work needs it in memory.

        if self._pool is None or not self._pool.active:  # Killing an idle worker breaks a pool.
            self.close()
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(
                self.workers, initializer=_init_worker, initargs=[self._preload], context=spawn
            )
        return self._pool

    def _release(self, pending: Pending) -> None:
        self.busy -= 1
        if not pending.cancelled() and isinstance(pending.exception(), TimeoutError):
            log.warning("%s, so its worker process was replaced", self._slow_task)


def _init_worker(preloaded: object) -> None:
    """A worker ends when the server does, even by a kill."""
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
