import re

from playwright.sync_api import expect

from tests.browser.checks import LAPTOP, PHONE
from tests.browser.foodie_frenzy.diner import GAME, Diner, Typist

SHORT = {"dishes": 8, "stop_seconds": 0}


def play_to_the_end(table, diners, hand_over=lambda seat: None):
    """Each person makes the move that a hint suggests, once the bots have had their say."""
    while (snapshot := table.snapshot())["status"] == "playing":
        waiting = snapshot["waiting_on"]
        if max(waiting) >= len(diners):
            diners[0].wait_for_step(snapshot["seq"] + 1)
        elif (asked := table.snapshot(waiting[0]))["seq"] == snapshot["seq"]:
            hand_over(asked["seat"])
            diners[asked["seat"]].answer(asked, lambda seat: table.call("GET", "hint", seat)["move"])
    return snapshot


def assert_sees_the_result(diner, snapshot):
    expect(diner.page.get_by_role("region", name="The final count")).to_be_visible()
    diner.press(diner.page.get_by_role("button", name="Skip"))
    winner = snapshot["winners"][0]
    step = diner.page.locator(".podium-winner").first
    expect(step).to_contain_text(snapshot["seats"][winner]["name"])
    expect(step).to_contain_text(f"{snapshot['view']['players'][winner]['score']} point")


def sit(kind, device, table, size, *people):
    diner = kind(device(table.link(*people), size), table)
    diner.wait_for_step(1)
    return diner


def test_two_people_and_two_bots_play_to_a_winner_by_tapping(server, device):
    table = server.table(GAME, ["Ada", "Ben"], bots=2, **SHORT | {"dishes": 12})
    diners = [sit(Diner, device, table, LAPTOP, 0), sit(Diner, device, table, PHONE, 1)]
    ending = play_to_the_end(table, diners)
    for diner in diners:
        assert_sees_the_result(diner, ending)


def test_a_whole_game_can_be_played_by_keyboard_alone(server, device):
    table = server.table(GAME, ["Ada"], bots=1, **SHORT | {"dishes": 10})
    typist = sit(Typist, device, table, LAPTOP, 0)
    assert_sees_the_result(typist, play_to_the_end(table, [typist]))


def test_three_people_play_a_whole_game_on_one_phone(server, device):
    names = ["Ada", "Ben", "Cy"]
    table = server.table(GAME, names[:1], start=False, dishes=8)
    table.tokens += [table.post("seats", name=name, same_device=True)["token"] for name in names[1:]]
    table.post("start")
    diner = sit(Diner, device, table, PHONE, 0, 1, 2)
    page = diner.page

    def hand_over(seat):
        theirs = page.locator(f".frame[data-prompt] .ff-mine[data-seat='{seat}']")
        pass_on = page.get_by_role("banner").get_by_role("button", name=f"Pass to {names[seat]}")
        cover = page.locator(".cover").get_by_role("button", name=re.compile(names[seat]))
        expect(theirs.or_(pass_on).or_(cover)).to_be_visible()
        if pass_on.is_visible():
            pass_on.click()
        if not theirs.is_visible():
            expect(cover).to_be_visible()
            expect(diner.hand).to_have_count(0)
            cover.click()
        expect(theirs).to_be_visible()

    assert_sees_the_result(diner, play_to_the_end(table, [diner] * 3, hand_over))
