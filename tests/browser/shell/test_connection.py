"""Networks, tabs and servers that let a game down."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.frame import (
    expect_still_asked,
    middle_of,
    stop_time,
    wait_for_step,
    wait_to_be_asked,
)
from tests.browser.shell.steps import (
    GAME_TABLE,
    RECIPE,
    button,
    calm_table,
    end_turn,
    end_turn_by_http,
    expect_asked,
)
from tests.support.server import Server

SLOW_CLOCK = """{
    const Real = Date, behind = 5 * 60_000;
    Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [Real.now() - behind])); }
        static now() { return Real.now() - behind; }
    };
}"""


def lost(page):
    return page.get_by_text("Connection lost")


def through(proxy, table, person):
    return table.link(person).replace(table.server.url, proxy.url)


def seconds_left(page):
    return int(page.get_by_role("banner").get_by_role("timer").inner_text())


def test_a_silent_connection_is_noticed_and_the_page_catches_up(server, device, proxy):
    table = calm_table(server)
    page = device(through(proxy, table, 1))
    expect_asked(page, False)
    proxy.silent = True
    end_turn_by_http(table)
    expect(lost(page)).to_be_visible()
    assert_fits(page, ignoring=GAME_TABLE)
    assert_accessible(page)
    proxy.silent = False
    expect_asked(page)
    expect(lost(page)).to_have_count(0)


def test_the_game_plays_by_polling_when_a_proxy_passes_no_upgrades(server, device, proxy):
    proxy.passes_upgrades = False
    table = calm_table(server)
    page = device(through(proxy, table, 0))
    end_turn(page)
    wait_for_step(page, 2)
    end_turn_by_http(table, 1)
    wait_for_step(page, 3)
    expect_asked(page)
    expect(lost(page)).to_have_count(0)
    assert sum("/moves" in path for path in proxy.paths) == 1
    assert sum("?since=" in path for path in proxy.paths) > 2


def test_a_double_tap_counts_once_even_if_the_next_question_comes_between(server, device):
    table = calm_table(server, ["Ada"], bots=1)
    page = device(table.link(0))
    button(page, "End turn").hover()
    stop_time(page)  # So that a slow machine cannot part the two taps.
    spot = middle_of(button(page, "End turn"))
    page.mouse.click(*spot)
    wait_for_step(page, 3)
    wait_to_be_asked(page)
    page.mouse.click(*spot)
    expect_still_asked(page)
    assert table.snapshot()["view"]["round"] == 2
    expect(page.locator(".toast")).to_have_count(0)


def test_a_move_goes_by_socket_and_is_retried_by_http_if_its_ack_is_lost(server, device):
    table, page, sent = calm_table(server), device(), []

    def lose_replies_after_a_move(client):
        upstream = client.connect_to_server()

        def send(frame):
            sent.append(json.loads(frame)["type"])
            upstream.send(frame)

        client.on_message(send)
        upstream.on_message(lambda frame: "move" in sent or client.send(frame))

    page.route_web_socket("**/live", lose_replies_after_a_move)
    # With polls blocked, the table is drawn only once the socket works.
    page.route(re.compile(r"/tables/\w+\?since="), lambda route: route.abort())
    page.goto(table.link(0))
    with page.expect_response("**/moves*") as retry:
        end_turn(page)
    assert retry.value.json()["error"] == "already_played"
    assert sent.count("move") == 1
    assert table.snapshot()["seq"] == 2


def test_a_move_whose_http_reply_is_lost_counts_once_and_shows_no_error(server, device, proxy):
    proxy.passes_upgrades = False
    table = calm_table(server)
    page = device(through(proxy, table, 0))

    def lose_reply(route):
        route.fetch(url=route.request.url.replace(proxy.url, server.url))
        route.abort()

    page.route("**/moves*", lose_reply, times=1)
    with page.expect_response(lambda response: response.status == 409):
        end_turn(page)
    end_turn_by_http(table, 1)
    wait_for_step(page, 3)
    assert page.locator(".toast").count() == 0
    assert table.snapshot()["seq"] == 3


def test_a_countdown_is_right_on_a_device_whose_clock_is_out(server, device):
    table = calm_table(server)
    table.call("PATCH", "settings", turn_seconds=120)
    page = device()
    page.add_init_script(SLOW_CLOCK)
    page.goto(table.link(0))
    expect(page.get_by_role("banner").get_by_role("timer")).not_to_have_text("120")
    before = table.snapshot()["clock_ms"] / 1000
    shown = seconds_left(page)
    after = table.snapshot()["clock_ms"] / 1000
    assert after - 5 <= shown <= before + 5


def test_pages_resume_by_themselves_when_the_server_is_killed_mid_dive(tmp_path, device, seed_file):
    with Server(tmp_path, seed_file=seed_file) as server:
        table = server.table(RECIPE, ["Ada", "Bo", "Cy"], first=0)
        table.call("PATCH", "settings", clock_seconds=120)
        table.post("moves", prompt=table.snapshot()["prompt"]["id"], move={"kind": "dive"})
        page = device(table.link(0))
        expect(page.get_by_role("banner").get_by_role("timer")).to_be_visible()
        server.kill()
        expect(lost(page)).to_be_visible()
        page.wait_for_function("() => document.querySelector('.toast-lost img')?.naturalWidth")
        page.wait_for_function("() => document.querySelector('.bar .countdown').innerText < 118")
        server.start()
        expect(lost(page)).to_have_count(0)
        assert seconds_left(page) >= table.snapshot()["clock_ms"] / 1000 - 1
        expect_asked(page)
        wait_for_step(page, table.play_hint()["seq"])
