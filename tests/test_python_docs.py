"""The manual's pages for programmers say nothing that does not run."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

import supperclub
from supperclub.cli import app
from supperclub.games.registry import GAMES, find_plugin
from tests.support.manual import DOCS, blocks, read

ROOT = Path(__file__).parent.parent
QUOTING = "contributing.md"
"""Its examples are quoted from tested files, which test_manual.py checks."""
PAGES = sorted(str(path.relative_to(DOCS)) for path in DOCS.rglob("*.md") if path.name != QUOTING)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, r"py\w*")])
def test_the_python_examples_run(page):
    assert blocks(page, r"py\w*") == blocks(page, "python")
    exec("\n".join(blocks(page, "python")), {"__name__": "manual"})


@pytest.mark.parametrize("page", ["python.md", "bots.md"])
def test_the_commands_run(page, tmp_path, monkeypatch, capsys):
    shutil.copy(ROOT / "examples" / "my_bot.py", tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    commands = "".join(blocks(page, "sh")).splitlines()
    assert commands
    for command in commands:
        app(shlex.split(command)[1:], result_action="return_value")
        assert capsys.readouterr().out


def test_the_example_bot_is_shown_as_it_is():
    assert blocks("bots.md", "python")[0] in (ROOT / "examples" / "my_bot.py").read_text()


def test_the_public_names_are_exactly_those_that_the_manual_lists():
    table = read("python.md").split("\n## ")[0]
    listed = re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", table, re.MULTILINE)))
    assert sorted(listed) == sorted(supperclub.__all__)
    assert all(hasattr(supperclub, name) for name in listed)


def test_a_match_has_exactly_the_members_that_the_manual_lists():
    table = read("python.md").split("| member |")[1].split("\n## ")[0]
    listed = re.findall(r"`(\w+)", "".join(re.findall(r"^\|[^|]*", table, re.MULTILINE)))
    assert sorted(listed) == [name for name in dir(supperclub.Match) if not name.startswith("_")]


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_lists_every_kind_of_move(game):
    assert all(f"`{kind}`" in read("python.md") for kind in find_plugin(game).game.moves)


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_lists_every_part_of_a_lone_agents_observation(game):
    listed = "".join(re.findall(r"^\|[^|]*", read("learning.md"), re.MULTILINE))
    assert [part for part in supperclub.rl.solo_env(game).layout if f"`{part}`" not in listed] == []
