"""What passes between a server and the process that makes its report, or mends its pack."""

from typing import Any

import msgspec
from msgspec import Struct

from supperclub.games.registry import find_plugin
from supperclub.packs.pack_files import File
from supperclub.workshop.balance.request import BalanceRequest
from supperclub.workshop.balance.results import Balanced
from supperclub.workshop.report.experiment import Experiment
from supperclub.workshop.simulation.plan import make_plan

PAGE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
"""The content security policy that a report needs: its own styles, and nothing else."""


class Setup(Struct, frozen=True):
    pack: msgspec.Raw
    options: dict[str, Any]


class ReportJob(Struct, frozen=True, tag=True):
    game: str
    players: int
    games: int
    seed: int
    setups: list[Setup]
    for_playtest: bool = False
    """Asks for the first setup's Figures, as JSON, in place of a page."""
    fixes: bool = False
    """Whether fixes are tried once the page is written, and it is then written again."""

    @property
    def total_games(self) -> int:
        return self.games if self.for_playtest else self.experiment().games

    def experiment(self) -> Experiment:
        pack_type = find_plugin(self.game).game.pack_type
        plans = [
            make_plan(
                self.game,
                ["regular"] * self.players,
                games=self.games,
                seed=self.seed,
                pack=msgspec.json.decode(setup.pack, type=pack_type),
                options=setup.options,
            )
            for setup in self.setups
        ]
        return Experiment(plans)


class BalanceJob(Struct, frozen=True, tag=True):
    request: BalanceRequest
    files: list[File]


Job = ReportJob | BalanceJob


class Progress(Struct, frozen=True, tag=True):
    done: int


class Step(Struct, frozen=True, tag=True):
    """The progress of a search, which cannot know how many steps it will take."""

    doing: str
    done: int
    total: int


class Failed(Struct, frozen=True, tag=True):
    message: str


class Written(Struct, frozen=True, tag=True):
    page: str
    last: bool = True


class Mended(Struct, frozen=True, tag=True):
    result: Balanced
    file: File
    last: bool


WorkerMessage = Progress | Step | Failed | Written | Mended
