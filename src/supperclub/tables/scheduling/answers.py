"""Turning answers into steps, whether a person, a bot or a clock gives them."""

from supperclub.engine.chance import Chance
from supperclub.engine.prompts import WireMove
from supperclub.tables.state import drafts
from supperclub.tables.state.table import Change, Table


def answer(table: Table, change: Change, seat: int, move: WireMove | None) -> None:
    """Plays a move or, with None, the rules' own time-out."""
    change.steps().answer(seat, move)
    drafts.spend(table, change, seat)
    if table.record.playtest:
        _mark_if_over(change)


def answer_by_bot(table: Table, change: Change, seat: int, move: WireMove | None) -> None:
    answer(table, change, seat, move)
    if move and table.record.playtest and (playtest := change.edit(secret=True).playtest):
        playtest.bot_moves[seat] = playtest.bot_moves.get(seat, 0) + 1


def time_out(table: Table, change: Change, seat: int) -> None:
    """For a person whose clock has run out: plays what they had begun, and says so."""
    notice = table.plugin.drafting.out_of_time(table.started().position.state, seat)
    change.steps().time_out(seat, finished_draft(table, seat), notice)
    drafts.spend(table, change, seat)
    if table.record.playtest:
        _mark_if_over(change)


def finished_draft(table: Table, seat: int) -> WireMove | None:
    if (draft := drafts.current(table, seat)) is None:
        return None
    chance = Chance(table.randomness.rng(seat, table.seq))
    return table.plugin.drafting.finish(table.started().position.state, seat, draft, chance)


def close_window(table: Table, change: Change, let_pass: str) -> None:
    """Every asked seat takes one step, in seat order, so `seq` tells nothing of who answered."""
    position = table.started().position
    for seat in position.waiting_on:
        held = position.prompt_id(seat) in table.record.held
        answer(table, change, seat, {"kind": let_pass} if held else None)


def _mark_if_over(change: Change) -> None:
    """Stored with the last step, so that no crash can keep a game from its designer."""
    if change.steps().position.over and (playtest := change.edit(secret=True).playtest):
        playtest.over = True
