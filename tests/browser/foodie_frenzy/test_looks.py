"""Every phase, with six players and the longest names, at every size."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, SIZES, TV, assert_accessible, assert_fits
from tests.browser.foodie_frenzy.player import Player, sit
from tests.browser.foodie_frenzy.positions import (
    LONGEST_NAMES,
    find,
    find_each,
    finished_game,
    may_choose,
    moves_of,
)

PHASES = {
    "buy": may_choose("buy", lambda _, move: "give_up" in move),
    "tray_exchange": may_choose("tray_exchange"),
    "stop": may_choose("stop", lambda asking, _: asking["stops"]),
    "pass_risk": may_choose("pass_risk"),
    "take_dish": may_choose("take_dish"),
    "discard": may_choose("discard", lambda asking, _: asking["reason"] == "sabotage"),
    "lose_dish": may_choose("lose_dish"),
}
SHORT_PHONE = {"width": 375, "height": 553}
HIDDEN_BELOW = "(room) => room.scrollHeight - room.clientHeight"


def assert_sound(page, *, may_scroll=False):
    """The usual checks at each size, and that the whole table is in sight without scrolling."""
    for width, height in reversed(SIZES):
        page.set_viewport_size({"width": width, "height": height})
        assert_fits(page)
        for room in [] if may_scroll else page.locator(".ff-room").all():
            assert room.evaluate(HIDDEN_BELOW) <= 1, f"The table scrolls at {width} x {height}"
    assert_accessible(page)


@pytest.mark.thorough
def test_every_phase_is_sound(server, device):
    page = device(size=PHONE)
    for kind, table, snapshot in find_each(server, PHASES, LONGEST_NAMES):
        page.goto(table.link(snapshot["seat"]))
        player = Player(page, table)
        expect(player.controls).to_be_visible()
        player.choose(moves_of(snapshot, kind)[-1], snapshot["view"])
        assert_sound(page)
        page.set_viewport_size(SHORT_PHONE)
        assert_fits(page)
        assert page.locator(".ff-room").evaluate(HIDDEN_BELOW) <= 1, f"It scrolls at {kind}"
        page.goto("about:blank")


def test_onlookers_see_a_sound_table_and_no_hand(server, device):
    table, _ = find(server, lambda snapshot: snapshot["view"]["turn"] == 3, LONGEST_NAMES, first=0)
    spectator, screen = device(table.url, PHONE), device(f"{table.url}/screen", TV)
    for page in spectator, screen:
        expect(page.locator(".ff-seat")).to_have_count(6)
        expect(page.get_by_role("list", name="Your hand")).to_have_count(0)
    assert_fits(screen)
    assert_sound(spectator)
    spectator.locator(".ff-seat .plate").first.click()
    expect(spectator.get_by_role("dialog")).to_contain_text("slots filled")
    assert_fits(spectator)
    assert_accessible(spectator)


def test_a_designers_largest_market_trays_and_hands_are_sound(server, device):
    largest = {"market_size": 8, "tray_size": 8, "starting_hand": 8, "hand_limit": 12}
    table, snapshot = find(server, may_choose("buy"), LONGEST_NAMES[:2], **largest)
    player = sit(device, table, snapshot["seat"])
    expect(player.stall.get_by_role("button")).to_have_count(8)
    assert_sound(player.page, may_scroll=True)


@pytest.mark.thorough
def test_the_count_adds_up_and_it_the_recap_and_the_replay_are_sound(server, device):
    table = finished_game(server, dishes=14, starting_money=40)
    scores = [str(player["score"]) for player in table.snapshot()["view"]["players"]]
    page = sit(device, table, 0).page
    page.add_init_script(HOLD_THE_COUNT)

    look_back(page, "The count")
    expect(page.locator(".ff-bill-won").first).to_be_visible()
    expect(page.locator(".ff-bill-total")).to_have_text(scores)
    assert_sound(page)

    look_back(page, "Recap")
    expect(page.get_by_text("Longest Stop! chain")).to_be_visible()
    assert sorted(page.locator(".ff-receipt-total b").all_inner_texts()) == sorted(scores)
    assert_sound(page)

    look_back(page, "Replay")
    expect(page.locator(".ff-table")).to_be_visible()
    assert_sound(page)


# The count hurries through its dishes, and then stays up for as long as the checks take.
HOLD_THE_COUNT = """const wait = setTimeout;
    setTimeout = (act, ms) => {
        if (ms < 500 || !document.querySelector(".ff-count")) return wait(act, ms);
        return document.querySelector(".ff-bill-won") ? 0 : wait(act, 0);
    }"""


def look_back(page, scene):
    page.reload()
    page.get_by_role("button", name=scene).click()
