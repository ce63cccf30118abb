"""A playtest, as docs/playtests.md tells it."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_accessible, assert_fits
from tests.browser.foodie_frenzy.player import Player
from tests.browser.foodie_frenzy.test_whole_games import play_to_the_end
from tests.browser.frame import skip_to_podium
from tests.browser.shell.steps import button, code_of, dialog, give_name
from tests.browser.workshop.designer import TIMEOUT_MS, open_workshop, upload
from tests.browser.workshop.test_loop import HELD_TOKEN
from tests.packs.samples import as_csv, seaside
from tests.support.playtests import Playtest
from tests.support.server import Table

SHORT = {"dishes": 8, "market_size": 6, "stop_seconds": 0, "starting_money": 20}
NO_ACTIONS = {"starting_hand": 0, "action_draws": 0}
RULES = [["option", "value"], *(SHORT | NO_ACTIONS).items()]
COMMENT = '=1+1 <img src=x onerror="alert(1)"> Ben was robbed'
TOLD = COMMENT.replace("Ben", "Seat 1")


def expect_notice(within):
    expect(within.get_by_role("note")).to_contain_text("every hand, pitch, review and vote")


def panel(page, name):
    return page.get_by_role("region", name=name)


def start_a_playtest(page):
    """Returns the players' link."""
    upload(page, as_csv(seaside(rules=RULES)))
    button(page, "Start a playtest").click()
    page.get_by_label("Its name").fill("<i>Seaside</i>")
    button(page, "Get the link").click()
    expect(page.get_by_text("No games yet")).to_be_visible()
    return page.get_by_role("textbox", name="The players’ link").input_value()


def sit_down(page, name):
    expect(page.get_by_label("Your name")).to_be_visible()
    expect_notice(page)
    give_name(page, name)
    expect(page.locator(".lobby")).to_be_visible()
    return page.evaluate(HELD_TOKEN)


def test_from_upload_to_link_to_a_game_for_two_to_the_designers_page(device, server):
    designer, sent = open_workshop(device, server), []
    designer.on(
        "request", lambda request: sent.append((request.url, request.headers.get("referer")))
    )
    # The simulator's figures have the same form after far fewer games than the page asks for.
    designer.route(
        "**/simulations",
        lambda route: route.continue_(post_data=route.request.post_data_json | {"games": 12}),
    )
    link = start_a_playtest(designer)
    private_link = designer.get_by_label("Your private link").input_value()
    secret = private_link.partition("#key=")[2]

    ada = device(link, PHONE)
    expect(ada.get_by_role("heading")).to_have_text("<i>Seaside</i>")
    expect_notice(ada)
    button(ada, "Host a table").click()
    table = Table(server, code_of(ada), [sit_down(ada, "Ada")])
    ben = device(table.url, PHONE)
    table.tokens.append(sit_down(ben, "Ben"))
    ada.locator(".lobby-foot").get_by_role("button").click()
    expect(ada.locator(".ff-table")).to_be_visible()
    ending = play_to_the_end(table, [Player(ada, table), Player(ben, table)])

    for page, stars, comment in (ada, 5, COMMENT), (ben, 2, ""):
        skip_to_podium(page)
        button(page, "Tell the designer").click()
        button(page, f"{stars} out of 5").click()
        page.get_by_label("Favourite card").select_option("Rock")
        page.get_by_label("A line for the designer").fill(comment)
        button(page, "Send").click()
        expect(button(page, "Change what you said")).to_be_visible()

    designer.reload()
    expect(designer.get_by_text("3.5 of 5", exact=True)).to_be_visible()
    expect(designer.get_by_role("blockquote")).to_have_text(TOLD)
    expect(panel(designer, "What players said")).to_contain_text("Rock × 2")
    winner = ending["winners"][0]
    expect(designer.locator(".pt-winner").first).to_contain_text(
        f"Seat {winner} · {ending['view']['players'][winner]['character']}"
    )
    expect(panel(designer, "Beside the simulator")).to_contain_text("12 games", timeout=TIMEOUT_MS)
    expect(designer.locator("main")).not_to_contain_text(re.compile(r"\b(Ada|Ben)\b"))
    designer.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    assert_fits(designer)
    assert_accessible(designer)

    with designer.expect_download() as download:
        button(designer, "Download CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["rating"], row["comment"]) for row in csv.DictReader(file)]
    assert rows == [("5", f"'{TOLD}"), ("2", "")]
    assert secret not in f"{link} {designer.url} {sent}"

    ben.goto(f"{link}/results")
    expect(ben.get_by_role("heading")).to_have_text("This page is the designer’s")
    elsewhere = device(private_link)
    button(elsewhere, "Delete it all").click()
    button(dialog(elsewhere), "Delete it all").click()
    expect(ada.get_by_text("This table has been cleared away")).to_be_visible()
    ada.goto(link)
    expect(ada.get_by_role("heading")).to_have_text("No playtest here")


def test_feedback_outlasts_a_rematch_a_failed_send_and_a_reload(device, server):
    playtest = Playtest(server)
    table = playtest.play()
    ben = device(table.link(1), PHONE)
    expect(button(ben, "Tell the designer")).to_be_visible()
    table.post("rematch")
    expect(button(ben, "Go to the next game")).to_be_visible()
    button(ben, "Tell the designer").click()
    ben.get_by_label("A line for the designer").fill("Too short")
    ben.route("**/feedback", lambda route: route.abort(), times=1)
    button(ben, "Send").click()
    expect(dialog(ben).get_by_role("alert")).to_contain_text("Not sent")
    assert_fits(ben)

    ben.reload()
    button(ben, "Tell the designer").click()
    expect(ben.get_by_label("A line for the designer")).to_have_value("Too short")
    button(ben, "Send").click()
    button(ben, "Go to the next game").click()
    (game,) = playtest.call("GET", "/results")["games"]
    assert game["seats"][1]["feedback"]["comment"] == "Too short"

    expect_notice(ben.locator(".lobby"))
    button(ben, "Add a person on this device").click()
    expect_notice(dialog(ben))


def test_whoever_asks_for_a_seat_in_mid_game_is_told_first(device, server):
    table = Playtest(server).table(people=["Ada"], bots=1)
    table.post("start")
    page = device(table.url, PHONE)
    button(page, "Ask for a seat").click()
    expect_notice(dialog(page))
