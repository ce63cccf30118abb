"""Showing how far a long command has got."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress

INTERRUPTED = 130
"""The exit status after Ctrl-C."""


@contextmanager
def progress_steps(log: bool = True) -> Iterator[Callable[[str, int, int], None]]:
    """A bar for the games of the current step. With `log`, each step also gets a line that stays,
    which is all that a file or a pipe sees."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task, current = bar.add_task("Playing", total=None), ""

    def show(doing: str, done: int, games: int) -> None:
        nonlocal current
        if doing != current:
            current = doing
            bar.reset(task, total=games)
            if log:
                console.print(f"{escape(doing)} ({games:,} games)", highlight=False, soft_wrap=True)
        bar.update(task, completed=done)

    with bar:
        yield show
