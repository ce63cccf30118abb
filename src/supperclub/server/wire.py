"""uvicorn's WebSocket, with a way to send that neither waits nor copies.

ASGI's `send` is awaited and takes a str. That would need a queue and a task for each socket, and
each snapshot decoded only to be encoded again, at a great cost in memory.
"""

from collections.abc import Callable
from typing import Any

from litestar import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from supperclub.server.limits import MAX_BACKLOG

_EXTENSION = "supperclub.wire"


class WireProtocol(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"write": self._write}
        await super().run_asgi()

    def _write(self, utf8: bytes) -> None:
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > MAX_BACKLOG:
            self.transport.abort()
            return
        self.conn.send_text(utf8)
        self.transport.writelines(self.conn.data_to_send())


def writer_of(socket: WebSocket[Any, Any, Any]) -> Callable[[bytes], None]:
    """Sends a text frame. A client that has stopped reading is dropped, and holds nobody up."""
    extensions: Any = socket.scope["extensions"]
    write: Callable[[bytes], None] = extensions[_EXTENSION]["write"]
    return write
