"""Packs out and in."""

from functools import cache
from typing import Any

from litestar import Response, get, post
from litestar.datastructures import CacheControlHeader, UploadFile
from litestar.exceptions import HTTPException
from litestar.openapi import ResponseSpec
from litestar.params import FromPath

from supperclub.packs.limits import MAX_BYTES, MAX_FILES, MAX_UPLOAD_BYTES
from supperclub.packs.pack_files import TOO_LARGE, File, spreadsheet_bytes
from supperclub.server.access import access_of, address_of
from supperclub.server.bodies import PackKept, PackRefused, WorkshopInfo
from supperclub.server.routes import AnyRequest
from supperclub.server.routes.catalogue import plugin_at
from supperclub.tables.errors import Refused

GAME = "/games/{game:str}"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MAX_FORM_BYTES = MAX_UPLOAD_BYTES + 1000 * MAX_FILES


@get("/workshop")
async def describe_workshop(request: AnyRequest) -> WorkshopInfo:
    """Whether this server has its Workshop on."""
    return WorkshopInfo(access_of(request).config.workshop, MAX_BYTES, MAX_UPLOAD_BYTES)


@get(f"{GAME}/pack")
async def get_built_in_pack(game: FromPath[str]) -> Any:
    """A game's built-in cards."""
    return plugin_at(game).built_in_pack


@get(f"{GAME}/workbook", media_type=XLSX, sync_to_thread=True)
def download_workbook(game: FromPath[str]) -> Response[bytes]:
    """A game's built-in cards, as a workbook to edit."""
    headers = {"Content-Disposition": f'attachment; filename="{game}.xlsx"'}
    return Response(_workbook(game), media_type=XLSX, headers=headers)


@post(
    f"{GAME}/packs",
    status_code=200,
    request_max_body_size=MAX_FORM_BYTES,
    responses={422: ResponseSpec(PackRefused, generate_examples=False, description="Its errors")},
)
async def upload_pack(request: AnyRequest, game: FromPath[str]) -> Response[PackKept]:
    """Checks and keeps a pack: sheets and pictures, or a zip, as multipart/form-data."""
    access, plugin = access_of(request), plugin_at(game)
    access.upload_limit.consume(address_of(request))
    pack, remarks, pictures = await access.uploads.read(plugin, await uploaded_files(request))
    if pack is None:
        refused: Any = PackRefused("bad_pack", str(remarks.errors[0]), remarks)
        return Response(refused, status_code=422)
    return Response(PackKept(await access.manager.packs.save(game, pack, pictures), remarks))


@get(GAME + "/packs/{pack_id:str}")
async def get_uploaded_pack(
    request: AnyRequest, game: FromPath[str], pack_id: FromPath[str]
) -> Any:
    """The cards of an uploaded pack."""
    return await access_of(request).manager.packs.find(plugin_at(game).game.name, pack_id)


@get(
    "/pictures/{picture_id:str}",
    media_type="image/webp",
    cache_control=CacheControlHeader(max_age=365 * 86_400, immutable=True),
)
async def get_picture(request: AnyRequest, picture_id: FromPath[str]) -> Response[bytes]:
    """The picture that a card of an uploaded pack names. Its id follows from its content."""
    webp = await access_of(request).manager.packs.picture(picture_id)
    return Response(webp, media_type="image/webp")


@cache
def _workbook(game: str) -> bytes:
    # Most servers are never asked for one, and need not hold the library that writes it.
    from supperclub.packs.workbook_writer import write_workbook
    from supperclub.workshop.pack_export import tables_of

    return write_workbook(tables_of(plugin_at(game)))


async def uploaded_files(request: AnyRequest) -> list[File]:
    try:
        form = await request.form()
    except HTTPException as error:
        if error.status_code == 413:
            raise Refused("too_large", TOO_LARGE) from None
        raise
    sent = [part for _, part in form.multi_items() if isinstance(part, UploadFile)]
    if not 0 < len(sent) <= MAX_FILES:
        raise Refused("invalid", f"Send a workbook, a zip or up to {MAX_FILES} files, as a form.")
    files = [File(part.filename[-200:], await part.read()) for part in sent]
    if spreadsheet_bytes(files) > MAX_BYTES:
        raise Refused("too_large", TOO_LARGE)
    return files


HANDLERS = [describe_workshop, get_built_in_pack, get_picture]
WORKSHOP_HANDLERS = [download_workbook, upload_pack, get_uploaded_pack]
"""These are left out when the Workshop is off."""
