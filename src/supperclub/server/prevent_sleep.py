"""Keeps the computer from sleeping while a game is on: taps on phones do not count as using it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread

log = logging.getLogger(__name__)

AWAKE_FOR = 20 * 60
"""Seconds after the last move: enough for a pause or a rematch, and no forgotten tab renews it."""
LOOK_EVERY = 10

Progress = Callable[[], dict[str, int]]
"""Gives each table's latest step, by its code."""


async def keep_awake(progress: Progress) -> None:
    looks = _look_for_moves(progress)
    async for moved in looks:
        if moved:
            with _awake():
                quiet = 0
                while quiet < AWAKE_FOR:
                    quiet = 0 if await anext(looks) else quiet + LOOK_EVERY


async def _look_for_moves(progress: Progress) -> AsyncIterator[bool]:
    """Whether any table has moved since the last look."""
    while True:
        before = progress()
        await asyncio.sleep(LOOK_EVERY)
        yield any(seq > before.get(code, 0) for code, seq in progress().items())


@contextmanager
def _awake() -> Iterator[None]:
    """Asks the system from a thread, as a desktop can take seconds to answer."""
    released = Event()
    Thread(target=_hold_until, args=[released], daemon=True).start()
    try:
        yield
    finally:
        released.set()


def _hold_until(released: Event) -> None:
    from wakepy import keep  # Only a server with a game on needs it in memory.

    with keep.running(on_fail="pass") as mode:
        if not mode.active:
            log.info("This system cannot be kept awake. If it sleeps, games wait for it")
        released.wait()
