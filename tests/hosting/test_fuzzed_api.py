"""Schemathesis on our own OpenAPI schema, aimed at real tables as their host."""

from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.hosting.players import FRENZY, PEOPLE, RECIPE
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("fuzzed")) as server:
        yield server


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_no_request_gets_a_server_error(server, mode):
    schema = schemathesis.openapi.from_dict(server.call("GET", "/openapi.json"))
    operations = [result.ok() for result in schema.get_all_operations()]
    statuses = {
        status for operation in operations for status in answers_to(server, operation, mode)
    }
    assert statuses >= {200, 404, 422}


def answers_to(server, operation, mode):
    tables = [server.table(RECIPE, PEOPLE), server.table(FRENZY, start=False)]
    statuses = []

    @seed(1)
    @settings(
        max_examples=12,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(case=operation.as_strategy(generation_mode=mode))
    def call(case):
        statuses.append(status_of(server, case))
        if "code" in (case.path_parameters or {}):
            for table in tables:
                case.path_parameters["code"] = table.code
                statuses.append(status_of(server, case, table.tokens[0]))

    with suppress(Unsatisfiable):  # A route with no input cannot be given a wrong one.
        call()
    return statuses


def status_of(server, case, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else None
    response = case.call(base_url=server.url, headers=headers, proxies={"http": ""})
    assert response.status_code < 500, case.as_curl_command()
    return response.status_code
