"""Playtests. A designer's requests carry their secret as a seat's carry its token."""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from litestar import Response, delete, get, patch, post, put
from litestar.params import FromPath, FromQuery, JSONBody
from litestar.response import Stream

from supperclub.server import bodies
from supperclub.server.access import access_of, address_of, bearer_of, caller_of
from supperclub.server.routes import AnyRequest
from supperclub.server.routes.playing import TABLE
from supperclub.storage.playtest_store import StoredPlaytest
from supperclub.workshop.playtests.feedback import (
    Feedback,
    FeedbackForm,
    give_feedback,
    read_feedback,
)
from supperclub.workshop.playtests.results import PlaytestResults
from supperclub.workshop.playtests.service import Playtests

PLAYTEST = "/playtests/{playtest:str}"
_CHUNK_BYTES = 256_000


def playtests_of(request: AnyRequest) -> Playtests:
    playtests: Playtests = request.app.state.playtests
    return playtests


async def _linked(request: AnyRequest, playtest: str) -> StoredPlaytest:
    with access_of(request).counting_guesses(address_of(request), token=None):
        return await playtests_of(request).find(playtest)


async def designers_own(request: AnyRequest, playtest: str) -> StoredPlaytest:
    access, secret = access_of(request), bearer_of(request)
    with access.counting_guesses(address_of(request), secret):
        found = await playtests_of(request).unlock(playtest, secret)
    access.designer_limit.consume(found.id)
    return found


def _described(playtest: StoredPlaytest) -> bodies.PlaytestLink:
    return bodies.PlaytestLink(playtest.game, playtest.name, playtest.current)


@post("/playtests", status_code=200)
async def start_playtest(
    request: AnyRequest, data: JSONBody[bodies.StartPlaytest]
) -> bodies.PlaytestStarted:
    """Keeps a pack as version 1 of a new playtest. The secret is told only this once."""
    access_of(request).version_limit.consume(address_of(request))
    made = await playtests_of(request).create(data.game, data.name, data.pack, data.version_name)
    return bodies.PlaytestStarted(*made)


@get(PLAYTEST)
async def describe_playtest(request: AnyRequest, playtest: FromPath[str]) -> bodies.PlaytestLink:
    """What anyone with the link may know."""
    return _described(await _linked(request, playtest))


@post(f"{PLAYTEST}/tables", status_code=200)
async def open_playtest_table(
    request: AnyRequest,
    playtest: FromPath[str],
    data: JSONBody[bodies.OpenPlaytestTable | None] = None,
) -> bodies.Opened:
    """Opens a table with the current version. The designer gets its game once that is over."""
    access_of(request).opening_limit.consume(address_of(request))
    found, data = await _linked(request, playtest), data or bodies.OpenPlaytestTable()
    code, token = await playtests_of(request).open_table(found, data.name, data.options or {})
    return bodies.Opened(code, None if token is None else 0, token)


@get(f"{TABLE}/feedback")
async def get_feedback(request: AnyRequest, code: FromPath[str]) -> FeedbackForm:
    """After a playtest's game: the cards to choose from, and what the caller has said so far."""
    return await read_feedback(playtests_of(request).store, await caller_of(request, code))


@put(f"{TABLE}/feedback")
async def put_feedback(
    request: AnyRequest, code: FromPath[str], data: JSONBody[Feedback]
) -> FeedbackForm:
    """Replaces what the caller's seat tells the designer. An empty one withdraws it."""
    store, caller = playtests_of(request).store, await caller_of(request, code)
    await give_feedback(store, caller, data)
    return await read_feedback(store, caller)


@post(f"{PLAYTEST}/versions", status_code=200)
async def add_version(
    request: AnyRequest, playtest: FromPath[str], data: JSONBody[bodies.AddVersion]
) -> bodies.PlaytestLink:
    """Keeps a pack as the next version, which the link then plays."""
    found, playtests = await designers_own(request, playtest), playtests_of(request)
    access_of(request).version_limit.consume(address_of(request))
    await playtests.add_version(found, data.pack, data.name)
    return _described(await playtests.find(found.id))


@patch(PLAYTEST)
async def choose_version(
    request: AnyRequest, playtest: FromPath[str], data: JSONBody[bodies.ChooseVersion]
) -> bodies.PlaytestLink:
    """Has the link play another of the versions. Tables that are open keep their own."""
    found, playtests = await designers_own(request, playtest), playtests_of(request)
    await playtests.store.set_current(found.id, found.version(data.version).number)
    return _described(await playtests.find(found.id))


@get(f"{PLAYTEST}/results")
async def get_results(
    request: AnyRequest, playtest: FromPath[str], version: FromQuery[int | None] = None
) -> PlaytestResults:
    """Every version in brief, and one in full: by default the current one."""
    found = await designers_own(request, playtest)
    return await playtests_of(request).results(found.id, version)


@get(f"{PLAYTEST}/games.csv", media_type="text/csv")
async def download_spreadsheet(request: AnyRequest, playtest: FromPath[str]) -> Response[bytes]:
    """A row for each seat of each finished game, with its feedback."""
    found = await designers_own(request, playtest)
    access_of(request).download_limit.consume(found.id)
    spreadsheet = await playtests_of(request).spreadsheet(found.id)
    return Response(spreadsheet, media_type="text/csv", headers=_saved_as("games.csv"))


@get(f"{PLAYTEST}/records.zip", media_type="application/zip")
async def download_records(request: AnyRequest, playtest: FromPath[str]) -> Stream:
    """Each finished game, as a record that `supperclub replay` opens."""
    found = await designers_own(request, playtest)
    access_of(request).download_limit.consume(found.id)
    with ExitStack() as on_failure:
        file = on_failure.enter_context(TemporaryFile())
        await playtests_of(request).write_records(found.id, file)
        on_failure.pop_all()
    return Stream(_chunks(file), media_type="application/zip", headers=_saved_as("records.zip"))


@delete(PLAYTEST, status_code=200)
async def delete_playtest(request: AnyRequest, playtest: FromPath[str]) -> bodies.Done:
    """Deletes it with its tables, those in play too, and the packs that nothing else uses."""
    found = await designers_own(request, playtest)
    await playtests_of(request).delete(found)
    await request.app.state.simulations.cancel(found.id)
    return bodies.Done()


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk


HANDLERS = [
    describe_playtest,
    open_playtest_table,
    get_feedback,
    put_feedback,
    choose_version,
    get_results,
    download_spreadsheet,
    download_records,
    delete_playtest,
]
WORKSHOP_HANDLERS = [start_playtest, add_version]
"""These are left out when the Workshop is off."""
