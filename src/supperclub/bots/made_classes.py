"""Bot classes that a function makes. Pickle cannot find one by its name, so it calls that again."""

import copyreg
from collections.abc import Callable
from typing import Any

from supperclub.bots.protocol import MakeBot

Call = tuple[Callable[..., MakeBot], tuple[Any, ...]]


class _MadeClass(type):
    pass


def make_class(name: str, base: Any, members: dict[str, Any], made_by: Call) -> type[Any]:
    module = made_by[0].__module__
    return _MadeClass(name, (base,), {**members, "_made_by": made_by, "__module__": module})


def _reduce(made: _MadeClass) -> Any:
    """A subclass that somebody has written is pickled by name, as usual."""
    return vars(made).get("_made_by", made.__qualname__)


copyreg.pickle(_MadeClass, _reduce)
