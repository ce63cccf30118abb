"""supperclub simulate"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter

from supperclub.cli.game_flags import load_cards, read_option_flags
from supperclub.cli.progress import INTERRUPTED, progress_steps
from supperclub.cli.win_rate_tables import show_results
from supperclub.engine.errors import BadSetup, UserError
from supperclub.engine.game import Pack
from supperclub.games.registry import find_plugin
from supperclub.workshop.report.experiment import Experiment, Variant, variant_plan
from supperclub.workshop.simulation.plan import Plan, make_plan
from supperclub.workshop.simulation.runner import run
from supperclub.workshop.simulation.simulate import DEFAULT_GAMES
from supperclub.workshop.simulation.tally import Tally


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
    report: Path | None = None,
    fixes: Annotated[bool, Parameter(negative="")] = False,
    against: str | None = None,
    against_option: Annotated[list[str] | None, Parameter(negative="")] = None,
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
    report
        A file that gets the balance report, as one HTML page.
    fixes
        After writing the report, try fixes for its findings, and write it again with them.
    against
        Other cards, for the report to set beside yours: a pack, or the word built-in.
    against_option
        An option that differs on the report's other side, as NAME=VALUE. Repeat it for more.
    """
    plugin = find_plugin(game)
    cards, options = load_cards(plugin, pack), read_option_flags(plugin, option or [])
    plan = make_plan(
        game, bots, games=games, seed=seed, pack=cards, options=options, records=records
    )
    plans = [plan]
    if fixes and report is None:
        raise BadSetup("--fixes needs --report FILE.")
    if against or against_option:
        if report is None:
            raise BadSetup("--against and --against-option need --report FILE.")
        plans.append(_other_variant(plan, cards, against, against_option or []))
    tally, finished = Tally(), False

    def keep(latest: Tally) -> None:
        nonlocal tally
        tally = latest

    with suppress(KeyboardInterrupt):
        if report:
            variants = _write_report(Experiment(plans), jobs, report, keep)
        else:
            _run_with_progress(plan, jobs, keep)
        finished = True
    if tally.games and json:
        print(msgspec.json.format(msgspec.json.encode(tally.results(plan))).decode())
    elif tally.games:
        show_results(tally.results(plan), plugin.game.title)
    if not finished:
        no_report = " No report was written." if report else ""
        print(f"Stopped after {tally.games:,} of {games:,} games.{no_report}", file=sys.stderr)
        sys.exit(INTERRUPTED)
    if report and fixes:
        _add_fixes(variants, jobs, report)


def _other_variant(plan: Plan, cards: Pack, against: str | None, flags: Sequence[str]) -> Plan:
    if against:
        cards = load_cards(plan.plugin, None if against == "built-in" else Path(against))
    return variant_plan(plan, cards, plan.options | read_option_flags(plan.plugin, flags))


def _run_with_progress(plan: Plan, jobs: int | None, on_tally: Callable[[Tally], None]) -> None:
    with _progress_bar(plan.games) as show, closing(run(plan, Tally, jobs)) as totals:
        for tally in totals:
            on_tally(tally)
            show(tally.games)


def _write_report(
    experiment: Experiment, jobs: int | None, path: Path, on_tally: Callable[[Tally], None]
) -> list[Variant]:
    # The libraries for statistics and charts load slowly, and few other commands need them.
    from supperclub.workshop.report.page import write_page

    if path.is_dir() or not path.parent.is_dir():
        raise UserError(f"Cannot write the report to {path}. Name a file in a folder that exists.")
    with _progress_bar(experiment.games) as show:
        variants = experiment.play(jobs, show, on_tally)
    _save(write_page(variants), path)
    print(f"The report is in {path}", file=sys.stderr)
    return variants


def _add_fixes(variants: list[Variant], jobs: int | None, path: Path) -> None:
    from supperclub.workshop.balance.fixes import find_fixes
    from supperclub.workshop.report.page import write_page

    try:
        with progress_steps() as show:
            page = write_page(variants, find_fixes(variants, jobs, show))
    except KeyboardInterrupt:
        print("Stopped. The report has its findings, and no fixes.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    _save(page, path)
    print(f"The report in {path} now has its fixes", file=sys.stderr)


def _save(page: str, path: Path) -> None:
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        raise UserError(f"Cannot write the report to {path}: {error.strerror}.") from None


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    with progress_steps(log=False) as show:
        yield lambda done: show("Playing", done, games)
