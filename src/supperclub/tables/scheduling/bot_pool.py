"""A server's bots: which levels it has, and the processes that the slow ones think in."""

import traceback
from collections.abc import Mapping
from copy import deepcopy
from random import Random

import msgspec

from supperclub.bots.characters import Briefing
from supperclub.bots.protocol import MakeBot
from supperclub.engine.errors import BotError, IllegalMove
from supperclub.engine.events import Events
from supperclub.engine.game import Pack, View
from supperclub.engine.moves import filled_offer
from supperclub.engine.plain_values import plain
from supperclub.engine.prompts import Prompt, WireMove
from supperclub.games.base.plugin import GamePlugin
from supperclub.tables.scheduling.critic_worker import CriticWorker
from supperclub.tables.scheduling.worker_pool import Pending, WorkerPool

_LONGEST_QUEUE = 12
"""Of one table: all of its bots, for a question that has just closed and for the next."""


class BotTask(msgspec.Struct, frozen=True):
    """One move. The bot is made anew for it, and is given all of its seat's events."""

    make_bot: MakeBot
    pack: Pack
    seat: int
    rng: Random
    view: View
    prompt: Prompt
    events: Events
    briefing: Briefing

    def run(self) -> WireMove:
        """A legal move, or BotError. Either can be pickled, as the bot's own may not be."""
        offers = deepcopy(self.prompt.offers)
        try:
            bot = self.make_bot(self.pack, self.seat, self.rng)
            self.briefing.give_to(bot)
            move = plain(bot.choose(self.view, self.prompt, self.events))
        except (Exception, SystemExit):
            raise BotError(f"raised an exception.\n{traceback.format_exc().rstrip()}") from None
        try:
            return filled_offer(offers, move)
        except IllegalMove as error:
            raise BotError(f"made an illegal move, {move!r}. {error}") from None


class BotPool:
    def __init__(self, guests: Mapping[str, MakeBot] | None = None, workers: int = 0) -> None:
        """`guests` are the bots that whoever runs the server has added."""
        self._guests = guests or {}
        self._pool = WorkerPool(workers, "A bot took too long over a move", self._guests)
        if guests and workers:
            self._pool.start()  # A guest may take long to import, as one with PyTorch does.
        self.critic_worker = CriticWorker(enabled=workers > 0)

    def levels(self, plugin: GamePlugin) -> dict[str, MakeBot]:
        return {**plugin.bots, **self._guests}

    def check_level(self, plugin: GamePlugin, level: str) -> None:
        plugin.find_bot(level, self._guests)

    def slow_bot(self, plugin: GamePlugin, level: str) -> MakeBot | None:
        """The bot of that level, if it must not run in the event loop."""
        built_in = plugin.bots.get(level)
        return built_in if getattr(built_in, "thinks_hard", False) else self._guests.get(level)

    def has_room(self, own_tasks: int) -> bool:
        """A table's bots wait for each other, but not for those of other tables."""
        return self._pool.busy - own_tasks < self._pool.workers and own_tasks < _LONGEST_QUEUE

    def submit(self, task: BotTask, timeout: float) -> Pending:
        return self._pool.submit(task.run, timeout)

    def close(self) -> None:
        self._pool.close()
        self.critic_worker.close()
