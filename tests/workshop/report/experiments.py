"""Seeded experiments of the built-in cards, with some replaced."""

from msgspec import structs

from supperclub.games.registry import find_plugin
from supperclub.workshop.report.experiment import Experiment
from supperclub.workshop.simulation.plan import make_plan

FRENZY, RECIPE = "foodie-frenzy", "recipe-for-disaster"
CHARACTERS = [
    ["name", "spice", "bonus", "bonus for", "my notes", "picture"],
    ["Ann", 5, 3, "every dish", "Gran’s favourite", "ann.png"],
    *([name, 5, "", "", "", ""] for name in ("Bo", "Cy", "Di")),
]
"""A sheet in which only Ann’s bonus is wrong."""


def frenzy_pack(**tables):
    return structs.replace(find_plugin(FRENZY).built_in_pack, **tables)


def twins(*names):
    """Characters who differ in nothing but their names."""
    model = frenzy_pack().characters[0]
    plain = structs.replace(model, spice=5, allergy=None, cuisine=None, bonus=0, bonus_for=None)
    return tuple(structs.replace(plain, name=name) for name in names)


def boosted(character, bonus=3):
    return structs.replace(character, spice=5, allergy=None, bonus=bonus, bonus_for="every dish")


def plan(game, games, bot="regular", **setup):
    return make_plan(game, [bot] * 4, games=games, seed=1, **setup)


def play(*plans, trials=False):
    return Experiment(list(plans), trials).play(jobs=1, on_progress=lambda done: None)
