"""Authentication and rate limits, for requests and sockets alike."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import Any

from litestar.connection import ASGIConnection

from supperclub.server.config import ServerConfig
from supperclub.server.limits import (
    DESIGNER_REQUESTS_PER_OPENING,
    MESSAGES_PER_OPENING,
    OPENINGS_PER_DOWNLOAD,
    OPENINGS_PER_REPORT,
    OPENINGS_PER_UPLOAD,
    OPENINGS_PER_VERSION,
    REACTIONS_PER_OPENING,
    RateLimit,
)
from supperclub.tables.errors import Refused
from supperclub.tables.manager import TableManager
from supperclub.tables.requests.caller import Caller
from supperclub.workshop.pack_uploads import Uploads

AnyConnection = ASGIConnection[Any, Any, Any, Any]


class AccessControl:
    def __init__(self, manager: TableManager, config: ServerConfig) -> None:
        self.manager = manager
        self.config = config
        rate = config.rate_limit
        self.opening_limit = RateLimit(rate, "Too many tables were opened from here.")
        self.message_limit = RateLimit(rate * MESSAGES_PER_OPENING, "Too many messages were sent.")
        self.reaction_limit = RateLimit(rate * REACTIONS_PER_OPENING, "That is a lot of reactions.")
        self.upload_limit = RateLimit(ceil(rate / OPENINGS_PER_UPLOAD), "That is a lot of uploads.")
        self.uploads = Uploads()
        self.report_limit = RateLimit(ceil(rate / OPENINGS_PER_REPORT), "That is a lot of reports.")
        self.version_limit = RateLimit(
            ceil(rate / OPENINGS_PER_VERSION), "That is a lot of playtests and versions."
        )
        self.designer_limit = RateLimit(
            rate * DESIGNER_REQUESTS_PER_OPENING, "This playtest was asked too often."
        )
        self.download_limit = RateLimit(
            ceil(rate / OPENINGS_PER_DOWNLOAD), "That is a lot of downloads."
        )
        self._wrong_code_limit = RateLimit(rate, "Too many wrong codes came from here.")

    async def authenticate(self, address: str, code: str, token: str | None) -> Caller:
        with self.counting_guesses(address, token):
            caller = await self.manager.caller(code, token)
        self.message_limit.consume(rate_key_of(caller))
        return caller

    @contextmanager
    def counting_guesses(self, address: str, token: str | None) -> Iterator[None]:
        """Past the limit of wrong codes, only a token opens a table: else guessing would pay."""
        if token is None:
            self._wrong_code_limit.check(address)
        try:
            yield
        except Refused as refusal:
            if refusal.reason in ("not_found", "wrong_token"):
                self._wrong_code_limit.consume(address)
            raise


def access_of(connection: AnyConnection) -> AccessControl:
    access: AccessControl = connection.app.state.access
    return access


def address_of(connection: AnyConnection) -> str:
    return connection.client.host if connection.client else ""


def rate_key_of(caller: Caller) -> str:
    """Each seat has its own quota and spectators share one, so none can use up a player's."""
    return f"{caller.table.code} {caller.seat}"


def bearer_of(request: AnyConnection) -> str | None:
    if (header := request.headers.get("authorization")) is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refused("wrong_token", "Send the token as “Authorization: Bearer TOKEN”.")
    return token.strip()


async def caller_of(request: AnyConnection, code: str) -> Caller:
    """Authenticates a request, which also counts as its seat being present."""
    caller = await access_of(request).authenticate(address_of(request), code, bearer_of(request))
    caller.scheduler.mark_active(caller.seat)
    return caller
