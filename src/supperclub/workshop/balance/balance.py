"""supperclub.balance"""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from supperclub.engine.plain_values import plain
from supperclub.workshop.balance.request import MOST_CELLS, BalanceRequest
from supperclub.workshop.balance.results import Balanced


def balance(
    game: str,
    *,
    out: str | PathLike[str],
    pack: str | PathLike[str] | None = None,
    players: int = 4,
    lock: Sequence[str] = (),
    options: Mapping[str, Any] | None = None,
    cells: int = MOST_CELLS,
    games: int | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    force: bool = False,
) -> Balanced:
    """Searches for the fewest changed cells that bring characters and cards into line.

    The mended pack is written to `out`, with a list of the changes. So is the best so far, if the
    search is interrupted.
    """
    # The libraries for statistics and workbooks load slowly, and `import supperclub` needs neither.
    from supperclub.workshop.balance.mend_on_disk import mend_on_disk

    request = BalanceRequest(
        game=plain(game),
        players=plain(players),
        options=plain(dict(options or {})),
        locks=[lock] if isinstance(lock, str) else list(lock),
        cells=plain(cells),
        games=plain(games),
        seed=plain(seed),
    )
    written: list[Balanced] = []
    source = None if pack is None else Path(pack)
    mend_on_disk(request, source, Path(out), plain(jobs), force, lambda *_: None, written.append)
    return written[0]
