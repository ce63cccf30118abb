"""What a designer, or anyone with their link, can ask of a playtest."""

import asyncio
import re
import secrets
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from supperclub.games.registry import find_plugin
from supperclub.storage.playtest_retention import gone
from supperclub.storage.playtest_store import FinishedGame, PlaytestStore, StoredPlaytest
from supperclub.tables.errors import Refused
from supperclub.tables.manager import TableManager
from supperclub.tables.seats.identity import hash_token, new_token
from supperclub.tables.state.record import PlaytestTag
from supperclub.workshop.playtests.anonymised_games import FinishedTable, GameDigest
from supperclub.workshop.playtests.feedback import Feedback, one_line
from supperclub.workshop.playtests.results import CollectedGame, PlaytestResults, results_of
from supperclub.workshop.playtests.spreadsheet import spreadsheet_of

MAX_NAME = 60
_ID_BYTES = 8
_ID = re.compile(f"[0-9a-f]{{{2 * _ID_BYTES}}}")


class Playtests:
    """It holds nothing in memory, so any server answers for any playtest. What takes more than a
    moment is done in a thread, a game at a time, so that no table waits."""

    def __init__(self, store: PlaytestStore, manager: TableManager) -> None:
        self.store = store
        self._manager = manager

    async def create(
        self, game: str, name: str, pack_id: str | None, version_name: str
    ) -> tuple[str, str]:
        """Returns the id, which is for sharing, and the designer's secret."""
        if not (name := _name(name)):
            raise Refused("invalid", "Give the playtest a name. Players will see it.")
        playtest, secret = secrets.token_hex(_ID_BYTES), new_token()
        version_name, pack_id = _name(version_name), await self._stored_pack(game, pack_id)
        await self.store.create(playtest, hash_token(secret), game, name, pack_id, version_name)
        return playtest, secret

    async def find(self, playtest_id: str) -> StoredPlaytest:
        if not _ID.fullmatch(playtest_id):
            raise gone()
        return await self.store.find(playtest_id)

    async def unlock(self, playtest_id: str, secret: str | None) -> StoredPlaytest:
        playtest = await self.find(playtest_id)
        if secret is None or not secrets.compare_digest(hash_token(secret), playtest.key):
            raise Refused("wrong_token", "That needs the designer's private link.")
        return playtest

    async def open_table(
        self, playtest: StoredPlaytest, name: str | None, options: dict[str, Any]
    ) -> tuple[str, str | None]:
        version = playtest.version(playtest.current)
        tag = PlaytestTag(playtest.id, playtest.name, version.number)
        return await self._manager.open_table(playtest.game, name, options, version.pack, tag)

    async def add_version(self, playtest: StoredPlaytest, pack_id: str | None, name: str) -> None:
        name, pack_id = _name(name), await self._stored_pack(playtest.game, pack_id)
        for version in playtest.versions:
            if version.pack == pack_id:
                raise Refused("invalid", f"Those are the very cards of version {version.number}.")
        await self.store.add_version(playtest.id, pack_id, name)

    async def delete(self, playtest: StoredPlaytest) -> None:
        codes, packs = await self.store.delete(playtest.id)
        for code in codes:
            self._manager.forget(code)
        for pack_id in packs:
            self._manager.packs.forget(playtest.game, pack_id)

    async def results(self, playtest_id: str, version: int | None) -> PlaytestResults:
        """Looking at them keeps the playtest for longer."""
        await self.store.renew(playtest_id)
        games = await self.games(playtest_id)
        playtest = await self.store.find(playtest_id)  # After the games, so it has their versions.
        number = playtest.version(playtest.current if version is None else version).number
        rules = find_plugin(playtest.game).playtesting
        return await asyncio.to_thread(results_of, playtest, number, games, rules)

    async def spreadsheet(self, playtest_id: str) -> bytes:
        games = await self.games(playtest_id)
        return await asyncio.to_thread(spreadsheet_of, await self.store.find(playtest_id), games)

    async def write_records(self, playtest_id: str, file: IO[bytes]) -> None:
        """As a zip, with a folder for each version."""
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for number, game in enumerate(await self.store.finished_games(playtest_id), start=1):
                record = await asyncio.to_thread((await self._table(game.code)).record)
                name = f"version-{game.version}/game-{number}.jsonl"
                await asyncio.to_thread(archive.writestr, name, record)

    async def games(self, playtest_id: str) -> list[CollectedGame]:
        finished = await self.store.finished_games(playtest_id)
        digests = [game.digest or await self._write_digest(game.code) for game in finished]
        return await asyncio.to_thread(_decoded, finished, digests)

    async def _write_digest(self, code: str) -> bytes:
        digest = msgspec.json.encode(await asyncio.to_thread((await self._table(code)).digest))
        await self.store.save_digest(code, digest)
        return digest

    async def _table(self, code: str) -> FinishedTable:
        game = await self.store.whole_game(code)
        pack = await self._manager.packs.find(game.record.game, game.record.pack_id)
        return FinishedTable(game, pack)

    async def _stored_pack(self, game: str, pack_id: str | None) -> str:
        pack = await self._manager.packs.find(game, pack_id)
        return pack_id or await self._manager.packs.save(game, pack)


def _name(typed: str) -> str:
    if len(name := one_line(typed, "A name")) > MAX_NAME:
        raise Refused("invalid", f"A name can be at most {MAX_NAME} characters long.")
    return name


def _decoded(finished: list[FinishedGame], digests: list[bytes]) -> list[CollectedGame]:
    decode = msgspec.json.decode
    return [
        CollectedGame(
            number=number,
            version=game.version,
            ended_at=game.ended_at,
            digest=decode(digest, type=GameDigest),
            feedback={seat: decode(said, type=Feedback) for seat, said in game.feedback.items()},
        )
        for number, (game, digest) in enumerate(zip(finished, digests, strict=True), start=1)
    ]
