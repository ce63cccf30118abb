import re
from collections import defaultdict
from random import Random
from typing import get_args

import pytest

from supperclub import Match
from supperclub.bots.characters import Temperament
from supperclub.games.recipe_for_disaster.bots.pitches import PitchWriter, phrases
from supperclub.games.recipe_for_disaster.bots.regular import Regular
from supperclub.games.recipe_for_disaster.critic.word_critic import word_critic
from tests.games.recipe_for_disaster.staged_game import PACK, play_out

every_voice = pytest.mark.parametrize("voice", get_args(Temperament))
SWAPPED = ["Tomato", "Potato", "Mozzarella", "Pork"]


def sentences(pitch):
    return re.split(r"(?<=[.!?]) ", pitch)


@pytest.mark.parametrize("seed", range(3))
def test_in_a_game_pitches_are_short_about_the_real_swaps_and_never_repeated(seed):
    match = Match("recipe-for-disaster", players=4, seed=seed)
    said = defaultdict(list)
    for event in play_out(match, [Regular] * 4, Random(seed)).events(None):
        if event.kind == "presented":
            scored = zip(event.cards, event.card_points, strict=True)
            assert all(card in event.pitch for card, points in scored if points < 2)
        if event.kind in ("presented", "garnished"):
            assert len(sentences(event.pitch)) <= 2
            assert len(event.pitch) <= 160
            said[event.seat] += sentences(event.pitch)
    assert all(len(set(own)) == len(own) > 0 for own in said.values())


@every_voice
def test_a_voice_has_a_dozen_pitches_for_one_dish_that_the_critic_finds_apt_and_new(voice):
    heard, kinds = [], []
    writer = PitchWriter(PACK, Random(0), heard)
    for _ in range(12):
        pitch = writer.dish(voice, "Pizza", SWAPPED)
        assert "Dough" in pitch
        assert "Potato" in pitch
        kinds.append(word_critic(PACK).judge("Pizza", SWAPPED, pitch, heard).kind)
        heard.append(pitch)
    assert "repeat" not in kinds
    assert kinds.count("apt") >= 11


def test_every_tag_of_the_built_in_pack_has_an_adjective():
    assert {tag for each in PACK.ingredients for tag in each.tags} == set(phrases()["adjectives"])
