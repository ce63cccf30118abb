import pytest
from playwright.sync_api import expect

from tests.browser.checks import PHONE, assert_fits, assert_sound_at_every_size, translate
from tests.browser.frame import prompt_on, skip_scenes, skip_to_podium, wait_for_step
from tests.browser.recipe_for_disaster.player import GAME, PITCH, SHORT, KeyboardPlayer, Player
from tests.support.waiting import eventually


def short_game(server, people=("Ada",), **options):
    table = server.table(GAME, people, **SHORT, **options)
    table.call("PATCH", "settings", clock_seconds=120)
    return table


def assert_podium_names_the_winners(page, table, keyboard=False):
    skip_to_podium(page, keyboard)
    end = table.snapshot()
    winners = [end["seats"][seat]["name"] for seat in end["winners"]]
    assert sorted(page.locator(".podium-winner .name").all_inner_texts()) == sorted(winners)


def pitches(table):
    dishes = table.snapshot()["view"]["previous_round"]["dishes"]
    return {dish["seat"]: dish["pitch"] for dish in dishes}


def test_two_people_and_bots_play_a_whole_game_by_clicking_and_one_reads_it_translated(
    server, device
):
    table = short_game(server, ("Ada", "Bo"), bots=2)
    players = [
        Player(device(table.link(0)), ("check_fridge", "play_special")),
        Player(device(table.link(1), PHONE), ("dive", "shop")),
    ]
    wait_for_step(players[0].page, 1)
    translate(players[0].page, table)

    def next_up():
        snapshot = table.snapshot()
        people = [seat for seat in snapshot["waiting_on"] if seat < len(players)]
        return (people or snapshot["status"] == "over") and (people, snapshot["seq"])

    while (asked := eventually(next_up))[0]:
        player = players[asked[0][0]]
        wait_for_step(player.page, asked[1])
        skip_scenes(player.page)
        if (prompt := prompt_on(player.page)) is not None:
            player.answer(prompt)

    for player in players:
        assert_podium_names_the_winners(player.page, table)
    assert pitches(table)[0] == pitches(table)[1] == PITCH


@pytest.mark.thorough
def test_a_whole_game_can_be_played_by_keyboard_alone(server, device):
    table = short_game(server, bots=2, first=0)
    player = KeyboardPlayer(device(table.link(0), PHONE), ("dive", "shop", "play_special"))

    player.play_to_the_end()

    assert {"turn", "dive", "present", "review"} <= set(player.answered)
    assert_podium_names_the_winners(player.page, table, keyboard=True)
    assert pitches(table)[0] == PITCH


@pytest.mark.thorough
def test_three_people_play_a_whole_game_on_one_phone_and_keep_the_menu(server, device):
    table = short_game(server, ("Ada", "Bo", "Cy"), one_device=True)
    page = device(table.link(0, 1, 2), PHONE)

    Player(page).play_to_the_end()

    assert_podium_names_the_winners(page, table)
    assert pitches(table) == dict.fromkeys(range(3), PITCH)
    page.get_by_role("button", name="Recap").click()
    expect(page.locator(".rfd-menu-item", has_text=PITCH)).to_have_count(3)
    assert_sound_at_every_size(page)


def test_a_replay_ends_on_the_last_scores_and_asks_nothing(server, device):
    table = short_game(server, bots=2)
    end = table.play_until()
    page = device(table.link(0), PHONE)

    page.get_by_role("button", name="Replay").click()
    expect(page.locator(".rfd-hand")).to_be_visible()
    expect(page.locator(".rfd .card-choosable, .rfd-offered")).to_have_count(0)
    assert_fits(page)

    page.get_by_role("slider").press("End")
    totals = [str(dish["total"]) for dish in end["view"]["previous_round"]["dishes"]]
    expect(page.locator(".rfd-score-total > b")).to_have_text(totals)
    assert_fits(page)
