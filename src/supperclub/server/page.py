"""The built web client."""

import mimetypes
from pathlib import Path

from litestar import Response, Router, get
from litestar.datastructures import CacheControlHeader
from litestar.static_files import create_static_files_router

from supperclub.server.routes import AnyRequest

STATIC = Path(__file__).with_name("static")
INDEX = STATIC / "index.html"

POLICY = (
    "default-src 'self'; base-uri 'self'; object-src 'none'; form-action 'self';"
    " frame-ancestors 'none'"
)

MISSING = (
    "The web page was not built, because Node was not found when supperclub was installed."
    " Install Node 20.19 or later, then install supperclub again."
    " The API and `supperclub play` work without it."
)

# Windows takes these from its registry, where .js is often text/plain, which browsers won't run.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")


@get(
    [
        "/",
        "/t/{code:str}",
        "/t/{code:str}/screen",
        "/workshop",
        "/p/{link:str}",
        "/p/{link:str}/results",
    ],
    cache_control=CacheControlHeader(no_cache=True),
)
async def page(request: AnyRequest) -> Response[str]:
    return page_at(request)


@get(
    "/workshop/print",
    cache_control=CacheControlHeader(no_cache=True),
    # A card becomes a PNG by way of an SVG picture that the page makes of it.
    response_headers={"Content-Security-Policy": f"{POLICY}; img-src 'self' data:"},
)
async def print_page(request: AnyRequest) -> Response[str]:
    return page_at(request)


def is_mistyped_address(request: AnyRequest) -> bool:
    """Whether a 404 is for a person, whose browser asked for a report or a page of the app."""
    wants_page = "text/html" in request.headers.get("accept", "")
    path = request.scope["path"]
    return wants_page and (not path.startswith("/api/") or path.endswith("/page"))


def page_at(request: AnyRequest, status: int = 200) -> Response[str]:
    """The same page at every address. Its base is relative, so it works under a proxy's prefix."""
    if not INDEX.exists():
        return Response(MISSING, status_code=503, media_type="text/plain")
    root = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
    html = INDEX.read_text("utf-8").replace('<base href="./"', f'<base href="{root}"', 1)
    return Response(html, status_code=status, media_type="text/html")


def page_router() -> Router:
    # Vite names each asset by its content, so those never go stale.
    forever = CacheControlHeader(max_age=365 * 86_400, immutable=True)
    a_day = CacheControlHeader(max_age=86_400)
    handlers = [
        create_static_files_router("/assets", [STATIC / "assets"], cache_control=forever, name="a"),
        create_static_files_router("/", [STATIC], cache_control=a_day),
    ]
    return Router("/", route_handlers=[page, print_page, *handlers], include_in_schema=False)
