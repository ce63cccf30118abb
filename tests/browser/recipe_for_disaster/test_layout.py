"""Six long names, the longest pitches and a hand of twenty, through a whole tied round."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import (
    PHONE,
    TV,
    assert_accessible,
    assert_fits,
    assert_sound_at_every_size,
)
from tests.browser.frame import skip_scenes
from tests.browser.recipe_for_disaster.player import button
from tests.browser.recipe_for_disaster.positions import (
    ScriptedGame,
    crowded_kitchen,
    through_a_round,
)

SHOWN = {
    "turn": ".rfd-prep",
    "dive": ".rfd-heap",
    "plating": ".rfd-plating",
    "review": ".rfd-star-hand",
    "garnish": ".rfd-plating",
    "vote": ".rfd-tiles",
    "scores": ".rfd-reveal",
}
# As on an iPhone, where only the visual viewport knows of the keyboard.
COVER_WITH_KEYBOARD = """(value) => {
    Object.defineProperty(visualViewport, "height", { value, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""


@pytest.mark.thorough
def test_every_phase_fits_every_screen_and_is_accessible(server, device, keep_present):
    kitchen = crowded_kitchen(server)
    keep_present(kitchen.table)
    page = kitchen.open(device, size=PHONE)
    for moment in through_a_round(kitchen):
        kitchen.catch_up(page)
        skip_scenes(page)
        if moment == "scores":
            button(page, "Scores").click()
            expect(page.locator(".rfd-score:has(.die)")).to_have_count(2)
        expect(page.locator(SHOWN[moment])).to_be_visible()
        assert_sound_at_every_size(page)
        if moment == "plating":
            button(page, "Watch").click()
            assert_fits(page)
            button(page, "My dish").click()


def test_every_phase_fits_the_shared_screen_and_a_spectators_phone(server, device, keep_present):
    kitchen = crowded_kitchen(server)
    keep_present(kitchen.table)
    screen, spectator = device(f"{kitchen.table.url}/screen", TV), device(kitchen.table.url, PHONE)
    for moment in through_a_round(kitchen):
        for page in (screen, spectator):
            kitchen.catch_up(page)
            if moment == "scores" and page is screen:
                expect(screen.locator(".rfd-verdict")).to_contain_text("wins the Golden Turnip")
            assert_fits(page)
        if moment in ("turn", "plating"):
            assert_accessible(screen)


def test_the_pitch_box_and_its_button_stay_above_a_phones_keyboard(server, device):
    def leave_room(height):
        page.evaluate(COVER_WITH_KEYBOARD, height)

    kitchen = ScriptedGame(server)
    kitchen.pass_round()
    kitchen.ring()
    page = kitchen.open(device, size=PHONE)
    skip_scenes(page)
    box, go = page.locator(".rfd-pitch-field textarea"), page.locator(".rfd-plating .button-go")
    box.click()

    leave_room(300)
    for control in (box.bounding_box(), go.bounding_box()):
        assert 0 < control["y"] <= 300 - control["height"]
    box.blur()
    leave_room(PHONE[1])
    assert page.locator(".frame").bounding_box()["height"] == PHONE[1]
