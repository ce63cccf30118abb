"""An open WebSocket, whose sending never waits. The websockets library reads its frames."""

import asyncio
import struct
from collections import deque
from functools import cache
from typing import Any, cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from supperclub.server.limits import GIVE_UP_AFTER, MAX_BACKLOG, MAX_BODY, PING_AFTER

_DATA = (Opcode.TEXT, Opcode.CONT, Opcode.BINARY)
_WHOLE_TEXT = 0x81
_MOST_UNREAD = 16
"""In messages. Past this, the client is left to wait."""
_MOST_UNSENT = 65_536
"""In bytes. Past this, they do not wait for the end of a turn that one client can draw out."""


class Wire(asyncio.Protocol):
    def __init__(self, connections: set[Any]) -> None:
        """`connections` are those that uvicorn calls `shutdown` on, and waits for."""
        self._connections = connections
        self._loop = asyncio.get_running_loop()
        self._outbox = _outbox_of(self._loop)
        self._frames = Protocol(SERVER, max_size=MAX_BODY)
        self._fragments, self._are_text = b"", True
        self._unread: deque[bytes] = deque()
        self._arrival: asyncio.Future[None] | None = None
        self._unsent = b""
        self._heard_at = self._loop.time()

    async def receive(self) -> bytes:
        """The next message. Raises EOFError once the client has gone."""
        while not self._unread:
            if self._transport.is_closing():
                raise EOFError
            self._transport.resume_reading()
            self._arrival = self._loop.create_future()
            await self._arrival
        return self._unread.popleft()

    def send(self, utf8: bytes) -> None:
        """Sends a text frame when this turn of the loop ends."""
        if self._frames.state is OPEN:
            self._write(text_header(len(utf8)) + utf8)

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        """The line stays up for the client's answer, so that it can read what came before."""
        if self._frames.state is OPEN:
            self._frames.send_close(code)
            self._write_control_frames()
        self._unread.clear()
        if not self._transport.is_closing():
            self._transport.resume_reading()

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._hang_up()
        if self._transport.get_write_buffer_size():  # Its client is not reading.
            self._transport.abort()

    def flush(self) -> None:
        """A client that has stopped reading is dropped, and holds nobody up."""
        transport, unsent, self._unsent = self._transport, self._unsent, b""
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG:
            transport.abort()
        else:
            transport.write(unsent)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)
        self._check_pulse()

    def data_received(self, data: bytes) -> None:
        frames = self._frames
        if was_open := frames.state is OPEN:
            self._heard_at = self._loop.time()
        frames.receive_data(data)
        try:
            for frame in cast(list[Frame], frames.events_received()):
                if was_open and frame.opcode in _DATA:
                    self._gather(frame)
        except UnicodeDecodeError:
            frames.fail(CloseCode.INVALID_DATA, "Text must be UTF-8.")
        if len(self._unread) > _MOST_UNREAD:
            self._transport.pause_reading()
        self._write_control_frames()
        self._wake_reader()

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._pulse.cancel()
        self._frames.parser.close()  # It refers back to its owner.
        self._wake_reader()

    def _gather(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._are_text = frame.opcode is Opcode.TEXT
        self._fragments += frame.data
        if frame.fin:
            if self._are_text:
                self._fragments.decode()  # RFC 6455, section 8.1.
            self._unread.append(self._fragments)
            self._fragments = b""

    def _check_pulse(self) -> None:
        silence = self._loop.time() - self._heard_at
        if silence >= GIVE_UP_AFTER:
            self._transport.abort()
            return
        if silence >= PING_AFTER and self._frames.state is OPEN:
            self._frames.send_ping(b"")
            self._write_control_frames()
        wait = (PING_AFTER if silence < PING_AFTER else GIVE_UP_AFTER) - silence
        self._pulse = self._loop.call_later(wait + 0.01, self._check_pulse)

    def _write(self, data: bytes) -> None:
        if not self._unsent:
            self._outbox.add(self)
        self._unsent += data
        if len(self._unsent) > _MOST_UNSENT:
            self.flush()

    def _write_control_frames(self) -> None:
        for data in self._frames.data_to_send():
            if data:
                self._write(data)
            else:
                self._hang_up()

    def _hang_up(self) -> None:
        self.flush()
        self._transport.close()
        self._wake_reader()

    def _wake_reader(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)


class _Outbox:
    """A snapshot and its ack share a system call, and the calls are quicker made back to back."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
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


def text_header(length: int) -> bytes:
    """RFC 6455, section 5.2. The library's own framing costs as much as encoding the snapshot."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 65_536:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)
