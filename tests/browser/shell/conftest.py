import sys
from pathlib import Path

import pytest

from tests.browser.checks import PHONE
from tests.browser.shell.proxy import Proxy
from tests.support.server import Server


@pytest.fixture(scope="module")
def hasty_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("hasty"))
    server.command[:1] = sys.executable, Path(__file__).with_name("hasty.py")
    with server:
        yield server


@pytest.fixture
def device(device):
    """A phone, unless a test asks for more: it is the cheapest to draw."""
    return lambda url=None, size=PHONE: device(url, size)


@pytest.fixture
def proxy(server):
    with Proxy(server) as proxy:
        yield proxy
        proxy.shutdown()
