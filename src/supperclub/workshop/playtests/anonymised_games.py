"""A finished table as its designer may know it: with no name, and no code to lead to one."""

from collections import Counter
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from supperclub.engine import records
from supperclub.engine.game import Pack
from supperclub.engine.position import Position
from supperclub.engine.prompts import WireMove
from supperclub.games.registry import find_plugin
from supperclub.storage.playtest_store import WholeGame
from supperclub.tables.state.history import event_decoder
from supperclub.workshop.playtests.anonymity import NameRemover
from supperclub.workshop.playtests.outcomes import GameOutcome, takers_of

LONGEST_WAIT = 300
"""In seconds. The rest of a longer wait between two moves is a break, and no part of the game."""


class GameDigest(Struct, frozen=True):
    """Part of a stored format: give a new field a default."""

    outcome: GameOutcome
    options: dict[str, Any]
    """Those that differ from the version's own."""
    minutes: float
    minutes_with_breaks: float
    holdings: list[list[str]]
    moves: list[int]
    bot_moves: list[int]
    """These three are by seat."""


class FinishedTable:
    """Reads what was stored, and never runs the rules again."""

    def __init__(self, game: WholeGame, pack: Pack) -> None:
        self._record, self._steps, self._pack = game.record, game.steps, pack
        self._plugin = find_plugin(game.record.game)
        config = self._plugin.game.configure(pack, game.record.options, None)
        self._end = Position.load(self._plugin.game, config, game.steps[-1].position)
        assert game.record.playtest
        assert self._end.over
        self._seats = range(len(game.record.seats))
        moves = Counter(step.seat for step in game.steps if step.move)
        self._moves = [moves[seat] for seat in self._seats]
        self._bot_moves = [game.record.playtest.bot_moves.get(seat, 0) for seat in self._seats]
        self._bots = [2 * self._bot_moves[seat] > moves[seat] for seat in self._seats]

    def digest(self) -> GameDigest:
        plugin, decoder = self._plugin, event_decoder(self._plugin.game.event_type)
        events = [event for step in self._steps for event in decoder.decode(step.events)]
        takers = takers_of(plugin, self._pack, events)
        waits = [later.played_at - earlier.played_at for earlier, later in pairwise(self._steps)]
        usual = _as_json(plugin.game.configure(self._pack, {}, None).options)
        summary = plugin.summarise(self._end, self._steps[1].seat or 0)
        return GameDigest(
            outcome=GameOutcome(summary, self._end.winners, self._bots, takers),
            options={name: it for name, it in self._record.options.items() if it != usual[name]},
            minutes=sum(min(wait, LONGEST_WAIT) for wait in waits) / 60,
            minutes_with_breaks=sum(waits) / 60,
            holdings=[plugin.playtesting.holdings(events, seat) for seat in self._seats],
            moves=self._moves,
            bot_moves=self._bot_moves,
        )

    def record(self) -> bytes:
        """For `supperclub replay`."""
        deal, *played = self._steps
        names = NameRemover(self._record, self._plugin.playtesting.cards(self._pack))
        header = records.Header(
            format=records.FORMAT,
            game=self._record.game,
            players=["bot" if bot else "person" for bot in self._bots],
            seed=None,
            options=self._record.options,
            pack=msgspec.to_builtins(self._pack),
            chance=msgspec.json.decode(deal.outcomes),
        )
        steps = []
        for step in played:
            assert step.seat is not None
            move = self._cleaned(step.seat, step.move, names) if step.move else None
            steps.append(records.Step(step.seat, move, msgspec.json.decode(step.outcomes)))
        result = records.Result(self._end.winners, self._end.scores)
        return msgspec.json.Encoder().encode_lines([header, *steps, result])

    def _cleaned(self, seat: int, stored: bytes, names: NameRemover) -> WireMove:
        """Without names, or any words that the host has hidden."""
        move: WireMove = msgspec.json.decode(stored)
        hushed = self._record.seats[seat].hushed
        for pick, longest in self._plugin.playtesting.typed.items():
            if move.get(pick):
                move[pick] = "" if hushed else names.remove(move[pick], longest)
        return move


def _as_json(value: object) -> Any:
    """With lists for tuples, as a stored value has."""
    return msgspec.json.decode(msgspec.json.encode(value))
