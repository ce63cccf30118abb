"""supperclub balance"""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
from cyclopts import Parameter

from supperclub.cli.game_flags import load_cards, read_option_flags
from supperclub.cli.progress import INTERRUPTED, progress_steps
from supperclub.games.registry import find_plugin
from supperclub.workshop.balance.request import MOST_CELLS, BalanceRequest
from supperclub.workshop.balance.results import Balanced


def balance(
    game: str,
    *,
    out: Path,
    pack: Path | None = None,
    players: int = 4,
    lock: Annotated[list[str] | None, Parameter(negative="")] = None,
    option: Annotated[list[str] | None, Parameter(negative="")] = None,
    cells: int = MOST_CELLS,
    games: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    json: Annotated[bool, Parameter(negative="")] = False,
    force: Annotated[bool, Parameter(negative="")] = False,
) -> None:
    """Find the fewest changed cells that bring characters and cards into line.

    Ctrl-C stops the search, and keeps its best so far.

    Parameters
    ----------
    game
        recipe-for-disaster or foodie-frenzy.
    out
        Where the mended pack goes, in the same form as yours.
    pack
        Your own cards: a workbook, a folder of CSV files, or a zip.
    players
        How many bots play each game.
    lock
        A card, a table or a column to leave alone, or one cell, as Hafiz:spice. Repeat it for more.
    option
        A table option, as NAME=VALUE. Repeat it for more.
    cells
        The most that may change.
    games
        How many confirm the result. By default, enough to place each character.
    seed
        The same seed gives the same result, whatever --jobs is.
    jobs
        How many processes. By default, one for each core.
    json
        Print JSON instead of sentences.
    force
        Replace files that are already there.
    """
    # The libraries for statistics and workbooks load slowly, and most commands need neither.
    from supperclub.workshop.balance.mend_on_disk import changes_path, mend_on_disk

    plugin = find_plugin(game)
    load_cards(plugin, pack)
    request = BalanceRequest(
        game=game,
        players=players,
        options=read_option_flags(plugin, option or []),
        locks=lock or [],
        cells=cells,
        games=games,
        seed=seed,
    )
    written: list[Balanced] = []
    try:
        with progress_steps() as show:
            mend_on_disk(request, pack, out, jobs, force, show, written.append)
    except KeyboardInterrupt:
        if not written:
            print(
                "Stopped before the cards had been measured. Nothing was written.", file=sys.stderr
            )
        sys.exit(INTERRUPTED)
    finally:
        for result in written:
            _show(result, out, changes_path(out), json)


def _show(result: Balanced, out: Path, changes: Path, json: bool) -> None:
    text = msgspec.json.format(msgspec.json.encode(result)).decode() if json else result.as_text()
    print(text.rstrip(), flush=True)
    what = "The mended pack" if result.changes else "An unchanged copy"
    print(f"{what} is in {out}, and these results are in {changes}", file=sys.stderr)
