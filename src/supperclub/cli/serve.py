"""supperclub serve"""

import logging
import webbrowser
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Annotated
from urllib.parse import urlsplit

import platformdirs
import segno
from cyclopts import Parameter, validators

from supperclub.bots.loader import GuestBot
from supperclub.engine.errors import UserError
from supperclub.tables.retention import MAX_TABLES
from supperclub.tables.timing import Timing

_NOT_NEGATIVE = validators.Number(gte=0)
_POSITIVE = validators.Number(gt=0)


def serve(
    *,
    host: Annotated[str, Parameter(env_var="SUPPERCLUB_HOST")] = "0.0.0.0",
    port: Annotated[int, Parameter(env_var="SUPPERCLUB_PORT")] = 8000,
    db: Annotated[str | None, Parameter(env_var="SUPPERCLUB_DB")] = None,
    public_url: Annotated[str | None, Parameter(env_var="SUPPERCLUB_PUBLIC_URL")] = None,
    no_browser: Annotated[bool, Parameter(env_var="SUPPERCLUB_NO_BROWSER", negative="")] = False,
    bot_delay: Annotated[
        float | None, Parameter(env_var="SUPPERCLUB_BOT_DELAY", validator=_NOT_NEGATIVE)
    ] = None,
    rate_limit: Annotated[
        int, Parameter(env_var="SUPPERCLUB_RATE_LIMIT", validator=_NOT_NEGATIVE)
    ] = 120,
    max_tables: Annotated[
        int, Parameter(env_var="SUPPERCLUB_MAX_TABLES", validator=_POSITIVE)
    ] = MAX_TABLES,
    keep_days: Annotated[
        float | None, Parameter(env_var="SUPPERCLUB_KEEP_DAYS", validator=_POSITIVE)
    ] = None,
    trusted_proxy: Annotated[
        tuple[str, ...], Parameter(env_var="SUPPERCLUB_TRUSTED_PROXY", negative="")
    ] = (),
    no_workshop: Annotated[bool, Parameter(env_var="SUPPERCLUB_NO_WORKSHOP", negative="")] = False,
    bot: Annotated[tuple[str, ...], Parameter(env_var="SUPPERCLUB_BOT", negative="")] = (),
) -> None:
    """Host tables for the browsers on your network.

    Parameters
    ----------
    host
        The address to listen on. 127.0.0.1 keeps it to this machine.
    port
        The port to listen on. 0 takes any that is free.
    db
        A SQLite file, or a postgresql:// URL. By default, a file in your data folder.
    public_url
        The address that invitations use, behind a tunnel or a proxy.
    no_browser
        Do not open the page.
    bot_delay
        The seconds that a bot takes over a move. It waits longer when there is more to read.
        By default each game has its own pace.
    rate_limit
        The tables opened, and the wrong codes, allowed to one address in a minute. 0 is no limit.
    max_tables
        The most tables that the database may hold.
    keep_days
        Delete games that nobody has touched for this many days. By default, all are kept.
    trusted_proxy
        The address or network of a proxy whose X-Forwarded-For is to be believed.
    no_workshop
        Turn off the Workshop: no uploaded cards and no balance reports.
    bot
        A bot of your own to offer in the lobby, as my_module:MyBot.
    """
    # The server's libraries take a second to import, which other commands should not pay.
    from supperclub.server import addresses, app, page, run
    from supperclub.server.config import ServerConfig

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("supperclub").setLevel(logging.INFO)
    public_url = public_url and _checked_url(public_url)
    with run.listen(host, port) as listener:
        port = listener.getsockname()[1]
        config = ServerConfig(
            db=db or str(platformdirs.user_data_path("supperclub", False) / "tables.sqlite"),
            public_url=public_url,
            lan_addresses=partial(addresses.lan_addresses, host, port),
            rate_limit=rate_limit,
            max_tables=max_tables,
            keep_days=keep_days,
            workshop=not no_workshop,
            guest_bots={spec.partition(":")[2]: GuestBot(spec, Path.cwd()) for spec in bot},
            timing=Timing(bot_delay=bot_delay),
        )
        server = run.make_server(app.make_app(config), trusted_proxy)
        own_url = addresses.url_of("127.0.0.1" if host in addresses.EVERYWHERE else host, port)
        _announce(own_url, public_url or next((each.url for each in config.lan_addresses()), None))
        if not page.INDEX.exists():
            print(page.MISSING, flush=True)
        elif not no_browser:
            Thread(target=webbrowser.open, args=[own_url], daemon=True).start()
        server.run([listener])


def _checked_url(url: str) -> str:
    if not url.startswith(("http://", "https://")) or not urlsplit(url).netloc:
        raise UserError(f"--public-url must look like https://example.org/games, not {url!r}.")
    return url.rstrip("/")


def _announce(own_url: str, friends_url: str | None) -> None:
    print(f"supperclub is open at {own_url}")
    print(f"Friends join at {friends_url}" if friends_url else "Only this machine can reach it.")
    segno.make_qr(friends_url or own_url).terminal(compact=True, border=2)
    print("Ctrl-C stops the server. Every game is kept.", flush=True)
