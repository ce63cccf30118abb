"""The games as environments for learning, and policies as bots. They need the `rl` extra."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

from supperclub.bots.made_classes import make_class
from supperclub.engine.errors import BadSetup
from supperclub.engine.plain_values import plain
from supperclub.games.line_up import BotSpec

if TYPE_CHECKING:
    from supperclub.rl.environment import Environment
    from supperclub.rl.policy_bot import Policy
    from supperclub.rl.solo_environment import SoloEnvironment

__all__ = ["as_bot", "env", "solo_env"]


def env(
    game: str,
    players: int = 4,
    *,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "Environment":
    """A PettingZoo AEC environment, in which one step picks one value of a move."""
    with _needing_the_extra():
        from supperclub.rl.environment import Environment
    return Environment(game, plain(players), plain(options) or {}, pack, render_mode)


def solo_env(
    game: str,
    opponents: Sequence[BotSpec] = ("regular",) * 3,
    *,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
    score_reward: float = 0.0,
) -> "SoloEnvironment":
    """A Gymnasium environment for one seat among bots, each given by its level or its class.

    The reward is the seat's share of the win, and `score_reward` for each point that it scores.
    """
    with _needing_the_extra():
        from supperclub.rl.solo_environment import SoloEnvironment
    return SoloEnvironment(game, plain(opponents), plain(options) or {}, pack, plain(score_reward))


def as_bot(policy: "Policy", name: str | None = None) -> type[Any]:
    """A bot's class, which calls `policy(observation, mask)` wherever `solo_env` would ask for an
    action. Results know it by `name`, which by default is the policy's."""
    with _needing_the_extra():
        from supperclub.rl.policy_bot import PolicyBot
    if not callable(policy):
        raise BadSetup(f"A policy is a function of (observation, mask), not {policy!r}.")
    name = str(name or getattr(policy, "__name__", type(policy).__name__))
    return make_class(name, PolicyBot, {"policy": staticmethod(policy)}, (as_bot, (policy, name)))


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        error.add_note("In supperclub's folder, install the rl extra: pip install '.[rl]'")
        raise
