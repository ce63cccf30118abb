"""Play, learn, choose the fewest changes, and play again, until fresh games confirm them."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from math import ceil

import msgspec
from msgspec import Struct, structs

from supperclub.games.base.narration import counted
from supperclub.games.line_up import SEED_STRIDE
from supperclub.workshop.balance.candidates import Candidates, Edits, cells_in
from supperclub.workshop.balance.evidence import Batch, batch_of, pooled
from supperclub.workshop.balance.locks import Locks
from supperclub.workshop.balance.next_trials import Proposer, suspects
from supperclub.workshop.balance.request import MOST_CELLS, MOST_GAMES
from supperclub.workshop.report.experiment import Variant
from supperclub.workshop.report.observers import FairnessObserver, ReportObserver
from supperclub.workshop.simulation.plan import Plan
from supperclub.workshop.simulation.runner import run

IN_LINE = 0.2
"""A character is in line within this share of par: from 20% to 30% with four players."""

_MOST_TRIES, _MOST_CONFIRMATIONS = 16, 3
_TRIES_A_CONFIRMATION = 4
"""A try plays this many times fewer games."""
_STANDARD_ERRORS_IN_LINE = 5
_FEWEST_GAMES = 1200

OnProgress = Callable[[str, int, int], None]
"""Is told what is being done, and how many of that step's games have been played, of how many."""


class Found(Struct, frozen=True):
    """The best edits that a search has played."""

    edits: Edits
    before: Batch
    after: Batch
    confirmed: bool
    """Whether `after` is of games that had no part in choosing the edits."""
    out_of_line: list[str]
    """The characters and cards that still are, after the edits."""


class Games:
    """Plays batches of one plan, each on seeds that no batch has had before."""

    def __init__(
        self, plan: Plan, jobs: int | None, on_progress: OnProgress, used: int = 0
    ) -> None:
        self.plan, self._jobs, self._on_progress = (
            structs.replace(plan, records=None),
            jobs,
            on_progress,
        )
        self._used = used
        self.played = 0

    def fresh(self, games: int) -> Plan:
        seed = self.plan.seed + self._used * SEED_STRIDE
        self._used += games
        return structs.replace(self.plan, games=games, seed=seed)

    def play(self, doing: str, plan: Plan, make_observer: Callable[[], ReportObserver]) -> Variant:
        with closing(run(plan, make_observer, self._jobs)) as progress:
            for observer in progress:
                self._on_progress(doing, observer.tally.games, plan.games)
        self.played += plan.games
        return Variant(plan, observer.tally, observer.totals, observer.sample)


def games_to_confirm(players: int, characters: int) -> int:
    """Enough for a character's standard error to be a fifth of how far from par it may be."""
    each = (players - 1) * (_STANDARD_ERRORS_IN_LINE / IN_LINE) ** 2
    return min(max(100 * ceil(each * characters / players / 100), _FEWEST_GAMES), MOST_GAMES)


class Search:
    def __init__(
        self,
        games: Games,
        locks: Locks,
        most_cells: int = MOST_CELLS,
        on_better: Callable[[], None] = lambda: None,
    ) -> None:
        plan = games.plan
        self.games, self._on_better, self.par = games, on_better, 1 / len(plan.bots)
        self.candidates = Candidates(plan.plugin.tuning, plan.configure().pack, locks)
        self._proposer = Proposer(self.candidates, self.par, most_cells)
        self._batches: list[Batch] = []
        self.best: Found | None = None
        """So far, for whoever stops the search."""

    def run(self, confirming: int | None = None, start: Variant | None = None) -> Found:
        """`confirming` is a number of games. `start` has those of the pack as it was given."""
        if start:
            self._learn(batch_of({}, start))
        else:
            self._play("Playing the cards as they are", {}, _a_try(confirming or 2 * _FEWEST_GAMES))
        players, characters = len(self.games.plan.bots), len(self._batches[0].wins)
        confirming = confirming or games_to_confirm(players, characters)
        edits, tries = self._proposer.propose(self._batches), 0
        for _ in range(_MOST_CONFIRMATIONS):
            while not self._is_tried(edits, confirming) and tries < _MOST_TRIES:
                tries += 1
                self._play(f"Try {tries}: {_cells(edits)}", edits, _a_try(confirming))
                edits = self._proposer.propose(self._batches)
            found = self._confirm(
                self._best_tried().edits if tries == _MOST_TRIES else edits, confirming
            )
            edits = self._proposer.propose(self._batches)
            if edits == found.edits or tries == _MOST_TRIES or self._is_surely_in_line(found):
                break
        return self._settle(found)

    def _is_tried(self, edits: Edits, confirming: int) -> bool:
        """Twice over, so that a confirmation seldom fails."""
        games = sum(batch.games for batch in self._batches if batch.edits == edits)
        return games > _a_try(confirming)

    def _confirm(self, edits: Edits, games: int) -> Found:
        batch = self._play(f"Confirming on fresh seeds: {_cells(edits)}", edits, games)
        return self._found(batch, confirmed=True)

    def _settle(self, found: Found) -> Found:
        """Edits that are no better than none are dropped."""
        if (
            found.edits
            and found.out_of_line
            and self._loss(found.after) >= self._loss(found.before)
        ):
            found = self._found(found.before, confirmed=False)
        self.best = found
        return found

    def _play(self, doing: str, edits: Edits, games: int) -> Batch:
        pack_json = msgspec.json.encode(self.candidates.pack_with(edits))
        plan = structs.replace(self.games.fresh(games), pack_json=pack_json)
        batch = batch_of(edits, self.games.play(doing, plan, partial(FairnessObserver, plan.game)))
        self._learn(batch)
        return batch

    def _learn(self, batch: Batch) -> None:
        self._batches.append(batch)
        before, self.best = self.best, self._found(self._best_tried(), confirmed=False)
        if before and before.edits != self.best.edits:
            self._on_better()

    def _all_with(self, edits: Edits) -> Batch:
        return pooled([batch for batch in self._batches if batch.edits == edits])

    def _best_tried(self) -> Batch:
        tried = [self._all_with(batch.edits) for batch in self._batches]
        return min(
            tried, key=lambda batch: (self._loss(batch) + self._risk(batch), cells_in(batch.edits))
        )

    def _found(self, after: Batch, confirmed: bool) -> Found:
        excess = self._excess(after)
        out_of_line = sorted((card for card in excess if excess[card] > 0), key=excess.__getitem__)
        return Found(after.edits, self._all_with({}), after, confirmed, out_of_line[::-1])

    def _excess(self, batch: Batch) -> dict[str, float]:
        """How far beyond its limit each character and each suspect is, in shares of the wins."""
        excess = {
            name: abs(sums.value / sums.out_of - self.par) - IN_LINE * self.par
            for name, sums in batch.wins.items()
        }
        for card, measure in suspects(self._batches).items():
            if lift := batch.lifts.get(card):
                floor, ceiling = measure.bounds(0, batch.players)
                excess[card] = max(floor - lift.value, lift.value - ceiling)
        return excess

    def _loss(self, batch: Batch) -> float:
        """A card that cannot change does not count. Every card sways a close game more than a
        lopsided one, so it would count against mending the characters."""
        return sum(
            max(0, excess)
            for card, excess in self._excess(batch).items()
            if card in batch.wins or self.candidates.changes(card)
        )

    def _risk(self, batch: Batch) -> float:
        """How far beyond the limit a character could be, by its interval."""
        rates = filter(None, map(batch.estimate, batch.wins))
        reach = max((max(rate.high - self.par, self.par - rate.low) for rate in rates), default=0)
        return max(0, reach - IN_LINE * self.par)

    def _is_surely_in_line(self, found: Found) -> bool:
        return not (found.out_of_line or self._risk(self._all_with(found.edits)))


def _a_try(confirming: int) -> int:
    return ceil(confirming / _TRIES_A_CONFIRMATION)


def _cells(edits: Edits) -> str:
    return f"{counted(cells_in(edits), 'cell')} changed"
