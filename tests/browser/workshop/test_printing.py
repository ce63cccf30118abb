"""Print and play, measured in the PDF that Chromium makes."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_sound_at_every_size
from tests.browser.workshop.designer import FRENZY, RECIPE
from tests.browser.workshop.paper import DOTS_A_MM, cards_between, cut_marks, print_out, runs
from tests.packs.samples import as_csv, seaside

PAPERS = {"A4": (210, 297), "US Letter": (215.9, 279.4)}
# 6 characters and 9 dishes, then 2 Action cards, 2 Risks and a Money card: 20 in all.
SMALL = seaside(
    actions=[["name", "copies"], ["Discount", 2]],
    risks=[["name", "effect", "copies"], ["Downpour", "miss_buy", 2]],
    money=[["value", "copies"], [3, 1]],
    rules=[["option", "value"], ["starting_hand", 0], ["starting_money", 12]],
)
CROWDED = """async () => {
    for (const sheet of document.querySelectorAll(".print-sheet")) {
        sheet.style.contentVisibility = "visible";
    }
    await document.fonts.ready;
    const all = (selector) => [...document.querySelectorAll(selector)];
    return [
        ...all(".face-footer, .ff-money > b").filter((it) => it.scrollWidth > it.clientWidth),
        ...all(".face-art").filter((it) => it.clientHeight < it.clientWidth / 4),
    ].map((it) => `${it.className} of ${it.parentElement.textContent}`);
}"""


def print_page(server, tables):
    parts = [("files", (file.name, file.data)) for file in as_csv(tables)]
    pack = server.http.post(f"/api/games/{FRENZY}/packs", files=parts).json()["id"]
    return f"{server.url}/workshop/print?game={FRENZY}&pack={pack}"


@pytest.fixture(scope="module")
def small_pack(server):
    return print_page(server, SMALL)


@pytest.mark.parametrize("paper", PAPERS)
def test_cards_print_at_63_by_88_mm_with_their_backs_behind_them(device, small_pack, paper):
    page = device(small_pack)
    page.get_by_label("Paper").select_option(label=paper)
    page.get_by_text("Print the backs").click()
    sides = print_out(page)
    assert all(side.size == pytest.approx(PAPERS[paper], abs=0.3) for side in sides)
    fronts, backs, (tokens, _, rules, *_) = sides[0:6:2], sides[1:6:2], sides[6:]

    assert [measure_and_count(front) for front in fronts] == [9, 9, 2]
    assert len(backs[1].places_of("Action")) == 2
    for front, back in zip(fronts[1:], backs[1:], strict=True):
        ((x, y),) = front.places_of("Downpour")
        ((back_x, back_y),) = back.places_of("Risk")
        assert back_x == pytest.approx(PAPERS[paper][0] - x, abs=0.6)
        assert 0 < back_y - y < 80
    assert "$5" in tokens.text
    assert "Starting money: 12" in rules.text


def test_smaller_cards_stay_whole_where_the_browser_keeps_margins_of_its_own(device, small_pack):
    """As Safari does before 18.2, since it ignores @page."""
    page = device(small_pack)
    page.get_by_label("Paper").select_option(label="Any, with smaller cards")
    page.get_by_text("Print the backs").click()
    width, height = PAPERS["US Letter"]
    margin = {"top": "18mm", "bottom": "18mm", "left": "6mm", "right": "6mm"}
    sides = print_out(page, width=f"{width}mm", height=f"{height}mm", margin=margin)

    fronts = [side.inked() for side in sides[0:6:2]]
    assert [cards_between(inked, *cut_marks(inked)) for inked in fronts] == [9, 9, 2]
    ((x, _),), ((back_x, _),) = sides[2].places_of("Downpour"), sides[3].places_of("Risk")
    assert back_x == pytest.approx(width - x, abs=1.5)


def measure_and_count(side):
    inked = side.inked()
    xs, ys = cut_marks(inked)
    assert np.diff(xs) == pytest.approx([63] * 3, abs=0.4)
    assert np.diff(ys) == pytest.approx([88] * 3, abs=0.4)
    ((left, right),) = runs(inked[int((ys[0] + 1.1) * DOTS_A_MM)])
    # Many printers cannot reach the outer quarter of an inch.
    assert np.flatnonzero(inked.any(axis=1))[0] / DOTS_A_MM >= 6.25
    cards = cards_between(inked, xs, ys)
    assert (left, right) == pytest.approx((xs[0], xs[min(cards, 3)]), abs=0.4)
    return cards


def test_the_whole_of_recipe_for_disaster_is_in_the_box(device, server):
    page = device(f"{server.url}/workshop/print?game={RECIPE}")
    expect(page.locator(".print-cards .card")).to_have_count(35 + 120 + 15 + 30)
    expect(page.get_by_role("img", name="5-star review")).to_have_count(6)
    expect(page.get_by_role("img", name="Golden Turnips")).to_have_count(13)
    expect(page.get_by_role("img", name="Strikes")).to_have_count(12)
    expect(page.get_by_role("article")).to_contain_text("Health Inspector")


def test_the_fullest_cards_keep_their_words_symbols_and_picture(device, server):
    longest = "; ".join(["each rival takes a free dish"] * 6)
    ability = f"at the start of your turn, {longest}"
    crowded = seaside(
        characters=[
            ["name", "spice", "allergy", "cuisine", "bonus", "bonus for", "ability"],
            ["Rose", 4, "pork, beef, dairy", "Malay", 2, "shrimp", ability],
            ["Bob", 4],
        ],
        actions=[["name", "copies", "effect"], ["Feast", 4, longest]],
        risks=[["name", "effect", "text"], ["Flood", longest, "Wet feet all round."]],
        money=[["value", "copies"], [100, 1]],
    )
    page = device(print_page(server, crowded))
    expect(page.locator(".ff-money")).to_have_text("$100")
    assert page.evaluate(CROWDED) == []


def test_the_print_page_is_sound(device, small_pack):
    page = device(small_pack)
    expect(page.get_by_text("20 cards on 3 sheets.")).to_be_visible()
    assert_sound_at_every_size(page)


def test_a_pack_that_has_gone_says_so(device, server):
    page = device(f"{server.url}/workshop/print?game={FRENZY}&pack=gone")
    expect(page.get_by_role("heading")).to_contain_text("Upload it again")
