import asyncio

import pytest
from websockets.frames import Frame, Opcode
from websockets.protocol import CLIENT, Protocol

from supperclub.server.wire import Wire, text_header
from tests.tables.virtual_time import VirtualTimeLoop


class Phone(asyncio.Transport):
    """The far end of a Wire."""

    def __init__(self):
        self.frames, self.connections = Protocol(CLIENT), set()
        self.writes, self.backlog, self.reading, self.ended = 0, 0, True, None
        self.wire = Wire(self.connections)
        self.wire.connection_made(self)

    def say(self, text=None):
        """Also sends what the protocol owes, such as a pong."""
        if text:
            self.frames.send_text(text)
        if data := b"".join(self.frames.data_to_send()):
            self.wire.data_received(data)

    def heard(self):
        return [frame.opcode for frame in self.frames.events_received()]

    def write(self, data):
        self.writes += bool(data)
        self.frames.receive_data(data)

    def get_write_buffer_size(self):
        return self.backlog

    def pause_reading(self):
        self.reading = False

    def resume_reading(self):
        self.reading = True

    def is_closing(self):
        return self.ended is not None

    def close(self):
        """As a real transport does, it waits for what it holds to be read."""
        if not self.backlog:
            self.abort()

    def abort(self):
        self.ended = asyncio.get_running_loop().time()
        asyncio.get_running_loop().call_soon(self.wire.connection_lost, None)


@pytest.fixture
def on_a_phone():
    async def run(test):
        await test(Phone())

    return lambda test: VirtualTimeLoop.run(run(test))


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536, 1_000_000])
def test_a_frame_is_headed_as_the_library_heads_it(length):
    text = b"x" * length
    assert text_header(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)


def test_the_frames_of_one_turn_share_a_write_unless_they_pile_up(on_a_phone):
    async def test(phone):
        phone.wire.send(b"snapshot")
        phone.wire.send(b"ack")
        await asyncio.sleep(0)
        assert (phone.heard(), phone.writes) == ([Opcode.TEXT] * 2, 1)
        phone.wire.send(b"x" * 70_000)
        assert phone.writes == 2

    on_a_phone(test)


def test_a_silent_phone_is_pinged_and_then_dropped_after_half_a_minute(on_a_phone):
    async def test(phone):
        await asyncio.sleep(7)
        phone.say(b"last words")
        spoke = asyncio.get_running_loop().time()
        assert await phone.wire.receive() == b"last words"
        with pytest.raises(EOFError):
            await phone.wire.receive()
        assert (phone.heard(), round(phone.ended - spoke)) == ([Opcode.PING], 30)
        assert phone.connections == set()

    on_a_phone(test)


def test_a_phone_that_only_answers_pings_stays(on_a_phone):
    async def test(phone):
        for _ in range(60):
            await asyncio.sleep(5)
            phone.say()
        assert (set(phone.heard()), phone.ended) == ({Opcode.PING}, None)

    on_a_phone(test)


def test_a_phone_that_talks_on_after_a_close_is_not_heard_and_is_dropped(on_a_phone):
    async def test(phone):
        phone.wire.close()
        chatter = Frame(Opcode.TEXT, b"still here").serialize(mask=True)
        for _ in range(7):
            phone.wire.data_received(chatter)
            await asyncio.sleep(5)
        assert phone.ended is not None
        with pytest.raises(EOFError):
            await phone.wire.receive()

    on_a_phone(test)


def test_a_phone_that_talks_faster_than_it_is_heard_waits_and_loses_nothing(on_a_phone):
    async def test(phone):
        said = [b"%d" % number for number in range(50)]
        for text in said:
            phone.say(text)
        assert not phone.reading
        assert [await phone.wire.receive() for _ in said] == said
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(phone.wire.receive(), 1)
        assert phone.reading

    on_a_phone(test)


@pytest.mark.parametrize("backlog", [0, 1000])
def test_a_shutdown_says_so_and_waits_for_no_phone(on_a_phone, backlog):
    async def test(phone):
        phone.backlog = backlog
        phone.wire.shutdown()
        await asyncio.sleep(0)
        assert (phone.frames.close_rcvd.code, phone.connections) == (1012, set())

    on_a_phone(test)
