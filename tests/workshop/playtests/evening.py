"""A designer and their friends, on a real database with no server."""

import asyncio
import csv
import io
from contextlib import closing
from zipfile import ZipFile

from msgspec import structs

from supperclub.games.registry import find_plugin
from supperclub.storage.database import open_database
from supperclub.storage.sql_store import SqlStore
from supperclub.tables.manager import TableManager
from supperclub.tables.requests.host import Host
from supperclub.tables.timing import Timing
from supperclub.workshop.playtests.feedback import Feedback, give_feedback
from supperclub.workshop.playtests.service import Playtests
from tests.support.waiting import TIMEOUT
from tests.tables.harness import FRENZY, RECIPE

SHORT = {
    RECIPE: {"turnips": 1},
    FRENZY: {"dishes": 8, "stop_seconds": 0, "starting_money": 20},
}


class Evening:
    def __init__(self, playtests, manager, playtest=None):
        self.playtests, self.manager, self.id = playtests, manager, playtest

    async def start(self, game=FRENZY, pictures=None):
        self.pack = await self.upload(game, pictures)
        self.id, self.secret = await self.playtests.create(game, "Night market", self.pack, "")
        return self

    async def upload(self, game, pictures=None, **rules):
        pack = structs.replace(find_plugin(game).built_in_pack, rules=SHORT[game] | rules)
        return await self.manager.packs.save(game, pack, pictures)

    async def find(self):
        return await self.playtests.find(self.id)

    async def add_version(self, name="", pictures=None):
        playtest = await self.find()
        pack = await self.upload(playtest.game, pictures, market_size=4 + len(playtest.versions))
        await self.playtests.add_version(playtest, pack, name)

    async def deal(self, names=("Ada", "Ben"), bots=1, **options):
        """Returns the people."""
        code, token = await self.playtests.open_table(await self.find(), names[0], options)
        host = await self.manager.caller(code, token)
        tokens = [token, *[(await host.sit(name, False))[1] for name in names[1:]]]
        for _ in range(bots):
            await Host(host).add_bot("regular")
        await Host(host).start()
        return [await self.manager.caller(code, token) for token in tokens]

    async def finish(self, people, pitch=None):
        async with asyncio.timeout(TIMEOUT):
            while people[0].snapshot().status == "playing":
                people[0].scheduler.mark_active(people[0].seat)
                if person := next((each for each in people if _is_asked_alone(each, people)), None):
                    hint = person.hint()
                    words = {"pitch": pitch} if pitch and "pitch" in hint.move else {}
                    await person.play(hint.prompt, hint.move | words)
                else:
                    await asyncio.sleep(0.001)
        return people

    async def play(self, pitch=None, **table):
        return await self.finish(await self.deal(**table), pitch)

    async def tell(self, person, **said):
        await give_feedback(self.playtests.store, person, Feedback(**said))

    async def results(self, version=None):
        return await self.playtests.results(self.id, version)

    async def rows(self):
        text = (await self.playtests.spreadsheet(self.id)).decode("utf-8-sig")
        return list(csv.DictReader(io.StringIO(text, newline="")))

    async def records(self):
        await self.playtests.write_records(self.id, file := io.BytesIO())
        with ZipFile(file) as archive:
            return {name: archive.read(name) for name in archive.namelist()}


def _is_asked_alone(person, people):
    """Bots go first, since a bot's Stop! would close a person's question."""
    waiting = person.table.history.position.waiting_on
    return person.seat in waiting and {each.seat for each in people}.issuperset(waiting)


def on_a_server(db, test, playtest=None):
    """Runs `test(evening)`, then closes everything as a server that stops does."""

    async def run():
        with closing(SqlStore(open_database(db))) as store:
            manager = TableManager(store, Timing(bot_delay=0))
            evening = Evening(Playtests(store.playtests, manager), manager, playtest)
            evening.store = store
            try:
                await test(evening)
            finally:
                await manager.close()
            return evening

    return asyncio.run(run())
