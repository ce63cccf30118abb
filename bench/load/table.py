"""Four people at one table, each with a socket, who move at random."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import msgspec
from msgspec import Raw, Struct
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from bench.load.process import ServerProcess
from supperclub import Prompt
from supperclub.bots.random_bot import RandomBot

OPTIONS: dict[str, dict[str, int]] = {
    "recipe-for-disaster": {"dive_seconds": 30},
    "foodie-frenzy": {"stop_seconds": 0},
}
NAMES = ("Ada", "Ben", "Cleo", "Dev")


class Heard(Struct):
    type: str
    seq: int = 0
    waiting_on: list[int] = []
    prompt: Raw = Raw()
    error: str = ""


_hear = msgspec.json.Decoder(Heard).decode
_read_prompt = msgspec.json.Decoder(Prompt).decode
_bot = RandomBot(None, 0, Random(0))


class Seat(WSListener):
    def __init__(self, on_snapshot: Callable[[], None], on_error: Callable[[str], None]) -> None:
        self.latest = Heard("snapshot")
        self._on_snapshot = on_snapshot
        self._on_error = on_error

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            heard = _hear(frame.get_payload_as_bytes())
            if heard.type == "snapshot":
                self.latest = heard
                self._on_snapshot()
            elif heard.type == "error" and heard.error != "prompt_closed":
                self._on_error(heard.error)


class Table:
    def __init__(self, server: ServerProcess, game: str) -> None:
        self._server, self._game = server, game
        self._seats: list[Seat] = []
        self._sockets: list[WSTransport] = []
        self._awaited: tuple[int, asyncio.Future[None]] | None = None

    @property
    def over(self) -> bool:
        return not self._seats[0].latest.waiting_on

    async def deal(self) -> None:
        """Leaves any game that it was in, and starts another."""
        self.leave()
        setup = {"game": self._game, "name": NAMES[0], "options": OPTIONS[self._game]}
        host = await self._post("/tables", setup)
        path = f"/tables/{host['code']}"
        people = [host, *[await self._post(f"{path}/seats", {"name": name}) for name in NAMES[1:]]]
        await self._post(f"{path}/start", None, Authorization=f"Bearer {host['token']}")
        self._seats = [Seat(self._check_arrivals, self._fail) for _ in people]
        url = f"{self._server.url.replace('http', 'ws')}/api{path}/live"
        for seat, person in zip(self._seats, people, strict=True):
            # With aiofastnet, libuv polls sockets that it does not own, and now and then aborts.
            socket, _ = await ws_connect(
                partial(_itself, seat), url, websocket_handshake_timeout=60, use_aiofastnet=False
            )
            _send(socket, type="hello", token=person["token"])
            self._sockets.append(socket)
        await self._all_have(1)

    async def move(self) -> None:
        """Returns once the last of the four has seen it."""
        mover = self._seats[0].latest.waiting_on[0]
        latest = self._seats[mover].latest
        prompt = _read_prompt(latest.prompt)
        move = _bot.choose(None, prompt, [])
        _send(self._sockets[mover], type="move", prompt=prompt.id, move=move)
        await self._all_have(latest.seq + 1)

    def leave(self) -> None:
        self._awaited = None
        while self._sockets:
            self._sockets.pop().disconnect()

    def _all_have(self, seq: int) -> asyncio.Future[None]:
        arrived = asyncio.get_running_loop().create_future()
        self._awaited = seq, arrived
        self._check_arrivals()
        return arrived

    def _check_arrivals(self) -> None:
        if self._awaited and all(seat.latest.seq >= self._awaited[0] for seat in self._seats):
            self._awaited[1].set_result(None)
            self._awaited = None

    def _fail(self, error: str) -> None:
        if self._awaited:
            self._awaited[1].set_exception(RuntimeError(f"The server answered {error}."))
            self._awaited = None

    async def _post(self, path: str, body: object, **headers: str) -> Any:
        response = await self._server.http.post(path, json=body, headers=headers)
        return response.raise_for_status().json()


def _itself(seat: Seat) -> Seat:
    return seat


def _send(socket: WSTransport, **frame: object) -> None:
    socket.send(WSMsgType.TEXT, msgspec.json.encode(frame))
