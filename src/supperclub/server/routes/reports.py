"""Balance reports and searches. These routes are left out when the Workshop is off."""

import secrets
from typing import Annotated
from urllib.parse import quote

import msgspec
from litestar import MediaType, Response, delete, get, post
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct

from supperclub.games.line_up import SEED_STRIDE
from supperclub.games.registry import find_plugin
from supperclub.server.access import access_of, address_of
from supperclub.server.bodies import FlatObject, ShortText
from supperclub.server.report_queue import ReportQueue, ReportStatus
from supperclub.server.routes import AnyRequest
from supperclub.server.routes.workshop import MAX_FORM_BYTES, uploaded_files
from supperclub.tables.errors import Refused
from supperclub.workshop.balance.request import BalanceRequest
from supperclub.workshop.report.worker_messages import PAGE_POLICY, BalanceJob, ReportJob, Setup

REPORT = "/reports/{report_id:str}"
MAX_GAMES = 10_000
_ANY_FILE = "application/octet-stream"


class ReportSide(Struct, kw_only=True, forbid_unknown_fields=True):
    pack: ShortText | None = None
    """The id of an uploaded pack. With none, the built-in cards."""
    options: FlatObject | None = None


class AskForReport(ReportSide, kw_only=True):
    game: ShortText
    players: int = 4
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)] | None = None
    against: ReportSide | None = None
    """Other cards or options, to play on the same seeds. It inherits neither from the first."""
    fixes: bool = False
    """Whether to go on, once the page is ready, and try a fix for each finding."""


class ReportQueued(Struct):
    id: str


def _reports(request: AnyRequest) -> ReportQueue:
    reports: ReportQueue = request.app.state.reports
    return reports


@post("/reports", status_code=200)
async def ask_for_report(request: AnyRequest, data: JSONBody[AskForReport]) -> ReportQueued:
    """Queues a balance report, for which regular bots play."""
    access = access_of(request)
    access.report_limit.consume(address_of(request))
    plugin, setups = find_plugin(data.game), []
    for side in filter(None, [data, data.against]):
        pack, options = await access.manager.packs.find(data.game, side.pack), side.options or {}
        plugin.game.configure(pack, options, data.players)
        setups.append(Setup(msgspec.Raw(msgspec.json.encode(pack)), options))
    games = data.games or plugin.metrics.usual_games
    job = ReportJob(
        data.game, data.players, games, secrets.randbelow(SEED_STRIDE), setups, fixes=data.fixes
    )
    return ReportQueued(_reports(request).add(job))


@post("/reports/balance", status_code=200, request_max_body_size=MAX_FORM_BYTES)
async def ask_for_balance(
    request: AnyRequest,
    game: FromQuery[str],
    players: FromQuery[int] = 4,
    lock: FromQuery[list[str] | None] = None,
    games: FromQuery[int | None] = None,
) -> ReportQueued:
    """Queues a search for the fewest changed cells that bring a pack into line. Its files come as
    multipart/form-data, as for an upload."""
    access, plugin = access_of(request), find_plugin(game)
    access.report_limit.consume(address_of(request))
    files = await uploaded_files(request)
    pack, remarks, _ = await access.uploads.read(plugin, files)
    if pack is None:
        raise Refused("invalid", str(remarks.errors[0]))
    wanted = BalanceRequest(game=game, players=players, locks=lock or [], games=games)
    wanted.check(pack)
    return ReportQueued(_reports(request).add(BalanceJob(wanted, files)))


@get(REPORT)
async def get_report_status(request: AnyRequest, report_id: FromPath[str]) -> ReportStatus:
    """How far a report has got."""
    return _reports(request).find(report_id).status


@delete(REPORT, status_code=200)
async def cancel_report(request: AnyRequest, report_id: FromPath[str]) -> ReportStatus:
    """Stops a report, which then counts as failed, or as done if it has something ready."""
    report = _reports(request).find(report_id)
    await report.cancel()
    return report.status


@get(
    f"{REPORT}/page",
    media_type=MediaType.HTML,
    response_headers={"Content-Security-Policy": f"{PAGE_POLICY}; frame-ancestors 'self'"},
)
async def get_report_page(request: AnyRequest, report_id: FromPath[str]) -> str:
    """A finished report, as one self-contained page."""
    report = _reports(request).find(report_id)
    if report.page is None:
        raise Refused("not_ready", f"That report has no page. {report.status.message}")
    return report.page


@get(f"{REPORT}/pack", media_type=_ANY_FILE)
async def get_mended_pack(request: AnyRequest, report_id: FromPath[str]) -> Response[bytes]:
    """The best pack that a search has found, in the form in which it was sent."""
    report = _reports(request).find(report_id)
    if report.pack is None:
        raise Refused("not_ready", f"That search has no pack. {report.status.message}")
    name = f"attachment; filename*=UTF-8''{quote(report.pack.name, safe='')}"
    return Response(report.pack.data, media_type=_ANY_FILE, headers={"Content-Disposition": name})


HANDLERS = [
    ask_for_report,
    ask_for_balance,
    get_report_status,
    cancel_report,
    get_report_page,
    get_mended_pack,
]
