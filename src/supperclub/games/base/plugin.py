"""Everything that one game brings to supperclub."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import ceil
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec import Struct

from supperclub.bots.characters import Temperament
from supperclub.bots.memory import MakeMemory
from supperclub.bots.protocol import MakeAdviser, MakeBot
from supperclub.bots.reactions import FindCue, no_cue
from supperclub.engine.errors import BadSetup, did_you_mean
from supperclub.engine.events import Events
from supperclub.engine.game import DERIVED, AnyConfig, AnyGame, Pack, View, fill_derived
from supperclub.engine.position import Position
from supperclub.games.base.critic import Critic
from supperclub.games.base.defaults import analysis, text
from supperclub.games.base.defaults.bots import RANDOM_BOTS, RandomAdviser
from supperclub.games.base.defaults.encoding import HashedEncoding, HashedFeatures
from supperclub.games.base.defaults.pack import EMPTY_PACK, read_tables
from supperclub.games.base.encoding import MakeEncoding, MakeFeatures
from supperclub.games.base.metrics import Metrics
from supperclub.games.base.move_drafts import Drafting
from supperclub.games.base.narration import Menus, Narrator, Rule
from supperclub.games.base.pace import Pace
from supperclub.games.base.playtesting import Playtesting
from supperclub.games.base.summary import Summary
from supperclub.games.base.tuning import Tuning
from supperclub.packs.reader import PackReader


@dataclass(frozen=True, kw_only=True)
class GamePlugin:
    """Only `game` is required. The defaults are in `defaults/`, and see only what a seat may."""

    game: AnyGame
    blurb: str = DERIVED
    cards: Path = EMPTY_PACK
    """The folder of the built-in pack."""
    read_pack: Callable[[PackReader], Pack] = DERIVED
    rulebook: Callable[[AnyConfig], Sequence[Rule]] = DERIVED
    """The rules in words, with the numbers and cards of one table."""
    narrator: type[Narrator[Any, Any]] = text.DefaultNarrator
    menus: type[Menus[Any, Any]] = text.DefaultMenus
    pace: Pace[Any] = field(default_factory=Pace)
    drafting: Drafting[Any] = field(default_factory=Drafting)
    bots: Mapping[str, MakeBot] = field(default_factory=RANDOM_BOTS.copy)
    """By level. "regular" fills empty seats, and "random" is its rival in a report."""
    bot_view: Callable[[Any, int], View] = DERIVED
    """A seat's view without what `bots` never read, to speed up simulations. By default, whole.
    One that `thinks_hard` is always given the whole. One whose `reads_events` is False is given no
    events, and if it is a set of classes, only what a spectator sees of those."""
    adviser: MakeAdviser = RandomAdviser
    find_cue: FindCue = no_cue
    """Which events the bots may react to."""
    tastes: Mapping[Temperament, str] = field(default_factory=dict)
    """What a bot of each temperament likes in this game, as the table is told it."""
    critic: Critic | None = None
    recap_type: type[Struct] = analysis.EventCounts
    recap: Callable[[Events], Struct] = analysis.count_events
    """What is worth keeping of a finished game, from the events that a spectator saw."""
    metrics: Metrics = analysis.EVENT_METRICS
    tuning: Tuning[Any] = field(default_factory=Tuning)
    playtesting: Playtesting = field(default_factory=Playtesting)
    summary: Callable[[Any], Summary] | None = None
    """Without one, the seat that was asked first started, and a round is a move for each seat."""
    memory: MakeMemory | None = None
    """Only a game can say which states agree with a view, so `possible_world` needs this."""
    encoding: MakeEncoding = DERIVED
    features: MakeFeatures = DERIVED

    def __post_init__(self) -> None:
        game = self.game
        fill_derived(
            self,
            blurb=f"A game for {game.players[0]} to {game.players[-1]} players.",
            read_pack=partial(read_tables, game),
            rulebook=lambda config: text.rulebook_from_docstrings(game),
            bot_view=game.view,
            encoding=partial(HashedEncoding, game),
            features=partial(HashedFeatures, game),
        )

    @cached_property
    def built_in_pack(self) -> Pack:
        return self.read_pack(PackReader(self.cards))

    def rules_of(self, pack: Pack | None = None) -> Sequence[Rule]:
        """With no options but the pack's own. By default, the built-in one's."""
        return self.rulebook(self.game.configure(pack or self.built_in_pack, {}, None))

    def load_pack(self, path: str | PathLike[str] | None) -> Pack:
        if path is None:
            return self.built_in_pack
        return self.read_pack(PackReader(Path(path), built_in=self.cards))

    def summarise(self, end: Position, asked_first: int) -> Summary:
        if self.summary:
            return self.summary(end.state)
        scores = end.scores
        return Summary(asked_first, ceil((end.seq - 1) / len(scores)), scores)

    def has_character(self, level: str | None) -> bool:
        """Neither `random` nor anybody else's bot would live up to one."""
        return level in self.bots and level != "random"

    def find_bot(self, level: str, guests: Mapping[str, MakeBot] | None = None) -> MakeBot:
        bots = {**self.bots, **(guests or {})}
        if level not in bots:
            raise BadSetup(
                f"There is no bot {level!r}.{did_you_mean(level, bots)}"
                f" The bots are: {', '.join(bots)}."
            )
        return bots[level]
