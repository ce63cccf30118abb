"""uvicorn and Litestar open a socket, then hand it over to a Wire.

Left inside ASGI, each socket would keep its request and a dozen suspended calls, some 20 kB in all,
and would need a queue and a second task so that sending never held up its table.
"""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from litestar import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from supperclub.server.wire import Wire

Serve = Callable[[Wire], Coroutine[Any, Any, None]]

_EXTENSION = "supperclub.handshake"


class Handshake(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        self.scope["extensions"][_EXTENSION] = {"hand_over": self._hand_over}
        try:
            with suppress(OSError):  # The client has gone already.
                await self.app(self.scope, self.receive, self.send)
        finally:
            if self in self.connections:
                self.transport.close()
            # Litestar's socket waits for the garbage collector, and holds this. These need not.
            vars(self).pop("scope").clear()
            self.conn.parser.close()

    def _hand_over(self, serve: Serve) -> None:
        self.connections.remove(self)
        wire = Wire(self.connections)
        self.transport.set_protocol(wire)
        wire.connection_made(self.transport)
        task = self.loop.create_task(serve(wire))
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)


async def accept(socket: WebSocket[Any, Any, Any], serve: Serve) -> None:
    """Opens the socket, and leaves `serve` running on it."""
    await socket.accept()
    extensions: Any = socket.scope["extensions"]
    extensions[_EXTENSION]["hand_over"](serve)
