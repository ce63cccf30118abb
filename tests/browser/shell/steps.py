"""What the shell's tests do at a table."""

import re

from playwright.sync_api import expect

from tests.browser.frame import ASKED

FRENZY, RECIPE = "foodie-frenzy", "recipe-for-disaster"
GAME_TABLE = ".table-box"
LONG_NAMES = [
    "W" * 20,
    "Wolfeschlegelsteinha",
    "عبد الرحمن بن محمد",
    "<b>Sam</b> 🎉",
    "Grandma Bernadette 2",
    "M" * 20,
]

# Each turn is one question, to buy or to end the turn, and the first seat starts.
CALM = {
    "first": 0,
    "starting_hand": 0,
    "action_draws": 0,
    "starting_money": 50,
    "tray_size": 8,
    "market_size": 8,
    "dishes": 40,
}


def calm_table(server, people=("Ada", "Bo"), **more):
    characters = ["Ollie", "Merlie", "Priya", "Benny", "Hafiz", "Mei Ling"]
    cast = characters[: len(people) + more.get("bots", 0)]
    return server.table(FRENZY, people, **CALM | {"characters": cast} | more)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog").last


def headline(page):
    return page.get_by_role("banner").get_by_role("heading")


def from_menu(page, *names):
    """Opens the menu, and presses each of these in turn."""
    button(page, "Menu").click()
    for name in names:
        dialog(page).get_by_role("button", name=name).click()


def close(page):
    """Closes every dialog."""
    while (sheet := dialog(page)).count():
        handle = sheet.element_handle()
        button(sheet, "Close").click()
        handle.wait_for_element_state("hidden")


def toggle(page, label):
    dialog(page).get_by_text(label, exact=True).click()


def give_name(page, name, label="Your name"):
    page.get_by_label(label).fill(name)
    page.get_by_label(label).press("Enter")


def end_turn(page):
    button(page, "End turn").click()


def end_turn_by_http(table, person=0):
    prompt = table.snapshot(person)["prompt"]["id"]
    table.post("moves", person, prompt=prompt, move={"kind": "end_turn"})


def expect_asked(page, asked=True):
    expect(page.locator(".frame")).to_be_visible()
    expect(page.locator(ASKED)).to_have_count(int(asked))


def code_of(page):
    page.wait_for_url(re.compile("/t/"))
    return re.search(r"/t/(\w+)", page.url)[1]


def places(page):
    return page.locator(".place:not(.place-free)")
