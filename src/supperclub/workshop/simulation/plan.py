"""What a simulation is to play: checked once, then sent to each worker."""

import secrets
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from supperclub.engine.errors import BadSetup
from supperclub.engine.game import AnyConfig, Pack
from supperclub.games.base.plugin import GamePlugin
from supperclub.games.base.seated_bots import NamedBot
from supperclub.games.line_up import SEED_STRIDE, BotSpec, name_bot, specs_of
from supperclub.games.registry import find_plugin


class Plan(Struct, frozen=True, kw_only=True):
    game: str
    bots: tuple[BotSpec, ...]
    games: int
    seed: int
    pack_json: bytes
    options: dict[str, Any]
    records: Path | None
    folder: Path
    """Where to look for bots' modules: a worker may have started somewhere else."""

    @property
    def plugin(self) -> GamePlugin:
        return find_plugin(self.game)

    @property
    def seeds(self) -> range:
        """Each game's own seed. A run that starts from one of them plays that game first."""
        return range(self.seed, self.seed + self.games * SEED_STRIDE, SEED_STRIDE)

    def configure(self) -> AnyConfig:
        pack = _shared_pack(self.game, self.pack_json)
        return self.plugin.game.configure(pack, self.options, len(self.bots))

    def named_bots(self) -> list[NamedBot]:
        return [name_bot(self.plugin, bot, self.folder) for bot in self.bots]


def make_plan(
    game: str,
    bots: Sequence[BotSpec],
    *,
    games: int,
    seed: int | None = None,
    pack: Pack | None = None,
    options: Mapping[str, Any] | None = None,
    records: Path | None = None,
) -> Plan:
    """Raises BadSetup for all that can be known to be wrong before a game is played."""
    if type(games) is not int or games < 1:
        raise BadSetup(f"The number of games must be 1 or more, not {games!r}.")
    if seed is not None and (type(seed) is not int or seed < 0):
        raise BadSetup(f"A seed is a whole number, 0 or more, not {seed!r}.")
    plan = Plan(
        game=game,
        bots=specs_of(bots),
        games=games,
        seed=secrets.randbelow(SEED_STRIDE) if seed is None else seed,
        pack_json=msgspec.json.encode(pack or find_plugin(game).built_in_pack),
        options=dict(options or {}),
        records=records and records.resolve(),
        folder=Path.cwd(),
    )
    _check_names(plan.named_bots())
    plan.configure()
    return plan


def _check_names(named_bots: Sequence[NamedBot]) -> None:
    makers = {named.name: named.make for named in named_bots}
    for named in named_bots:
        if makers[named.name] is not named.make:
            raise BadSetup(f"Two different bots are both named {named.name}. Rename one.")


@lru_cache(maxsize=4)
def _shared_pack(game: str, pack_json: bytes) -> Pack:
    """One object for all of a worker's games, so that a pack's look-ups are built once."""
    pack: Pack = msgspec.json.decode(pack_json, type=find_plugin(game).game.pack_type)
    return pack
