import json
import subprocess
import sys
from html.parser import HTMLParser

import pytest

from supperclub.cli.simulate import simulate
from supperclub.engine.errors import UserError
from supperclub.workshop.report.page import write_page
from tests.workshop.report.experiments import (
    FRENZY,
    RECIPE,
    boosted,
    frenzy_pack,
    plan,
    play,
    twins,
)

AWKWARD = ["<script>x()</script>", r"$\frac{$ {name}", "--><img src=x>", "=1+1 叻沙 🍜"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.ids, self.texts = [], [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]
        self.ids |= {value for name, value in attributes if name == "id"}

    def handle_data(self, data):
        self.texts.append((self.lasttag, data))


@pytest.fixture(scope="module")
def page():
    first, *others = twins(*AWKWARD)
    pack = frenzy_pack(characters=(boosted(first, bonus=20), *others))
    return Page(write_page(play(plan(FRENZY, 40, bot="random", pack=pack))))


def test_the_page_has_no_script_and_links_only_to_itself(page):
    assert "svg" in page.tags
    assert not {"script", "link", "img", "image", "iframe"} & set(page.tags)
    assert set(page.links) <= {f"#{name}" for name in page.ids}
    assert not any("url(" in text or "@import" in text for _, text in page.texts)


@pytest.mark.parametrize("name", AWKWARD)
def test_a_cards_name_stays_text_in_charts_and_tables(page, name):
    assert ("text", name) in page.texts
    assert ("th", name) in page.texts


def test_the_page_says_that_it_measures_bots_and_leads_with_its_findings(page):
    assert ("strong", "It measures bots, not people") in page.texts
    assert ("p", "Set-up: Your cards") in page.texts
    first_heading = next(text for tag, text in page.texts if tag == "h3")
    assert first_heading == f"{AWKWARD[0]} is too strong"


def test_one_game_is_too_few_to_say_anything():
    assert "Too few games" in write_page(play(plan(RECIPE, 1), trials=True))


@pytest.mark.slow
def test_simulate_writes_two_set_ups_side_by_side_and_still_prints_its_results(tmp_path, capsys):
    report = tmp_path / "report.html"
    flags = {"option": ["market_size=6"], "against_option": ["turnips=1"]}
    simulate(RECIPE, games=40, seed=1, jobs=1, json=True, report=report, **flags)
    assert json.loads(capsys.readouterr().out)["games"] == 40
    texts = [text.strip() for _, text in Page(report.read_text(encoding="utf-8")).texts]
    assert "The built-in cards · Market size: 6" in texts
    assert "The built-in cards · Golden Turnips to win: 1 · Market size: 6" in texts
    assert {
        "Win rate without each kind of move",
        "What ends a round",
        "Skill against chance",
    } <= set(texts)


def test_a_report_that_could_not_be_saved_is_refused_before_any_game_is_played(tmp_path):
    with pytest.raises(UserError, match="folder that exists"):
        simulate(FRENZY, games=10**9, report=tmp_path / "missing" / "report.html")


def test_a_second_side_and_fixes_need_a_report():
    with pytest.raises(UserError, match="needs --report"):
        simulate(FRENZY, fixes=True)
    with pytest.raises(UserError, match="need --report"):
        simulate(FRENZY, against="built-in")


def test_the_server_and_the_command_line_load_no_statistics_or_charts():
    code = "import sys, supperclub.cli, supperclub.server.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"scipy", "matplotlib"} & set(loaded)
