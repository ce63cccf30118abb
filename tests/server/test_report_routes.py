import sys
from urllib.parse import unquote

import psutil
import pytest

from supperclub.packs.pack_files import File
from tests.packs.samples import as_csv, as_workbook, read, seaside, with_cell
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.workshop.report.experiments import CHARACTERS, FRENZY

LONG = {"game": "foodie-frenzy", "games": 10_000}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


def ask(server, **body):
    return "/reports/" + server.call("POST", "/reports", **body)["id"]


def workers(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "supperclub.workshop.report.worker" in child.cmdline()]


def start_long_report(server):
    report = ask(server, **LONG)
    eventually(lambda: server.call("GET", report)["status"] == "running")
    (worker,) = workers(server)
    return report, worker


def test_a_report_runs_to_a_page_that_may_use_its_own_styles_and_nothing_else(server):
    report = ask(
        server,
        game="foodie-frenzy",
        games=4,
        players=3,
        fixes=True,
        against={"options": {"first": 1}},
    )
    eventually(lambda: server.call("GET", report)["status"] in ("done", "failed"), 600)
    status = server.call("GET", report)
    assert (status["status"], status["done"]) == ("done", status["total"])

    page = server.http.get(f"/api{report}/page")
    assert page.headers["content-type"].startswith("text/html")
    (policy,) = page.headers.get_list("content-security-policy")
    assert policy.startswith("default-src 'none'; style-src 'unsafe-inline';")
    assert "4 games of 3 players" in page.text
    assert "Who starts: 1" in page.text
    assert server.call("DELETE", report) == status


def test_reports_wait_their_turn_and_cancelling_one_ends_its_process(server):
    first, worker = start_long_report(server)
    second = ask(server, **LONG)
    assert server.call("GET", second)["status"] == "queued"
    assert server.http.get(f"/api{first}/page").json()["error"] == "not_ready"

    assert server.call("DELETE", first)["status"] == "failed"
    assert not worker.is_running()
    eventually(lambda: server.call("GET", second)["status"] == "running")
    server.call("DELETE", second)
    assert workers(server) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes, not niceness")
def test_a_report_runs_at_a_lower_priority_than_the_server(server):
    report, worker = start_long_report(server)
    eventually(lambda: worker.nice() > psutil.Process(server.process.pid).nice(), 600)
    server.call("DELETE", report)


def test_a_report_whose_process_dies_has_failed(server):
    report, worker = start_long_report(server)
    worker.kill()
    eventually(lambda: server.call("GET", report)["status"] == "failed")


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"game": "foody-frenzy"}, 422, "Did you mean"),
        ({"players": 10**12}, 422, "2 to 6 players"),
        ({"games": 0}, 422, "games"),
        ({"games": 10_001}, 422, "games"),
        ({"options": {"tray_size": 0}}, 422, "tray_size"),
        ({"against": {"options": {"trey_size": 4}}}, 422, "Did you mean"),
        ({"against": {"players": 3}}, 422, "players"),
        ({"pack": "0" * 64}, 404, "Upload them again"),
    ],
)
def test_a_bad_request_is_refused_before_it_is_queued(server, change, status, words):
    answer = server.http.post("/api/reports", json=LONG | change)
    assert answer.status_code == status
    assert words in answer.json()["message"]


def ask_for_balance(server, files, **query):
    parts = [("files", (file.name, file.data)) for file in files]
    return server.http.post("/api/reports/balance", params={"game": FRENZY, **query}, files=parts)


def test_a_search_that_is_stopped_keeps_its_best_pack_so_far(server):
    workbook = as_workbook({"characters": [row[:4] for row in CHARACTERS]})[0]
    asked = ask_for_balance(server, [File("Gran’s 菜.xlsx", workbook.data)], games=400, lock="Bo")
    search = "/reports/" + asked.json()["id"]
    assert server.http.get(f"/api{search}/pack").json()["error"] == "not_ready"
    eventually(lambda: server.call("GET", search)["ready"], 600)
    status = server.call("DELETE", search)
    assert (status["status"], status["balanced"]["confirmed"]) == ("done", False)
    answer = server.http.get(f"/api{search}/pack")
    assert unquote(answer.headers["content-disposition"]).endswith("''Gran’s 菜 mended.xlsx")
    mended = read([File("cards.xlsx", answer.content)])
    assert mended.character["Ann"] != read([workbook]).character["Ann"]


@pytest.mark.parametrize(
    ("spice", "query", "words"), [("hot", {}, "whole number"), (5, {"players": 9}, "2 to 6")]
)
def test_a_bad_search_is_refused_before_it_is_queued(server, spice, query, words):
    files = as_csv(with_cell(seaside(), "characters", 2, "spice", spice))
    answer = ask_for_balance(server, files, **query)
    assert answer.status_code == 422
    assert words in answer.json()["message"]


def test_an_unknown_report_is_not_found(server):
    assert server.http.get("/api/reports/nope").status_code == 404


def test_reports_are_rate_limited_and_do_not_outlive_a_killed_server(tmp_path):
    with Server(tmp_path, rate_limit=10) as server:
        _, worker = start_long_report(server)
        assert server.http.post("/api/reports", json=LONG).status_code == 429

    def has_ended():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(has_ended, 600)


def test_there_are_no_reports_when_the_workshop_is_off(tmp_path):
    with Server(tmp_path, flags=["--no-workshop"]) as server:
        assert server.http.post("/api/reports", json=LONG).status_code in (404, 405)
        assert workers(server) == []
