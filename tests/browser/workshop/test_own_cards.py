"""An expansion, from its spreadsheet to the table and to other people's printers."""

import io
import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from supperclub.packs.pack_files import File
from tests.browser.checks import PHONE
from tests.browser.foodie_frenzy.player import card, sit
from tests.browser.frame import wait_for_step, wait_to_be_asked
from tests.browser.recipe_for_disaster import player as kitchen
from tests.browser.workshop.designer import FRENZY, RECIPE, TIMEOUT_MS, open_workshop, upload
from tests.packs.test_artwork import BLUE, PHOTO, RED, menu, zipped

EXAMPLES = Path(__file__).parents[3] / "examples"


def expansion(name):
    return [File(path.name, path.read_bytes()) for path in sorted((EXAMPLES / name).iterdir())]


def pack_id(page):
    link = page.get_by_role("link", name="Print and play")
    return link.get_attribute("href").partition("pack=")[2]


def dealt(server, game, pack, name, **options):
    """A table among bots, at which the first to move is a person who holds that card."""
    for _ in range(60):
        table = server.table(game, ["Ada"], bots=2, pack=pack, first=0, **options)
        if name in table.snapshot()["view"]["hand"]:
            return table
    raise AssertionError(f"{name} was never dealt.")


def log_of(table):
    snapshot = table.server.call("GET", f"/tables/{table.code}?since=0", table.tokens[0])
    return [line["text"] for line in snapshot["log"]]


def downloaded(page, button):
    with page.expect_download(timeout=TIMEOUT_MS) as download:
        page.get_by_role("button", name=button).click()
    return ZipFile(download.value.path())


def test_a_designer_uploads_an_expansion_plays_a_new_card_and_exports_the_files(device, server):
    page = open_workshop(device, server)
    risks = File("risks.csv", b"name,effect,copies\nFog,everyone loses $1,1\nGone,miss_buy,0\n")
    files = [*expansion("night-market"), menu("laksa"), PHOTO, risks]
    expect(upload(page, [zipped(*files)])).to_contain_text("Ready to play")
    expect(page.get_by_role("region", name="Risk cards").get_by_role("listitem")).to_have_count(1)

    table = dealt(server, FRENZY, pack_id(page), "Pickpocket", starting_hand=4, action_draws=0)
    player = sit(device, table, 0)
    wait_to_be_asked(player.page)
    expect(player.stall.locator("img[src*='/pictures/']").first).to_have_js_property(
        "naturalWidth", 450
    )
    card(player.hand, "Pickpocket").click()
    player.pick(player.seat(2).locator(".plate"))
    player.confirm({"kind": "play"})
    player.wait_for_step(2)
    rival = table.snapshot()["seats"][2]["name"]
    assert f"You played Pickpocket on {rival}: “A rival loses $2.”" in log_of(table)

    page.get_by_role("link", name="Print and play").click()
    expect(page.locator(".print-rules")).to_contain_text("Night Owl: When you buy a Malay dish")
    expect(page.locator(".print-sheet .face-title", has_text="Laksa")).to_have_text(
        ["Laksa叻沙"] * 8
    )
    shop = downloaded(page, "For a print shop")
    assert {"Action cards/2 Pickpocket x2.png", "Dishes/back.png"} <= set(shop.namelist())
    laksa = Image.open(io.BytesIO(shop.read("Dishes/1 Laksa x8.png"))).convert("RGB")
    assert laksa.size == (825, 1125)
    assert laksa.getpixel((412, 350)) == pytest.approx(RED, abs=20)
    assert laksa.getpixel((412, 680)) == pytest.approx(BLUE, abs=20)
    assert laksa.getpixel((0, 0)) == laksa.getpixel((37, 560))

    page.get_by_label("The folder where").fill("C:\\cards")
    tabletop = downloaded(page, "For Tabletop Simulator")
    dishes = json.loads(tabletop.read("Foodie Frenzy.json"))["ObjectStates"][1]
    assert dishes["DeckIDs"] == [200] * 8
    assert dishes["CustomDeck"]["2"]["FaceURL"] == "file:///C:/cards/dishes-1.png"
    sheet = Image.open(io.BytesIO(tabletop.read("dishes-1.png"))).convert("RGB")
    assert sheet.size == (4090, 4011)
    assert sheet.getpixel((204, 170)) == pytest.approx(RED, abs=20)


def test_a_new_special_is_aimed_and_played_like_any_other(device, server):
    page = open_workshop(device, server)
    page.get_by_role("button", name="Recipe for Disaster").click()
    upload(page, expansion("kitchen-chaos"))
    table = dealt(server, RECIPE, pack_id(page), "Sticky Fingers", starting_hand=16)
    page = device(table.link(0), PHONE)
    wait_to_be_asked(page)
    rival = table.snapshot()["seats"][1]["name"]
    kitchen.card(page, "hand", "Sticky Fingers").click()
    page.locator(".plate-choosable", has_text=rival).click()
    kitchen.button(page, "Play it").click()
    wait_for_step(page, 2)
    assert f"You played Sticky Fingers on {rival}." in log_of(table)


def test_faces_that_another_row_changed_and_extra_copies_are_printed_again(device, server):
    page = open_workshop(device, server)
    page.get_by_role("button", name="Recipe for Disaster").click()
    specials = b"name,copies\nChange of Mind,6\nRats!,3\nCook the Books!,1"
    rules = b"option,value\nrats_caught,1"
    upload(page, [File("specials.csv", specials), File("rules.csv", rules)])
    page.get_by_role("link", name="Print and play").click()
    page.get_by_text("Only new and changed cards").click()
    titles = ["Change of Mind"] * 2 + ["Rats!"] * 3
    expect(page.locator(".print-sheet .face-title")).to_have_text(titles)
    assert downloaded(page, "For a print shop").namelist() == [
        "Special cards/back.png",
        "Special cards/1 Change of Mind x2.png",
        "Special cards/2 Rats x3.png",
    ]
