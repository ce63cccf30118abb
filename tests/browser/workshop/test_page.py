"""The Workshop page."""

from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_sound_at_every_size
from tests.browser.workshop.designer import differences, open_workshop, upload, verdict
from tests.packs.samples import as_csv, as_workbook, seaside, with_cell
from tests.support.server import Server

DROP = """(zone, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name, {type: "text/csv"}));
    Object.defineProperty(dataTransfer, "effectAllowed", {value: "all"});
    // A file made by a script has no entry on a disk.
    DataTransferItem.prototype.webkitGetAsEntry = () => ({isFile: true});
    for (const type of ["dragenter", "dragover", "drop"])
        zone.dispatchEvent(new DragEvent(type, {dataTransfer, bubbles: true, cancelable: true}));
}"""


def test_errors_say_where_and_a_mended_pack_is_drawn_with_its_text_as_text(device, server):
    page = open_workshop(device, server, size=PHONE)
    tables = with_cell(seaside(), "dishes", 3, "name", "=<b>Hot</b>")
    with_cell(tables, "characters", 2, "allergy", "diary")
    with_cell(tables, "dishes", 4, "price", "<i>five</i>")
    expect(upload(page, as_workbook(tables))).to_contain_text("1 error in cards.xlsx")
    expect(page.get_by_role("list", name="Errors")).to_have_text(
        "dishes, row 4, price “<i>five</i>” must be a whole number from 0 to 999."
    )
    expect(page.get_by_role("heading", name="The built-in cards")).to_be_visible()

    mended = as_csv(with_cell(tables, "dishes", 4, "price", 5))
    expect(upload(page, mended)).to_contain_text("Ready to play: 2 files")
    expect(page.get_by_role("list", name="warning")).to_contain_text("Did you mean “dairy”?")
    dishes = page.get_by_role("region", name="Dishes").get_by_role("button")
    expect(dishes).to_have_count(9)
    expect(dishes.nth(1)).to_contain_text("=<b>Hot</b>")
    assert_sound_at_every_size(page)

    page.reload()
    expect(dishes).to_have_count(9)
    page.get_by_role("button", name="Go back to the built-in cards").click()
    expect(dishes).to_have_count(48)


def test_a_dropped_file_is_hosted_and_its_lobby_lists_what_differs(device, server):
    page = open_workshop(device, server)
    page.locator(".ws-drop").evaluate(DROP, ["rules.csv", "option,value\ntray_size,5"])
    expect(verdict(page)).to_contain_text("Ready to play: rules.csv")
    expect(differences(page)).to_have_text(["Tray size: 5"])

    upload(page, as_csv(seaside(rules=[["option", "value"], ["tray_size", 5]])))
    page.get_by_role("button", name="Host a table").click()
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator(".differences li")).to_have_text(
        ["Tray size: 5", "Dishes: 9 new, 48 left out", "Characters: 6 new, 6 left out"]
    )


def test_a_side_by_side_report_is_asked_for_and_can_be_cancelled(device, server):
    page = open_workshop(device, server)
    upload(page, as_csv(seaside()))
    page.get_by_label("Players").select_option(label="3")
    page.get_by_text("Compare with the built-in cards").click()
    with page.expect_response("**/api/reports") as asked:
        page.get_by_role("button", name="Run a balance report").click()
    order = asked.value.request.post_data_json
    assert (order["players"], order["against"], "pack" in order) == (3, {}, True)
    expect(page.get_by_role("progressbar")).to_be_visible()
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Run a balance report")).to_be_visible()
    assert server.call("GET", f"/reports/{asked.value.json()['id']}")["status"] == "failed"


def test_a_host_can_turn_the_workshop_off(device, tmp_path):
    with Server(tmp_path, flags=["--no-workshop"]) as server:
        page = device()
        with page.expect_response("**/api/workshop") as asked:
            page.goto(server.url)
        assert not asked.value.json()["on"]
        expect(page.get_by_role("button", name="Credits")).to_be_visible()
        expect(page.get_by_role("link", name="Workshop")).to_have_count(0)
        page.goto(f"{server.url}/workshop")
        expect(page.get_by_role("heading")).to_contain_text("turned off")
        assert server.http.get("/api/games/foodie-frenzy/workbook").status_code == 404
        for path in "/api/games/foodie-frenzy/packs", "/api/reports":
            assert server.http.post(path).status_code in (404, 405)


def test_a_report_that_is_gone_says_so(device, server):
    page = device(f"{server.url}/api/reports/long-gone/page")
    expect(page.get_by_text("That report is no longer on this server")).to_be_visible()
    page.get_by_role("link", name="Back to the Workshop").click()
    expect(page.get_by_role("link", name="Download the workbook")).to_be_visible()
