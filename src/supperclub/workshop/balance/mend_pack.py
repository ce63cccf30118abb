"""One search on a designer's files, from reading them to the mended ones."""

from collections.abc import Callable, Sequence

from supperclub.games.base.narration import counted
from supperclub.games.registry import find_plugin
from supperclub.packs.editing.editable_pack import EditablePack
from supperclub.packs.pack_files import File
from supperclub.packs.reader import PackReader
from supperclub.workshop.balance.locks import read_locks
from supperclub.workshop.balance.request import BalanceRequest
from supperclub.workshop.balance.results import Balanced
from supperclub.workshop.balance.search import Games, OnProgress, Search
from supperclub.workshop.balance.wording import balanced
from supperclub.workshop.simulation.plan import make_plan


class Mending:
    """`on_better` is called whenever `result` would give better cards than before."""

    def __init__(
        self,
        request: BalanceRequest,
        files: Sequence[File],
        jobs: int | None,
        on_progress: OnProgress,
        on_better: Callable[[], None] = lambda: None,
        may_add_tables: bool = True,
    ) -> None:
        self._request, self._plugin = request, find_plugin(request.game)
        reader = PackReader(files, built_in=self._plugin.cards)
        pack = self._plugin.read_pack(reader)
        request.check(pack)
        self._source = EditablePack(files, reader.tables)
        locks = read_locks(request.locks, [*reader.tables.values()])
        fixed = [*self._source.fixed_cells()]
        for cell in fixed:
            locks.add(*cell)
        for table in [] if may_add_tables else reader.tables:
            if not self._source.has(table):
                locks.add(table)
        cards = counted(len({cell[:2] for cell in fixed}), "card")
        self._notes = [f"Formulas and merged cells were left alone, in {cards}."] if fixed else []
        bots = ["regular"] * request.players
        plan = make_plan(
            request.game, bots, games=1, seed=request.seed, pack=pack, options=request.options
        )
        self._search = Search(Games(plan, jobs, on_progress), locks, request.cells, on_better)
        self._finished = False

    def run(self) -> None:
        self._search.run(self._request.games)
        self._finished = True

    def result(self) -> tuple[Balanced, list[File]] | None:
        """The best so far, and its files. None until the given cards have been played."""
        if (found := self._search.best) is None:
            return None
        files = self._source.edited(change for edit in found.edits.values() for change in edit)
        return balanced(found, self._search, self._notes, self._finished), files
