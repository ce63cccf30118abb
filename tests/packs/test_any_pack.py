"""What holds of every pack that passes."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from supperclub import Match
from supperclub.engine.errors import BadSetup
from supperclub.games.registry import GAMES, find_plugin
from supperclub.workshop.pack_check import check_pack
from supperclub.workshop.pack_export import export, tables_of
from tests.packs.samples import as_csv
from tests.packs.strategies import PACKS, seeded

MOST_STEPS = 20_000


def save_one_that_passes(data, plugin, folder):
    for file in as_csv(data.draw(PACKS[plugin.game.name]())):
        (folder / file.name).write_bytes(file.data)
    pack, _, _ = check_pack(plugin, folder)
    assume(pack is not None)
    return pack


def tables_that_can_be_dealt(plugin, folder, seed):
    for players in plugin.game.players:
        try:
            yield players, Match(plugin.game.name, players, seed, pack=folder)
        except BadSetup:
            continue


def play_out(plugin, match, levels, rng):
    """Each step is also told in words, as a live table would tell it."""
    bots = [plugin.bots[level](match.pack, seat, rng) for seat, level in enumerate(levels)]
    seen = [0] * len(bots)
    narrator = plugin.narrator(match.pack, [f"Seat {seat}" for seat in range(len(bots))], 0)
    while not match.over:
        assert match.seq < MOST_STEPS, "the game does not end"
        seat = rng.choice(match.waiting_on)
        events, seen[seat] = match.events(seat, seen[seat]), match.seq
        move = bots[seat].choose(match.view(seat), match.prompt(seat), events)
        if rng.random() < 0.05:
            match.time_out(seat)
        else:
            match.play(seat, move)
        assert narrator.headline(match.view(0), match.waiting_on)
    assert narrator.log(match.events(0))
    plugin.recap(match.events(None))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@seeded(40)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_any_pack_that_passes_plays_to_the_end(game, data, seed):
    plugin, rng = find_plugin(game), Random(seed)
    with TemporaryDirectory() as folder:
        save_one_that_passes(data, plugin, Path(folder))
        tables = list(tables_that_can_be_dealt(plugin, folder, seed))
    assert tables, "it passed, but cannot be dealt to any number of players"
    players, match = rng.choice(tables)
    play_out(plugin, match, rng.choices(["random", "regular"], k=players), rng)
    assert match.winners


@pytest.mark.parametrize("game", GAMES)
@seeded(15)
@given(data=st.data())
def test_any_pack_is_the_same_after_export(game, data):
    plugin = find_plugin(game)
    with TemporaryDirectory() as name:
        folder = Path(name)
        pack = save_one_that_passes(data, plugin, folder)
        noted = [each.message for each in check_pack(plugin, folder)[1].notices]
        for path in folder / "out.xlsx", folder / "out":
            export(tables_of(plugin, folder), path)
            again, remarks, _ = check_pack(plugin, path)
            assert (again, [each.message for each in remarks.notices]) == (pack, noted)
