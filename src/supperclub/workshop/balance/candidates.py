"""The edits that a search may make, and the packs that they give."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import reduce
from itertools import combinations
from typing import Any

from supperclub.engine.game import Pack
from supperclub.games.base.tuning import REMOVAL, Change, Edit, Tuning
from supperclub.packs.cells import BadCell
from supperclub.workshop.balance.locks import Locks

Edits = Mapping[str, Edit]
"""By card. Each is from the pack as it was given, and none is empty."""


def cells_in(edits: Edits) -> int:
    return sum(map(len, edits.values()))


def removes(edit: Edit) -> bool:
    return any(change.size >= REMOVAL for change in edit)


class Candidates:
    def __init__(self, tuning: Tuning[Any], pack: Pack, locks: Locks) -> None:
        self._tuning, self._pack, self._locks = tuning, pack, locks
        self._guesses: dict[object, dict[Edit, float | None]] = {}
        """None for an edit that the game refuses."""

    def pack_with(self, edits: Edits) -> Pack:
        pack: Pack = reduce(self._tuning.edited, edits.values(), self._pack)
        return pack

    def changes(self, card: str) -> list[Change]:
        changes = dict.fromkeys(self._tuning.changes(self._pack, card))
        return [*filter(self._locks.allow, changes)]

    def guess(self, card: str, edits: Edits) -> float:
        return self._tuning.guess(self.pack_with(edits), card)

    def guesses(self, card: str, current: Edit, others: Edits) -> dict[Edit, float]:
        """The game's guess at the card's worth after each edit, in a pack with `others` made."""
        pack = self.pack_with(others)
        known = self._guesses.setdefault((card, *others.values()), {})
        edits = [(), *self._edits(card, current)]
        for edit in edits:
            if edit not in known:
                known[edit] = None
                with suppress(BadCell):
                    edited = self._tuning.edited(pack, edit) if edit else pack
                    known[edit] = self._tuning.guess(edited, card)
        return {edit: guess for edit in edits if (guess := known[edit]) is not None}

    def _edits(self, card: str, current: Edit) -> Iterator[Edit]:
        """Of one cell or two, and of one more than the current edit."""
        changes = self.changes(card)
        yield from ((change,) for change in changes)
        for one, other in combinations(changes, 2):
            if one.column != other.column:
                yield _in_order(one, other)
        for change in changes:
            yield _in_order(change, *(each for each in current if each.column != change.column))


def _in_order(*changes: Change) -> Edit:
    return tuple(sorted(changes, key=lambda change: change.column))
