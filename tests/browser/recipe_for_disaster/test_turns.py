from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_fits, assert_sound_at_every_size
from tests.browser.frame import stop_time
from tests.browser.recipe_for_disaster.player import button, card
from tests.browser.recipe_for_disaster.positions import LONGEST_NAMES, ScriptedGame
from tests.support.waiting import eventually


def test_a_trade_can_be_changed_until_it_is_confirmed(server, device):
    kitchen = ScriptedGame(server, starting_hand=16)
    page = kitchen.open(device, size=PHONE)
    first, second, third, *_ = dict.fromkeys(kitchen.ingredients(0))
    wanted = kitchen.view()["market"][0]

    page.locator(".rfd-fridge").click()
    card(page, "hand", first).click()
    card(page, "market", wanted).click()
    expect(button(page, "Buy it")).to_be_disabled()
    card(page, "hand", second).click()
    card(page, "hand", third).click()
    trade = kitchen.played(page, button(page, "Buy it"))["went_to_market"]

    assert (trade["take"], sorted(trade["discard"])) == (wanted, sorted([first, third]))


def test_the_table_says_what_scores_and_why_the_bell_cannot_be_rung(server, device):
    kitchen = ScriptedGame(server)
    page = kitchen.open(device)
    view = kitchen.view()

    expect(page.locator(".rfd-bell")).to_contain_text(view["unavailable"]["ring_bell"])
    for zone in ("hand", "market"):
        for name in view[zone]:
            marks = {"exact": ["+2"], "group": ["+1"], None: []}[view["matches"].get(name)]
            expect(card(page, zone, name).locator(".face-right")).to_have_text(marks)

    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".rfd .hinted").first).to_be_visible()


def test_rats_go_to_the_chef_who_is_tapped(server, device, keep_present):
    kitchen = ScriptedGame(server, LONGEST_NAMES, holding="Rats!")
    keep_present(kitchen.table)
    page = kitchen.open(device, size=PHONE)

    card(page, "hand", "Rats!").click()
    page.locator(".plate-choosable").first.click()
    page.locator(".plate-choosable").last.click()
    assert_fits(page)
    events = kitchen.played(page, button(page, "Release!"))

    assert events["played_special"]["target"] == 5


def test_others_watch_a_dive_and_see_its_die_before_its_strike(server, device):
    kitchen = ScriptedGame(server, dive_caught=6)
    kitchen.pass_round()
    kitchen.play(0, "dive")
    page = kitchen.open(device, 2)
    expect(page.locator(".rfd-rattling").get_by_role("timer")).to_be_visible()
    stop_time(page)

    kitchen.play(0, "close_lid")
    kitchen.catch_up(page)
    page.clock.run_for(1000)
    expect(page.locator(".moment")).to_contain_text("A strike for Ada")
    expect(page.locator(".rfd-strikes")).to_have_count(0)

    page.clock.run_for(2000)
    expect(page.get_by_role("img", name="1 strike")).to_be_visible()


def test_a_change_of_mind_puts_the_tapped_order_in_play(server, device):
    kitchen = ScriptedGame(server, holding="Change of Mind")
    second = kitchen.play(0, "change_of_mind")["view"]["order_choices"][1]["order"]
    page = kitchen.open(device, size=PHONE)

    card(page, "question", second).click()
    assert_sound_at_every_size(page)

    assert (
        kitchen.played(page, button(page, "Change the order"))["order_changed"]["order"] == second
    )


def test_cooking_the_books_swaps_the_two_cards_that_are_tapped(server, device):
    kitchen = ScriptedGame(server, holding="Cook the Books!")
    a, b, c, d = kitchen.play(0, "cook_the_books")["view"]["fridge_top"]
    page = kitchen.open(device, size=PHONE)

    page.locator(".rfd-question .card").nth(0).click()
    page.locator(".rfd-question .card").nth(2).click()
    assert_sound_at_every_size(page)

    stacked = kitchen.played(page, button(page, "Put them back"))["fridge_stacked"]
    assert stacked["cards"] == [c, b, a, d]


def test_a_question_with_one_answer_is_not_asked(server, device):
    kitchen = ScriptedGame(server, holding="Cook the Books!", peek_cards=1)
    kitchen.play(0, "cook_the_books")

    kitchen.open(device)

    eventually(lambda: kitchen.view()["turn"] == 1)


def test_a_tip_that_nobody_taps_leaves_by_itself(server, device):
    kitchen = ScriptedGame(server)
    page = device(tips=True)
    page.clock.install()
    page.goto(kitchen.table.link(0))
    tip = page.locator(".tip").filter(has_text="Everyone cooks this order")
    expect(tip).to_be_visible()

    def seen_ten_seconds_on():
        page.clock.run_for(10_000)
        return "kitchen.order" in page.evaluate("localStorage['supperclub.tips-seen'] ?? ''")

    eventually(seen_ten_seconds_on)  # React draws the tip before it starts the tip's timer.
    expect(tip).to_have_count(0)
