"""Writes a database in the current format: a table paused in every phase of each game, and a
playtest of each.

    python -m tests.storage.released.write NAME

Run it under a new name when the stored form changes. Never replace one that has been released.
"""

import asyncio
import json
import lzma
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from supperclub.bots.random_bot import RandomBot
from supperclub.storage.database import open_database
from supperclub.storage.sql_store import SqlStore
from supperclub.tables.manager import TableManager
from supperclub.tables.requests.host import Host
from supperclub.tables.timing import Timing
from supperclub.workshop.playtests.service import Playtests
from tests.storage.test_sql_store import archived
from tests.tables.harness import FRENZY, NAMES, RECIPE, kinds
from tests.workshop.playtests.evening import Evening

FOLDER = Path(__file__).parent
OPTIONS = {RECIPE: {"turnips": 2}, FRENZY: {"stop_seconds": 0, "dishes": 12}}


def asked(kind):
    return lambda position: any(kind in kinds(position, seat) for seat in position.waiting_on)


def both(first, second):
    return lambda position: first(position) and second(position.view(None))


PHASES = {
    RECIPE: {
        "lobby": None,
        "a turn": asked("ring_bell"),
        "a dive": asked("close_lid"),
        "changing the order": asked("choose_order"),
        "stacking the Fridge": asked("stack_fridge"),
        "last turns": both(asked("pass"), lambda view: view.bell is not None),
        "presenting": both(asked("present"), lambda view: any(c.dish for c in view.chefs)),
        "half the reviews in": both(asked("review"), lambda view: len(view.waiting_on) == 2),
        "a tie-break card": asked("garnish"),
        "a vote": asked("vote"),
        "a later round": both(asked("dive"), lambda view: view.round > 1),
        "over": lambda position: position.over,
    },
    FRENZY: {
        "lobby": None,
        "a turn": both(asked("buy"), lambda view: view.round > 1),
        "a Stop! chain": both(asked("allow"), lambda view: view.asking.stops),
        "a Risk": asked("open_risk"),
        "discarding": asked("discard"),
        "a free dish": asked("take_dish"),
        "losing a dish": asked("lose_dish"),
        "the last round": both(asked("end_turn"), lambda view: view.last_round),
        "over": lambda position: position.over,
    },
}


async def table_at(manager, game, reached):
    """A paused table's code, tokens and snapshots, or None if its game never got there."""
    code, token = await manager.open_table(game, NAMES[0], OPTIONS[game])
    first = await manager.caller(code, token)
    tokens = [token, *[(await first.sit(name, False))[1] for name in NAMES[1:3]]]
    people = [await manager.caller(code, token) for token in tokens]
    if reached:
        await Host(first).start()
        await archived(first.table.store, code)  # The deal is in an archive, and the rest is not.
        if not await play_until(reached, people):
            return None
        if first.table.history.position.over:
            await archived(first.table.store, code)
        await people[-1].save_draft({"kind": "present", "cards": [], "pitch": "Half a thou"})
        await Host(first).change_settings({"paused": True})
    seen = [msgspec.to_builtins(person.snapshot(since=0)) for person in people]
    kept = ("status", "seq", "options", "settings", "view", "prompt", "draft", "events")
    return {
        "code": code,
        "tokens": tokens,
        "seen": [{field: snapshot[field] for field in kept} for snapshot in seen],
    }


async def play_until(reached, people):
    bot = RandomBot(None, 0, Random())
    while not reached(position := people[0].table.history.position):
        if position.over:
            return False
        prompt = position.prompt(seat := position.waiting_on[0])
        await people[seat].play(prompt.id, bot.choose(None, prompt, []))
    return True


async def playtest_of(game, playtests, manager):
    """Two versions. One game has been looked at, one has not, and one is still in play."""
    evening = await Evening(playtests, manager).start(game)
    ada, _ = await evening.play()
    await evening.tell(ada, rating=4, comment="Ben was robbed")
    (setup,) = (await evening.results()).setups
    await playtests.store.save_simulation(evening.id, setup.id, msgspec.json.encode(setup.figures))
    results = msgspec.to_builtins(await evening.results())
    await evening.add_version("Shorter")
    await evening.play()
    await evening.deal()
    kept = {field: results[field] for field in ("name", "games", "uptakes", "setups")}
    return {"id": evening.id, "secret": evening.secret, "results": kept}


async def fill(path):
    tables = {}
    with closing(SqlStore(open_database(str(path)))) as store:
        manager = TableManager(store, Timing())
        for game, phases in PHASES.items():
            for phase, reached in phases.items():
                while not (table := await table_at(manager, game, reached)):
                    pass
                tables[f"{game}: {phase}"] = table
        playtests = [
            await playtest_of(game, Playtests(store.playtests, manager), manager) for game in PHASES
        ]
        await manager.close()
    return tables, playtests


def write(name):
    with TemporaryDirectory() as folder:
        path = Path(folder, "tables.sqlite")
        tables, playtests = asyncio.run(fill(path))
        codes = json.dumps([table["code"] for table in tables.values()])
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA foreign_keys = ON")
            db.execute(
                "DELETE FROM tables WHERE code NOT IN (SELECT value FROM json_each(?))"
                " AND code NOT IN (SELECT code FROM playtest_games)",
                [codes],
            )
            db.execute("VACUUM")
        (FOLDER / f"{name}.sqlite.xz").write_bytes(lzma.compress(path.read_bytes()))
    (FOLDER / f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(tables).encode()))
    (FOLDER / f"{name}.playtests.xz").write_bytes(lzma.compress(json.dumps(playtests).encode()))


if __name__ == "__main__":
    write(sys.argv[1])
