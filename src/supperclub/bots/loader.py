"""Other people's bots. Loading one runs its code, so a spec must never come from the web."""

import sys
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from supperclub.bots.protocol import Bot, MakeBot
from supperclub.engine.errors import BadSetup, did_you_mean


def load_bot(spec: str, folder: Path | None = None) -> MakeBot:
    """The class named by "my_module:MyBot". The module is installed, or is in the folder, which
    by default is the current one."""
    module_name, _, class_name = spec.partition(":")
    if not all(word.isidentifier() for word in (*module_name.split("."), class_name)):
        raise BadSetup(f"Name a bot as my_module:MyBot, with no .py and no slashes, not {spec!r}.")
    place = str(folder or Path.cwd())
    if place not in sys.path:
        # Last, so that a stray random.py in the folder cannot replace the real one.
        sys.path.append(place)
    try:
        module = import_module(module_name)
    except Exception as error:
        raise BadSetup(f"Cannot load {spec}. {type(error).__name__}: {error}") from error
    if not hasattr(module, class_name):
        hint = did_you_mean(class_name, dir(module))
        raise BadSetup(f"There is no {class_name} in {module.__file__}.{hint}")
    bot: MakeBot = getattr(module, class_name)
    if not isinstance(bot, type) or not hasattr(bot, "choose"):
        raise BadSetup(f"{spec} is not a bot: a class with a method choose(view, prompt, events).")
    return bot


class GuestBot:
    """Makes the bot that a spec names. Only the spec is pickled, so a worker process imports the
    module once, and no model is sent to it with each move."""

    def __init__(self, spec: str, folder: Path) -> None:
        self._found_by = spec, folder
        self._make = load_bot(spec, folder)

    def __call__(self, pack: Any, seat: int, rng: Random) -> Bot:
        return self._make(pack, seat, rng)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), self._found_by
