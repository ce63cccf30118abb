import asyncio

import msgspec
import pytest

from supperclub.packs.pack_files import File
from supperclub.server.report_queue import MAX_FILE_BYTES, MAX_KEPT, MAX_UNFINISHED, ReportQueue
from supperclub.tables.errors import Refused
from supperclub.workshop.balance.request import BalanceRequest
from supperclub.workshop.report.worker_messages import BalanceJob, ReportJob, Setup
from tests.workshop.report.experiments import FRENZY, frenzy_pack

ENDLESS = ReportJob(
    FRENZY, 4, 10**6, 1, [Setup(msgspec.Raw(msgspec.json.encode(frenzy_pack())), {})]
)


def test_a_full_queue_refuses_another_report_until_one_is_cancelled():
    async def scene():
        queue = ReportQueue()
        waiting = [queue.add(ENDLESS) for _ in range(MAX_UNFINISHED)]
        with pytest.raises(Refused, match="Too many"):
            queue.add(ENDLESS)
        await queue.find(waiting[-1]).cancel()
        queue.add(ENDLESS)
        await queue.close()

    asyncio.run(scene())


def test_only_the_latest_reports_are_kept():
    async def scene():
        queue, ids = ReportQueue(), []
        for _ in range(MAX_KEPT + 1):
            ids.append(queue.add(ENDLESS))
            await queue.find(ids[-1]).cancel()
        assert queue.find(ids[1]).finished
        with pytest.raises(Refused, match="not on this server"):
            queue.find(ids[0])

    asyncio.run(scene())


def test_a_report_that_takes_too_long_is_stopped():
    async def scene():
        queue = ReportQueue(seconds=0.2)
        report = queue.find(queue.add(ENDLESS))
        while not report.finished:
            await asyncio.sleep(0.02)
        await queue.close()
        return report.status

    assert "took too long" in asyncio.run(scene()).message


def test_only_so_many_bytes_of_packs_are_held():
    large = BalanceJob(BalanceRequest(game=FRENZY), [File("a.zip", bytes(MAX_FILE_BYTES // 2 + 1))])

    async def scene():
        queue = ReportQueue()
        queue.add(ENDLESS)
        first = queue.add(large)
        with pytest.raises(Refused, match="large packs"):
            queue.add(large)
        await queue.find(first).cancel()
        queue.add(large)
        with pytest.raises(Refused, match="not on this server"):
            queue.find(first)
        await queue.close()

    asyncio.run(scene())
