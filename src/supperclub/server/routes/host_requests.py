"""The host's requests. Each answers with the table as it then stands."""

from collections.abc import Awaitable, Callable

from litestar import delete, patch, post
from litestar.params import FromPath, JSONBody

from supperclub.server import bodies
from supperclub.server.access import access_of, address_of, caller_of
from supperclub.server.routes import AnyRequest
from supperclub.server.routes.playing import TABLE
from supperclub.tables.broadcast.snapshot import Snapshot
from supperclub.tables.requests.host import Host, Player

SEAT = TABLE + "/seats/{seat:int}"
PLAYER = TABLE + "/players/{player:int}"


async def _as_host(
    request: AnyRequest, code: str, act: Callable[[Host], Awaitable[None]]
) -> Snapshot:
    caller = await caller_of(request, code)
    await act(Host(caller))
    return caller.snapshot()


@post(f"{TABLE}/bots", status_code=200)
async def add_bot(
    request: AnyRequest, code: FromPath[str], data: JSONBody[bodies.AddBot | None] = None
) -> Snapshot:
    """Seats a bot."""
    return await _as_host(request, code, lambda host: host.add_bot((data or bodies.AddBot()).level))


@post(f"{TABLE}/start", status_code=200)
async def start(request: AnyRequest, code: FromPath[str]) -> Snapshot:
    """Deals."""
    return await _as_host(request, code, Host.start)


@patch(f"{TABLE}/options")
async def set_options(
    request: AnyRequest, code: FromPath[str], data: JSONBody[bodies.SetOptions]
) -> Snapshot:
    """Before the start, changes the game's options that it names."""
    return await _as_host(request, code, lambda host: host.set_options(data.options, data.players))


@patch(f"{TABLE}/settings")
async def change_settings(
    request: AnyRequest, code: FromPath[str], data: JSONBody[bodies.ChangeSettings]
) -> Snapshot:
    """At any time: pauses, locks, turns hints off or changes the clocks."""
    return await _as_host(request, code, lambda host: host.change_settings(bodies.given(data)))


@patch(SEAT)
async def change_seat(
    request: AnyRequest, code: FromPath[str], seat: FromPath[int], data: JSONBody[bodies.ChangeSeat]
) -> Snapshot:
    """Lengthens one seat's clock, hides what it types, or has a bot cover it until it is back."""
    return await _as_host(request, code, lambda host: host.change_seat(seat, bodies.given(data)))


@delete(SEAT, status_code=200)
async def remove_seat(request: AnyRequest, code: FromPath[str], seat: FromPath[int]) -> Snapshot:
    """Removes a seat or, after the start, gives it to a bot. Anyone may remove their own."""
    return await _as_host(request, code, lambda host: host.remove(seat))


@patch(PLAYER)
async def change_player(
    request: AnyRequest,
    code: FromPath[str],
    player: FromPath[int],
    data: JSONBody[bodies.ChangeSeat],
) -> Snapshot:
    """Changes the seat of whoever has that `id`."""
    changes = bodies.given(data)
    return await _as_host(request, code, lambda host: host.change_seat(Player(player), changes))


@delete(PLAYER, status_code=200)
async def remove_player(
    request: AnyRequest, code: FromPath[str], player: FromPath[int]
) -> Snapshot:
    """Removes whoever has that `id`. Unlike a seat's number, it cannot come to mean another."""
    return await _as_host(request, code, lambda host: host.remove(Player(player)))


@post(TABLE + "/claims/{claim:int}", status_code=200)
async def settle_claim(
    request: AnyRequest,
    code: FromPath[str],
    claim: FromPath[int],
    data: JSONBody[bodies.SettleClaim],
) -> Snapshot:
    """Hands a seat to whoever asked for it, or declines."""
    return await _as_host(request, code, lambda host: host.settle_claim(claim, data.accept))


@post(f"{TABLE}/rematch", status_code=200)
async def rematch(
    request: AnyRequest, code: FromPath[str], data: JSONBody[bodies.Rematch | None] = None
) -> Snapshot:
    """After the end, opens a lobby for the same people. Its code is the snapshot's `next`."""
    caller = await caller_of(request, code)
    access = access_of(request)
    access.opening_limit.consume(address_of(request))
    await access.manager.rematch(caller, data.game if data else None)
    return caller.snapshot()


HANDLERS = [
    add_bot,
    start,
    set_options,
    change_settings,
    change_seat,
    remove_seat,
    change_player,
    remove_player,
    settle_claim,
    rematch,
]
