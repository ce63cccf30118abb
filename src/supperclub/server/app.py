"""The Litestar application."""

from functools import partial
from importlib.metadata import version
from typing import cast

from litestar import Litestar, Router, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import LifeSpanReceive, LifeSpanScope, LifeSpanSend, Receive, Scope, Send

from supperclub.server.bodies import Done
from supperclub.server.config import ServerConfig
from supperclub.server.errors import respond_to
from supperclub.server.lifespan import lifespan
from supperclub.server.limits import MAX_BODY
from supperclub.server.live_socket import live
from supperclub.server.page import POLICY, page_router
from supperclub.server.routes import (
    AnyRequest,
    catalogue,
    host_requests,
    playing,
    playtest_simulations,
    playtests,
    reports,
    workshop,
)
from supperclub.storage.database import lock_database, open_database

_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@get("/healthz")
async def health(request: AnyRequest) -> Done:
    """Answers 200 while the server is up and can read its database, and 503 when it cannot."""
    await request.app.state.store.ping()
    return Done()


class _App(Litestar):
    """Answers HEAD wherever it answers GET, which Litestar leaves to each route."""

    async def __call__(
        self,
        scope: Scope | LifeSpanScope,
        receive: Receive | LifeSpanReceive,
        send: Send | LifeSpanSend,
    ) -> None:
        if scope.get("method") == "HEAD":
            # A copy: uvicorn leaves the body out only while its own scope says HEAD.
            scope = cast(Scope, {**scope, "method": "GET"})
        await super().__call__(scope, receive, send)


def make_app(config: ServerConfig) -> Litestar:
    """Opens the database at once, so that a fault in it is found before anything listens."""
    lock = lock_database(config.db)
    engine = open_database(config.db)
    handlers = [
        *catalogue.HANDLERS,
        *playing.HANDLERS,
        *host_requests.HANDLERS,
        *workshop.HANDLERS,
        live,
    ]
    handlers += playtests.HANDLERS
    if config.workshop:
        handlers += [*playtests.WORKSHOP_HANDLERS, *playtest_simulations.HANDLERS]
        handlers += [*workshop.WORKSHOP_HANDLERS, *reports.HANDLERS]
    api = Router(
        "/api",
        route_handlers=handlers,
        cache_control=CacheControlHeader(no_store=True),
    )
    return _App(
        [api, health, page_router()],
        lifespan=[partial(lifespan, config, engine)],
        on_shutdown=[lambda: lock.close()],
        exception_handlers={Exception: respond_to},
        request_max_body_size=MAX_BODY,
        response_headers=_HEADERS,
        compression_config=CompressionConfig("gzip", gzip_compress_level=6),
        openapi_config=_openapi(),
        logging_config=None,
    )


def _openapi() -> OpenAPIConfig:
    return OpenAPIConfig(
        title="supperclub",
        version=version("supperclub"),
        path="/api/openapi.json",
        use_handler_docstrings=True,
        # JSON alone: Litestar's own pages load scripts from other hosts.
        render_plugins=[JsonRenderPlugin(path="/")],
        components=Components(security_schemes={"token": SecurityScheme("http", scheme="bearer")}),
        security=[{}, {"token": []}],
    )
