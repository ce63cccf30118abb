import pytest
from websockets.frames import Frame, Opcode

from supperclub.server.wire import text_header


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536, 1_000_000])
def test_a_frame_is_headed_as_the_library_heads_it(length):
    text = b"x" * length
    assert text_header(length) + text == Frame(Opcode.TEXT, text).serialize(mask=False)
