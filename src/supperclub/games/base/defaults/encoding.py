"""The default observation for programs that learn: a seat's view, by feature hashing."""

from collections.abc import Iterator
from typing import Any, get_args
from zlib import crc32

import msgspec

from supperclub.engine.game import AnyConfig, AnyGame, Pack, View
from supperclub.engine.prompts import WireMove
from supperclub.games.base.encoding import Features

_BUCKETS = 1024


class HashedEncoding:
    """Each value in the view, with its path, adds one to a bucket. So any view has the same size,
    at the cost of a few collisions. Seats keep their own numbers."""

    layout = (("view", _BUCKETS),)

    def __init__(self, game: AnyGame, config: AnyConfig, players: int) -> None:
        self._game = game
        self.cards = _names(game, config.pack)

    def observe(self, state: Any, seat: int) -> bytearray:
        return _hashed(self._game.view(state, seat))


class HashedFeatures(Features):
    """The same counts. A view need not say how many play, so targets count as at a full table."""

    layout = HashedEncoding.layout

    def __init__(self, game: AnyGame, pack: Pack) -> None:
        self._most_players = game.players[-1]
        self.named_cards = _names(game, pack)

    def players(self, view: View) -> int:
        return self._most_players

    def observe(self, view: View, move: WireMove) -> list[float]:
        return [*_hashed(view)]


def _hashed(view: View) -> bytearray:
    buckets = bytearray(_BUCKETS)
    for feature in _features("", msgspec.to_builtins(view)):
        # Not hash(), which differs from process to process.
        bucket = crc32(feature.encode()) % _BUCKETS
        buckets[bucket] = min(255, buckets[bucket] + 1)
    return buckets


def _names(game: AnyGame, pack: Pack) -> list[str]:
    """The strings of the moves' Literal fields, and the names in the pack."""
    fields = [field for move in game.moves.values() for field in msgspec.structs.fields(move)]
    literals = [name for field in fields for name in _literals(field.type)]
    return list(dict.fromkeys([*literals, *_card_names(pack)]))


def _features(path: str, value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _features(f"{path}/{key}", each)
    else:
        yield f"{path}={value}"


def _literals(annotation: object) -> list[str]:
    if isinstance(annotation, str):
        return [annotation]
    return [name for each in get_args(annotation) for name in _literals(each)]


def _card_names(pack: Pack) -> list[str]:
    tables = [each for each in msgspec.structs.astuple(pack) if isinstance(each, tuple)]
    return [card.name for table in tables for card in table if hasattr(card, "name")]
