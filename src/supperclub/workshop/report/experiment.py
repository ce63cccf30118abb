"""The games that a report needs, and playing them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from functools import partial
from math import ceil
from typing import Any

from msgspec import Struct, field, structs

from supperclub.engine.game import Pack
from supperclub.games.base.metrics import RESTRICTED_PLAY, Trial
from supperclub.games.line_up import SEED_STRIDE
from supperclub.workshop.report.observers import MetricsObserver, ReportObserver, TrialObserver
from supperclub.workshop.report.running_totals import RunTotals, Sample
from supperclub.workshop.report.standard_measures import trials_of
from supperclub.workshop.simulation.plan import Plan, make_plan
from supperclub.workshop.simulation.runner import run
from supperclub.workshop.simulation.tally import Tally

_MOST_FURTHER_GAMES = 300
"""The restricted bot that did worst plays on, since a finding may hang on it."""


Batch = tuple[Plan, Callable[[], ReportObserver]]


class Variant(Struct, frozen=True):
    """One set of cards and options, and what its games showed."""

    plan: Plan
    tally: Tally
    totals: RunTotals
    sample: Sample = field(default_factory=Sample)


def variant_plan(plan: Plan, pack: Pack, options: Mapping[str, Any]) -> Plan:
    """The same bots and seeds, with other cards or options."""
    return make_plan(
        plan.game, plan.bots, games=plan.games, seed=plan.seed, pack=pack, options=options
    )


class Experiment(Struct, frozen=True):
    plans: list[Plan]
    """One, or two to set side by side."""
    trials: bool = True

    @property
    def games(self) -> int:
        return sum(
            batch.games for plan in self.plans for batch, _ in self._batches(plan, RunTotals())
        )

    def play(
        self,
        jobs: int | None,
        on_progress: Callable[[int], None],
        on_tally: Callable[[Tally], None] = lambda tally: None,
    ) -> list[Variant]:
        """`on_progress` is told how many games have been played so far, and `on_tally` who has won
        the first plan's own."""
        variants, done = [], 0
        for plan in self.plans:
            totals, observers = RunTotals(), []
            for batch, make_observer in self._batches(plan, totals):
                with closing(run(batch, make_observer, jobs)) as progress:
                    for observer in progress:
                        if not done:
                            on_tally(observer.tally)
                        on_progress(done + observer.tally.games)
                done += batch.games
                totals.merge(observer.totals)
                observers.append(observer)
            variants.append(Variant(plan, observers[0].tally, totals, observers[0].sample))
        return variants

    def _batches(self, plan: Plan, so_far: RunTotals) -> Iterator[Batch]:
        """The plan's own games, then a shorter run for each bot on trial."""
        yield plan, partial(MetricsObserver, plan.game)
        config = plan.configure()
        for trial in trials_of(plan.plugin) if self.trials else ():
            rows = [row for row in trial.bots if row not in trial.needs or trial.needs[row](config)]
            games = ceil(plan.games * trial.share)
            for row in rows:
                yield trial_batch(structs.replace(plan, games=games), trial, row)
            if trial.measure is RESTRICTED_PLAY and rows:
                wins = {row: sums.value for row, sums in so_far.rows(trial.measure).items()}
                further = structs.replace(
                    plan,
                    games=min(ceil(plan.games / 2), _MOST_FURTHER_GAMES),
                    seed=plan.seed + games * SEED_STRIDE,
                )
                yield trial_batch(further, trial, min(rows, key=lambda row: wins.get(row, 0)))


def trial_batch(plan: Plan, trial: Trial, row: str) -> Batch:
    bots = trial.bots[row], *[trial.rivals] * (len(plan.bots) - 1)
    batch = structs.replace(plan, bots=bots, records=None)
    return batch, partial(TrialObserver, trial.measure, row, trial.rivals)
