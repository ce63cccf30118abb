"""The Health Inspector's die, and what strikes lead to."""

from typing import Literal

from supperclub.engine.chance import Chance
from supperclub.engine.events import Events
from supperclub.games.recipe_for_disaster import events as ev
from supperclub.games.recipe_for_disaster.state import Chef, Kitchen


def inspect(kitchen: Kitchen, chef: Chef, cause: Literal["dive", "rats"], chance: Chance) -> Events:
    options = kitchen.box.options
    caught_up_to = options.dive_caught if cause == "dive" else options.rats_caught
    roll = chance.roll()
    inspected = ev.Inspected(chef.seat, cause, roll, caught_up_to, roll <= caught_up_to)
    return [inspected, *strike(kitchen, chef)] if inspected.caught else [inspected]


def strike(kitchen: Kitchen, chef: Chef) -> Events:
    chef.strikes += 1
    chef.shut_down = chef.strikes >= kitchen.box.options.strike_limit
    struck = ev.Struck(chef.seat, chef.strikes)
    return [struck, ev.ShutDown(chef.seat)] if chef.shut_down else [struck]
