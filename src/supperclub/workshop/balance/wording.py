"""A search's edits and figures, in sentences."""

from collections.abc import Sequence

from supperclub.games.base.narration import counted, listed
from supperclub.games.base.tuning import Edit
from supperclub.packs.export_tables import Value
from supperclub.workshop.balance.candidates import cells_in
from supperclub.workshop.balance.evidence import Batch
from supperclub.workshop.balance.results import (
    Balanced,
    ChangedCard,
    ChangedCell,
    CharacterRate,
    Verdict,
)
from supperclub.workshop.balance.search import IN_LINE, Found, Search
from supperclub.workshop.report.formatting import figure

_MOST_NAMED = 8
_IN_LINE_AT_FIRST = "It was in line at first, but the search did not expect it to stay safely so."


def what_changes(edit: Edit) -> str:
    """As in "Hafiz’s bonus from 3 to 1"."""
    cells = [
        f"{_column(each.column)} from {_value(each.old)} to {_value(each.new)}" for each in edit
    ]
    return f"{edit[0].card}’s {', and its '.join(cells)}"


def _column(title: str) -> str:
    return f"“{title}”" if " " in title else title


def _value(value: Value) -> str:
    return str(value) if isinstance(value, int) else f"“{value}”" if value else "none"


def what_it_did(found: Found, card: str) -> str:
    if _seemed_in_line(found.before, card):
        return f"{_figures(found, card)} {_IN_LINE_AT_FIRST}"
    return _figures(found, card)


def _seemed_in_line(batch: Batch, card: str) -> bool:
    if (was := batch.estimate(card)) is None:
        return False
    if card in batch.wins:
        return abs(was.value * batch.players - 1) <= IN_LINE
    return batch.measures[card].limit_passed(was.value, 0, batch.players) is None


def _figures(found: Found, card: str) -> str:
    before, after = found.before.estimate(card), found.after.estimate(card)
    if card in found.before.wins or card in found.after.wins:
        was, now = (f"{each.value:.0%}" if each else "unknown" for each in (before, after))
        return f"Its win rate goes from {was} to {now}."
    was = figure(before.value, "lift") if before else "unknown"
    if after is None:
        return f"It moved a seat’s win rate by {was} percentage points, and is now out of the game."
    now = figure(after.value, "lift")
    return f"Its effect on a seat’s win rate goes from {was} to {now} percentage points."


def balanced(found: Found, search: Search, notes: Sequence[str], finished: bool) -> Balanced:
    verdicts: dict[tuple[bool, bool], Verdict] = {
        (False, False): "in_line",
        (True, False): "mended",
        (True, True): "improved",
        (False, True): "nothing_better",
    }
    verdict = verdicts[bool(found.edits), bool(found.out_of_line)]
    return Balanced(
        verdict=verdict,
        headline=_headline(verdict, found) if finished else _stopped(found),
        confirmed=found.confirmed,
        changes=[_changed_card(found, card) for card in found.edits],
        characters=[_rate(found, name) for name in sorted(found.after.wins)],
        notes=[*_still_out(found, search), *notes, _method(found, search)],
        games=search.games.played,
        seed=search.games.plan.seed,
    )


def _headline(verdict: Verdict, found: Found) -> str:
    cells = counted(cells_in(found.edits), "cell")
    return {
        "in_line": "These cards are in line already. The search found nothing better.",
        "mended": f"Changing {cells} brings these cards into line.",
        "improved": f"Changing {cells} helps, but does not bring everything into line.",
        "nothing_better": "The search found nothing better than these cards as they are.",
    }[verdict]


def _stopped(found: Found) -> str:
    if not found.edits:
        return "The search was stopped before it had found anything better."
    cells = counted(cells_in(found.edits), "cell")
    return f"The search was stopped. Its best so far changes {cells}, and is not confirmed."


def _changed_card(found: Found, card: str) -> ChangedCard:
    edit = found.edits[card]
    cells = [ChangedCell(each.table, card, each.column, each.old, each.new) for each in edit]
    return ChangedCard(what_changes(edit), what_it_did(found, card), cells)


def _rate(found: Found, name: str) -> CharacterRate:
    before, after = found.before.estimate(name), found.after.estimate(name)
    assert after
    return CharacterRate(name, before.value if before else None, after.value, after.low, after.high)


def _still_out(found: Found, search: Search) -> list[str]:
    names = found.out_of_line
    fixed = [name for name in names if not search.candidates.changes(name)]
    notes = [f"Still out of line: {_some(names)}."] if names else []
    return notes + ([f"No cell of {_some(fixed)} may be changed."] if fixed else [])


def _some(names: list[str]) -> str:
    more = [f"{len(names) - _MOST_NAMED} more"] if names[_MOST_NAMED:] else []
    return listed([*names[:_MOST_NAMED], *more])


def _method(found: Found, search: Search) -> str:
    plan, low, high = search.games.plan, search.par * (1 - IN_LINE), search.par * (1 + IN_LINE)
    fresh = " on fresh seeds" if found.confirmed else ""
    goal = f" A character is in line from {low:.0%} to {high:.0%}." if found.after.wins else ""
    return (
        f"Measured in {found.after.games:,} games{fresh} among {len(plan.bots)} bots, who are not"
        f" people.{goal} The search played {search.games.played:,} games from seed {plan.seed}."
    )
