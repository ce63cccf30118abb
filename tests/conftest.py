from tempfile import TemporaryDirectory

import pytest

from tests.support.postgres import Postgres


@pytest.fixture(scope="session")
def postgres():
    # Not tmp_path, whose parents only their owner may enter.
    with TemporaryDirectory() as folder:
        postgres = Postgres(folder)
        postgres.start()
        yield postgres
        postgres.stop()
