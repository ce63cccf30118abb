"""uvicorn's WebSocket, with a way to send that does not wait.

ASGI's `send` is awaited and takes a str. That would need a queue and a task for each socket, and
each snapshot decoded only to be encoded again, at a great cost in memory.
"""

import struct
from asyncio import AbstractEventLoop
from functools import cache
from typing import Any

from litestar import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from supperclub.server.limits import MAX_BACKLOG

_EXTENSION = "supperclub.wire"
_WHOLE_TEXT = 0x81
_MOST_UNSENT = 65_536
"""In bytes. Past this a socket does not wait for the turn's end, which one client can put off."""


class Wire(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self._unsent = b""
        self._outbox = _outbox_of(self.loop)
        self.scope["extensions"][_EXTENSION] = {"wire": self}
        await super().run_asgi()

    def write(self, utf8: bytes) -> None:
        """Sends a text frame when this turn of the loop ends."""
        if not self._unsent:
            self._outbox.add(self)
        self._unsent += text_header(len(utf8)) + utf8
        if len(self._unsent) > _MOST_UNSENT:
            self.flush()

    def flush(self) -> None:
        """A client that has stopped reading is dropped, and holds nobody up."""
        transport, unsent, self._unsent = self.transport, self._unsent, b""
        if self.conn.state is not OPEN or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG:
            transport.abort()
        else:
            transport.write(unsent)


class _Outbox:
    """A snapshot and its ack share a system call, and the calls are quicker made back to back."""

    def __init__(self, loop: AbstractEventLoop) -> None:
        self._loop = loop
        self._wires: list[Wire] = []

    def add(self, wire: Wire) -> None:
        if not self._wires:
            self._loop.call_soon(self._flush)
        self._wires.append(wire)

    def _flush(self) -> None:
        wires, self._wires = self._wires, []
        for wire in wires:
            wire.flush()


_outbox_of = cache(_Outbox)


def wire_of(socket: WebSocket[Any, Any, Any]) -> Wire:
    extensions: Any = socket.scope["extensions"]
    wire: Wire = extensions[_EXTENSION]["wire"]
    return wire


def text_header(length: int) -> bytes:
    """RFC 6455, section 5.2. The library's own framing costs as much as encoding the snapshot."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)
