"""supperclub simulate"""

import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from cyclopts import Parameter
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from supperclub.cli.results import show_results
from supperclub.engine.errors import BadSetup
from supperclub.engine.options import describe_options
from supperclub.games.edition import Edition
from supperclub.games.registry import find_edition
from supperclub.workshop.simulation.plan import Plan, make_plan
from supperclub.workshop.simulation.runner import run
from supperclub.workshop.simulation.simulate import DEFAULT_GAMES
from supperclub.workshop.simulation.tally import Tally

_INTERRUPTED = 130


def simulate(
    game: str,
    *,
    bots: str = "regular,regular,regular,regular",
    games: int = DEFAULT_GAMES,
    seed: int | None = None,
    jobs: int | None = None,
    pack: Path | None = None,
    option: Annotated[list[str] | None, Parameter(negative="")] = None,
    json: Annotated[bool, Parameter(negative="")] = False,
    records: Path | None = None,
) -> None:
    """Play many games among bots, and say who wins.

    Parameters
    ----------
    game
        recipe-for-disaster or foodie-frenzy.
    bots
        One for each seat, with commas between: random, regular, expert or my_module:MyBot.
    games
        How many to play. Ctrl-C stops early and prints what there is.
    seed
        The same seed gives the same games, whatever --jobs is.
    jobs
        How many processes. By default, one for each core.
    pack
        Your own cards: a workbook, or a folder of CSV files.
    option
        A table option, as NAME=VALUE. Repeat it for more.
    json
        Print JSON instead of tables.
    records
        A folder that gets a record of each game, for supperclub replay.
    """
    edition = find_edition(game)
    cards, options = edition.load_pack(pack), read_option_flags(edition, option or [])
    plan = make_plan(
        game, bots, games=games, seed=seed, pack=cards, options=options, records=records
    )
    tally = _run_with_progress(plan, jobs)
    if tally.games and json:
        print(msgspec.json.format(msgspec.json.encode(tally.results(plan))).decode())
    elif tally.games:
        show_results(tally.results(plan), edition.game.title)
    if tally.games < games:
        print(f"Stopped after {tally.games:,} of {games:,} games.", file=sys.stderr)
        sys.exit(_INTERRUPTED)


def read_option_flags(edition: Edition, flags: Sequence[str]) -> dict[str, Any]:
    """A value is JSON, or else plain words. A list may also be words with commas between."""
    known = describe_options(edition.game.options_type)
    lists = {option.name for option in known if option.control == "per_seat"}
    options: dict[str, Any] = {}
    for flag in flags:
        name, equals, text = (part.strip() for part in flag.partition("="))
        if not equals:
            raise BadSetup(f"--option takes NAME=VALUE, not {flag!r}.")
        try:
            options[name] = msgspec.json.decode(text)
        except msgspec.DecodeError:
            options[name] = [word.strip() for word in text.split(",")] if name in lists else text
    return options


def _run_with_progress(plan: Plan, jobs: int | None) -> Tally:
    console, tally = Console(stderr=True), Tally()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with suppress(KeyboardInterrupt), bar, closing(run(plan, Tally, jobs)) as totals:
        task = bar.add_task("Playing", total=plan.games)
        for tally in totals:
            bar.update(task, completed=tally.games)
    return tally
