"""The Workshop's button that mends a pack."""

import pytest
from playwright.sync_api import expect

from supperclub.packs.pack_files import File
from tests.browser.checks import PHONE, assert_accessible
from tests.browser.workshop.designer import open_workshop, upload
from tests.packs.samples import as_workbook, read
from tests.workshop.report.experiments import CHARACTERS

WORKBOOK = as_workbook({"characters": [row[:5] for row in CHARACTERS]})
TIMEOUT_MS = 600_000
"""A search runs at a low priority, so on a busy machine it waits for everything else."""


def test_a_search_shows_its_progress_and_its_changes_and_gives_the_mended_workbook(device, server):
    page = open_workshop(device, server)
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    step = page.get_by_role("region", name="Mend them")
    upload(page, WORKBOOK)
    # A character this strong needs far fewer games than the page asks for.
    page.route("**/balance?*", lambda route: route.continue_(url=f"{route.request.url}&games=100"))
    step.get_by_label("Leave these alone").fill("Bo, Ann:spice")
    with page.expect_request("**/balance?*") as asked:
        step.get_by_role("button", name="Mend my cards").click()
    assert asked.value.url.count("lock=") == 2
    expect(step.get_by_role("progressbar")).to_be_visible(timeout=TIMEOUT_MS)

    with page.expect_download(timeout=TIMEOUT_MS) as download:
        step.get_by_role("link", name="Download the mended cards").click(timeout=TIMEOUT_MS)
    expect(step.get_by_role("listitem")).to_contain_text(["Ann’s"])
    assert download.value.suggested_filename == "cards mended.xlsx"
    mended, given = read([File("cards.xlsx", download.value.path().read_bytes())]), read(WORKBOOK)
    assert mended.character["Ann"] != given.character["Ann"]
    assert (mended.character["Ann"].spice, mended.character["Bo"]) == (5, given.character["Bo"])
    step.get_by_text("Each character’s win rate").click()
    expect(step.get_by_role("columnheader")).to_contain_text(["Before → after", "Likely range"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    assert_accessible(page)


@pytest.mark.thorough
def test_after_a_reload_it_asks_for_the_files_again_and_refuses_a_lock_on_nothing(device, server):
    page = open_workshop(device, server)
    upload(page, WORKBOOK)
    page.reload()
    page.get_by_label("Leave these alone").fill("Anne")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Mend my cards").click()
    chooser.value.set_files({"name": "cards.xlsx", "mimeType": "", "buffer": WORKBOOK[0].data})
    expect(page.get_by_text("“Anne” to lock. Did you mean")).to_be_visible(timeout=TIMEOUT_MS)
