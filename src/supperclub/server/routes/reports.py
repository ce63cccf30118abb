"""Balance reports. These routes are left out when the Workshop is off."""

import secrets
from typing import Annotated

import msgspec
from litestar import MediaType, delete, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from supperclub.games.line_up import SEED_STRIDE
from supperclub.games.registry import find_plugin
from supperclub.server.access import access_of, address_of
from supperclub.server.bodies import FlatObject, ShortText
from supperclub.server.report_queue import ReportQueue, ReportStatus
from supperclub.server.routes import AnyRequest
from supperclub.tables.errors import Refused
from supperclub.workshop.report.worker_messages import PAGE_POLICY, ReportJob, Setup

REPORT = "/reports/{report_id:str}"
MAX_GAMES = 10_000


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
    job = ReportJob(data.game, data.players, games, secrets.randbelow(SEED_STRIDE), setups)
    return ReportQueued(_reports(request).add(job))


@get(REPORT)
async def get_report_status(request: AnyRequest, report_id: FromPath[str]) -> ReportStatus:
    """How far a report has got."""
    return _reports(request).find(report_id).status


@delete(REPORT, status_code=200)
async def cancel_report(request: AnyRequest, report_id: FromPath[str]) -> ReportStatus:
    """Stops a report, which then counts as failed. One that is done is left as it is."""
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


HANDLERS = [ask_for_report, get_report_status, cancel_report, get_report_page]
