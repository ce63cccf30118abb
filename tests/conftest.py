from tempfile import TemporaryDirectory

import pytest
from hypothesis.internal.constants_ast import Constants

from supperclub.games.registry import GAMES
from tests.support.postgres import Postgres


def pytest_addoption(parser):
    parser.addoption("--deal-seed", default="0", help="what the browser tests deal from")


@pytest.fixture(scope="session", autouse=True)
def same_examples_in_any_order():
    """Even when seeded, Hypothesis also draws the literals of whichever of our modules are loaded,
    which depends on the tests that a worker ran before. It has no setting for that."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("hypothesis.internal.conjecture.providers._get_local_constants", Constants)
        yield


@pytest.fixture(scope="session")
def postgres():
    # Not tmp_path, whose parents only their owner may enter.
    with TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        postgres.start()
        yield postgres
        postgres.stop()


@pytest.fixture
def hot_pot(monkeypatch):
    """Registers the example game for one test, and gives its name."""
    monkeypatch.setitem(GAMES, "hot-pot", "tests.games.hot_pot.game")
    return "hot-pot"


@pytest.fixture(params=["sqlite", "postgresql"])
def db(request, tmp_path):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "new folder" / "tables 100%?.sqlite")
