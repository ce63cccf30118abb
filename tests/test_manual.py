import re
from pathlib import Path

import pytest

from supperclub.games.registry import GAMES
from tools.write_rules import FOLDER, manual

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("game", GAMES)
def test_the_written_rules_are_the_ones_that_the_page_shows(game):
    written = (FOLDER / f"{game}.md").read_text("utf-8")
    assert written == manual(game), "run python -m tools.write_rules"


def test_every_link_in_the_manual_leads_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_the_readmes_python_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    exec(example, {})
    assert re.fullmatch(r"\[\d(, \d)*\]\n", capsys.readouterr().out)
