"""The simulator's figures, to set beside those of real games."""

from collections.abc import Callable
from functools import partial

from supperclub.workshop.playtests.figures import Figures, figures_of
from supperclub.workshop.playtests.outcomes import OutcomeObserver
from supperclub.workshop.simulation.plan import Plan
from supperclub.workshop.simulation.runner import run


def simulate_figures(plan: Plan, on_progress: Callable[[int], None]) -> Figures:
    for observer in run(plan, partial(OutcomeObserver, plan.game), jobs=1):
        on_progress(len(observer.outcomes))
    return figures_of(observer.outcomes)
