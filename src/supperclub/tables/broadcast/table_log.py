"""A table's log: the game's own sentences, with each change of a seat's owner among them, and each
move that a stand-in made for a bot."""

from bisect import bisect_right
from operator import attrgetter

from supperclub.engine.events import Events
from supperclub.games.base.narration import LogLine, Rule
from supperclub.tables.state.record import Handover, StandInMove
from supperclub.tables.state.table import Table

HANDOVER_RULE = Rule(
    "table.handover",
    "At the table",
    "A seat changes hands",
    "A bot plays on for anyone who leaves. The host can give a bot’s seat, or that of someone who"
    " is away, to a person who asks for it. They get its cards, so the log always says so."
    " It also says when a stand-in has moved for a bot that could not.",
    "gap",
)

_SEQ = attrgetter("seq")


class TableLog:
    """Made afresh whenever the seats change."""

    def __init__(self, table: Table) -> None:
        self._plugin, self._pack = table.plugin, table.pack
        self._handovers = table.record.handovers
        self._stand_ins = _stand_in_lines(table.record.stand_in_moves)
        self._names = [seat.name for seat in table.record.seats]
        self.narrators = {
            viewer: self._plugin.narrator(self._pack, self._names, viewer)
            for viewer in (None, *range(len(self._names)))
        }

    def lines(self, viewer: int | None, events: Events, since: int, until: int) -> list[LogLine]:
        lines = self._with_handovers(viewer, events, since, until)
        if stand_ins := [line for line in self._stand_ins if since < line.seq <= until]:
            return sorted(stand_ins + lines, key=_SEQ)
        return lines

    def _with_handovers(
        self, viewer: int | None, events: Events, since: int, until: int
    ) -> list[LogLine]:
        """Tells the events of those steps, each by the names that the seats had then."""
        lines: list[LogLine] = []
        for index in range(bisect_right(self._handovers, since, key=_SEQ), len(self._handovers)):
            handover = self._handovers[index]
            told = bisect_right(events, handover.seq, key=_SEQ)
            narrator = self._plugin.narrator(self._pack, self._names_before(index), viewer)
            lines += narrator.log(events[:told])
            events = events[told:]
            if handover.seq > until:
                return lines
            lines.append(LogLine(_sentence(handover), HANDOVER_RULE.id, handover.seq))
        return lines + self.narrators[viewer].log(events)

    def _names_before(self, index: int) -> list[str]:
        names = self._names.copy()
        for handover in reversed(self._handovers[index:]):
            names[handover.seat] = handover.old_name
        return names


def _stand_in_lines(moves: list[StandInMove]) -> list[LogLine]:
    """Never with the reason, which could name the bot's cards. Each bot's first is an alert."""
    lines, told = [], set()
    for move in moves:
        text = f"{move.name} could not move, so a stand-in did."
        lines.append(LogLine(text, HANDOVER_RULE.id, move.seq, alert=move.name not in told))
        told.add(move.name)
    return lines


def _sentence(handover: Handover) -> str:
    old, new, by = handover.old_name, handover.new_name, handover.by
    if new is None:
        left = f"{old} left" if by is None else f"{by} removed {old} from the table"
        return f"{left}, and a bot took the seat."
    if by is None:
        return f"{new} took over {old}’s seat."
    return f"{by} handed {old}’s seat to {new}{', on another device' if new == old else ''}."
