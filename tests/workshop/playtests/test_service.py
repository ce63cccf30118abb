"""What the designer is told, and what not."""

import csv
import io
from functools import partial
from itertools import count
from time import time
from unittest.mock import patch

import msgspec
import pytest

from supperclub.tables.errors import Refused
from supperclub.tables.requests.host import Host
from supperclub.tables.scheduling import answers
from supperclub.workshop.playtests.feedback import Feedback, read_feedback
from supperclub.workshop.replay import Replay
from tests.storage.test_sql_store import archived
from tests.tables.harness import FRENZY, RECIPE
from tests.workshop.playtests.evening import on_a_server


@pytest.fixture
def run(tmp_path):
    return lambda test: on_a_server(str(tmp_path / "tables.sqlite"), test)


def refused(reason):
    return pytest.raises(Refused, check=lambda refusal: refusal.reason == reason)


async def all_that_is_told(evening):
    told = [msgspec.json.encode(await evening.results()).decode(), str(await evening.rows())]
    return " ".join(told + [record.decode() for record in (await evening.records()).values()])


@pytest.mark.parametrize("game", [FRENZY, RECIPE])
def test_a_game_reaches_the_designer_only_once_it_is_over_and_then_replays(run, game):
    async def test(evening):
        await evening.start(game)
        people = await evening.deal(names=("Zebedee", "Quilla"))
        assert people[0].snapshot().playtest.name == "Night market"
        before = await evening.results()
        assert (before.games, before.setups, before.versions[0].games) == ([], [], 0)
        assert (await evening.rows(), await evening.records()) == ([], {})
        with refused("not_over"):
            await evening.tell(people[0], rating=5)

        await evening.finish(people)
        await archived(evening.store, people[0].table.code)
        end = people[0].table.history.position
        (played,) = (await evening.results()).games
        assert [seat.score for seat in played.seats] == end.scores
        assert [number for number, seat in enumerate(played.seats) if seat.won] == end.winners
        assert any(seat.holdings for seat in played.seats)
        assert [seat.bot for seat in played.seats] == [False, False, True]

        replay = Replay((await evening.records())["version-1/game-1.jsonl"])
        assert "Seat 1" in " ".join(line.text for line in replay.story(None))
        assert replay.header.players == ["person", "person", "bot"]
        assert replay.position.seq == end.seq
        told = await all_that_is_told(evening)
        assert [word for word in ("Zebedee", "Quilla", people[0].table.code) if word in told] == []

    run(test)


def test_pitches_lose_their_names_and_those_that_the_host_hid_stay_hidden(run):
    async def test(evening):
        await evening.start(RECIPE)
        pitch = "Better than ZED's, says Quilla. ".ljust(280, "!")
        uninspected = {"dive_caught": 0, "rats_caught": 0}  # A chef who is shut down has no pitch.
        people = await evening.play(pitch, names=("Zed", "Quilla", "Xan"), bots=0, **uninspected)
        await Host(people[0]).change_seat(1, {"hushed": True})
        (record,) = (await evening.records()).values()
        events = [event for step in Replay(record).steps() for event in step]
        cleaned = "Better than Seat 0's, says Seat 1. ".ljust(280, "!")
        assert {event.seat: event.pitch for event in events if event.kind == "presented"} == {
            0: cleaned,
            1: "",
            2: cleaned,
        }

    run(test)


@pytest.mark.parametrize("game", [FRENZY, RECIPE])
def test_a_game_whose_every_question_timed_out_is_collected_and_replays(run, game):
    async def test(evening):
        await evening.start(game)
        ada, *_ = await evening.deal(names=("Ada", "Ben", "Cy"), bots=0)
        table = ada.table
        while waiting := table.history.position.waiting_on:
            await table.change(partial(answers.time_out, table, seat=waiting[0]))
        (record,) = (await evening.records()).values()
        assert len(list(Replay(record).steps())) == table.seq
        assert [row["played by"] for row in await evening.rows()] == ["person"] * 3

    run(test)


def test_a_seat_is_a_bots_if_a_bot_made_most_of_its_moves(run):
    async def test(evening):
        await evening.start()
        ada, ben, cy = await evening.deal(names=("Ada", "Ben", "Cy"), bots=0)
        await Host(ben).remove(1)
        await evening.finish([ada, cy])
        await Host(cy).remove(2)
        rows = await evening.rows()
        assert [row["played by"] for row in rows] == ["person", "bot", "person"]
        assert [row["moves by a bot"] for row in rows] == ["0", rows[1]["moves"], "0"]

    run(test)


def test_a_games_length_is_in_real_minutes_without_its_breaks(run):
    async def test(evening):
        await evening.start()
        people = await evening.deal(bots=0)
        began, seconds = time(), (30 * step + 3600 * (step > 3) for step in count(1))
        with patch("supperclub.storage.sql_store.time", lambda: began + next(seconds)):
            await evening.finish(people)
        waits = people[0].table.seq - 1
        row = (await evening.rows())[0]
        assert float(row["minutes"]) == pytest.approx((waits - 1) / 2 + 5, abs=0.2)
        assert float(row["minutes with breaks"]) == pytest.approx(waits / 2 + 60, abs=0.2)

    run(test)


def test_the_link_plays_the_current_version_and_a_rematch_keeps_its_own(run):
    async def test(evening):
        await evening.start()
        ada, _ = await evening.play()
        await evening.add_version("Bigger market")
        with refused("invalid"):
            await evening.playtests.add_version(await evening.find(), evening.pack, "Again")
        second, _ = await evening.play()
        assert second.snapshot().options["market_size"] == 5
        await evening.play(tray_size=2, first=1)
        await evening.play(first=0)

        results = await evening.results()
        assert [(each.name, each.games) for each in results.versions] == [
            ("", 1),
            ("Bigger market", 3),
        ]
        assert [game.number for game in results.games] == [2, 3, 4]
        assert [(each.options, each.figures.games) for each in results.setups] == [
            ({}, 2),
            ({"tray_size": 2}, 1),
        ]

        await evening.manager.rematch(ada, None)
        again = await evening.manager.caller(ada.snapshot().next, None)
        assert again.snapshot().playtest.version == 1
        assert len((await evening.results(version=1)).games) == 1
        await evening.manager.rematch(second, RECIPE)
        other_game = await evening.manager.caller(second.snapshot().next, None)
        assert b"playtest" not in msgspec.json.encode(other_game.snapshot())

    run(test)


def test_what_was_never_bought_is_what_was_on_sale_and_no_person_took(run):
    async def test(evening):
        await evening.start()
        ada, _ = await evening.play()
        events = ada.snapshot(since=0).events
        buyers = dict(
            sorted(((e.dish, e.seat) for e in events if e.kind == "dish_bought"), reverse=True)
        )
        never = {each.card: each.by_bots for each in (await evening.results()).uptakes[0].never}
        assert set(events[0].market) <= never.keys() | buyers.keys()
        assert {dish: never.get(dish) for dish in buyers} == {
            dish: 1 if seat == 2 else None for dish, seat in buyers.items()
        }

    run(test)


def test_each_seat_has_one_feedback_which_it_can_change_or_withdraw(run):
    async def test(evening):
        await evening.start()
        ada, ben = await evening.play()
        await evening.tell(ada, rating=1, favourite="Stop!", comment="Slow")
        await evening.tell(ada, rating=4, worst="Stop!", comment=" ben\nwon ")
        await evening.tell(ben, rating=5, worst="Stop!")
        for wrong in {"favourite": "Ada"}, {"comment": "\0"}:
            with refused("invalid"):
                await evening.tell(ada, **wrong)
        results = await evening.results()
        assert results.games[0].seats[0].feedback == Feedback(4, None, "Stop!", "Seat 1 won")
        assert (results.favourites, results.worsts) == ({}, {"Stop!": 2})
        assert (results.versions[0].rating.value, results.versions[0].ratings) == (4.5, 2)

        await evening.tell(ada)
        assert (await evening.results()).games[0].seats[0].feedback is None
        await Host(ben).remove(1)
        token = await ada.claim(1, "Cy")
        await Host(ada).settle_claim(ada.snapshot().claims[0].id, accept=True)
        cy = await evening.manager.caller(ada.table.code, token)
        assert (await read_feedback(evening.playtests.store, cy)).given is None

    run(test)


def test_no_comment_becomes_a_formula_whichever_separator_a_spreadsheet_expects(run):
    async def test(evening):
        await evening.start()
        ada, _ = await evening.play()
        for typed, kept in {
            '=HYPERLINK("x")': '\'=HYPERLINK("x")',
            "\t+1": "'+1",
            "\r-2, @SUM(A1)": "'-2, @SUM(A1)",
            'fun;=1+1;"@A1': "fun;'=1+1;'\"@A1",
            '<b>好玩</b>; "very"': '<b>好玩</b>; "very"',
        }.items():
            await evening.tell(ada, comment=typed)
            assert (await evening.rows())[0]["comment"] == kept
            text = (await evening.playtests.spreadsheet(evening.id)).decode()
            cells = [cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row]
            assert not any(cell.startswith(tuple("=+-@")) for cell in cells)

    run(test)
