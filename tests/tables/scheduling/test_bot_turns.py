"""A guest bot that cannot move, with workers that run in this process."""

import asyncio
from concurrent.futures import BrokenExecutor
from unittest.mock import patch

import pytest

from supperclub import make_bot
from supperclub.tables.scheduling.bot_pool import BotPool
from tests.tables.harness import FRENZY, RECIPE, TableHarness, find_position, kinds, offered

SECRET = "I hold a Truffle"


class Workers:
    def __init__(self):
        self.workers, self.busy = 1, 0

    def submit(self, task, timeout):
        pending = asyncio.get_running_loop().create_future()
        self.busy += 1
        pending.add_done_callback(self.release)
        try:
            pending.set_result(task())
        except Hang:
            pass
        except Crash:
            pending.set_exception(BrokenExecutor("exit code 1"))
        except Exception as error:
            pending.set_exception(error)
        return pending

    def release(self, pending):
        self.busy -= 1
        pending.exception()

    def close(self):
        pass


class Hang(BaseException):
    pass


class Crash(BaseException):
    pass


def guest(answer):
    class Guest:
        def __init__(self, pack, seat, rng):
            pass

        def choose(self, view, prompt, events):
            if isinstance(answer, BaseException):
                raise answer
            return answer

    return Guest


async def with_guests(game, bot, guests, at, busy=0, **options):
    harness = await TableHarness.lobby(game, 1, **options)
    pool = harness.manager.bot_pool
    vars(pool).update(vars(BotPool({"Guest": bot})), _pool=Workers())
    pool._pool.busy = busy
    for _ in range(guests):
        await harness.host.add_bot("Guest")

    def deal(game, config, players, chance):
        return find_position(game, config, players, at), []

    with patch("supperclub.tables.state.history.Position", deal=deal):
        await harness.host.start()
    return harness


async def until_seq(harness, seq):
    async with asyncio.timeout(60):
        while harness.table.seq < seq:
            await asyncio.sleep(0.1)


def logged(caplog):
    return [record.message for record in caplog.records if record.name.endswith("bot_turns")]


def stand_in_lines(lines):
    return [line for line in lines if "stand-in" in line.text]


@pytest.mark.parametrize(
    ("answer", "busy", "why"),
    [
        (KeyError(SECRET), 0, f"raise answer\nKeyError: '{SECRET}'"),
        (SystemExit(SECRET), 0, f"SystemExit: {SECRET}"),
        (TimeoutError(SECRET), 0, f"TimeoutError: {SECRET}"),
        ({"kind": SECRET}, 0, f"made an illegal move, {{'kind': '{SECRET}'}}"),
        (Hang(), 0, "had not answered after 10 s"),
        (Crash(), 0, "lost its worker process"),
        (None, 1, "found no worker process free"),
    ],
)
async def test_the_table_hears_that_a_stand_in_moved_and_only_the_server_why(
    answer, busy, why, caplog
):
    harness = await with_guests(RECIPE, guest(answer), 2, offered("dive", seat=1), busy)
    seq, name = harness.table.seq + 1, harness.table.record.seats[1].name
    await until_seq(harness, seq)

    said = logged(caplog)[0]
    assert said.startswith(f"Table {harness.code}: a stand-in moved for Guest in seat 1, which ")
    assert why in said
    for viewer in *harness.people, harness.spectator:
        first, *move = [line for frame in viewer.frames for line in frame.log or ()]
        assert (first.text, first.seq) == (f"{name} could not move, so a stand-in did.", seq)
        assert move
        assert SECRET not in repr(viewer.frames)


async def test_each_such_move_stays_in_the_log_and_each_bots_first_is_an_alert(caplog):
    harness = await with_guests(RECIPE, guest(None), 2, offered("present", seat=1))
    await harness.restart()  # On a server that was not given the guest.
    start = harness.table.seq
    for _ in range(30):
        await asyncio.sleep(5)
        if (person := harness.people[0]).snapshot().prompt:
            await person.play(person.hint().prompt, person.hint().move)
    await harness.restart()
    lines = stand_in_lines(harness.spectator.snapshot(since=0).log)
    assert len(lines) == len(logged(caplog)) > 4
    assert all(start < line.seq for line in lines)
    assert len({line.text for line in lines if line.alert}) == sum(x.alert for x in lines) == 2
    assert "this server does not have" in logged(caplog)[-1]


async def test_guests_that_are_asked_at_once_share_one_worker(caplog):
    def reviewing(position):
        return position.state.step == "review" and len(position.waiting_on) == 4

    harness = await with_guests(RECIPE, make_bot(RECIPE, "random"), 3, reviewing)
    await until_seq(harness, harness.table.seq + 3)
    assert logged(caplog) == stand_in_lines(harness.spectator.snapshot(since=0).log) == []


@pytest.mark.parametrize("stop_seconds", [0, 4])
async def test_a_guest_that_hangs_does_not_show_whether_it_holds_a_stop(stop_seconds, caplog):
    async def seconds_to_pass(offers):
        def window(position):
            harmless = kinds(position, 1) == offers and position.state.question.play
            return harmless and harmless.card == "Discount" and position.waiting_on == [1]

        harness = await with_guests(FRENZY, guest(Hang()), 1, window, stop_seconds=stop_seconds)
        start = asyncio.get_running_loop().time()
        await until_seq(harness, harness.table.seq + 1)
        assert stand_in_lines(harness.spectator.snapshot(since=0).log) == []
        await harness.manager.close()
        return round(asyncio.get_running_loop().time() - start)

    assert await seconds_to_pass({"allow"}) == await seconds_to_pass({"stop", "allow"}) == 10
    assert len(logged(caplog)) == 2
