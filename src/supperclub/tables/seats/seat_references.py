"""Options that name seats, such as who starts. They follow the person when the seats move up."""

from collections.abc import Collection, Mapping
from typing import Any

from supperclub.engine.game import AnyGame
from supperclub.engine.options import describe_options


def without_seats(
    game: AnyGame, options: Mapping[str, Any], gone: Collection[int]
) -> dict[str, Any]:
    """The same choices, for a table that those seats have left."""
    moved = dict(options)
    for option in describe_options(game.options_type):
        match option.control, options.get(option.name):
            case "seat", int(seat) if seat in gone:
                moved[option.name] = option.default
            case "seat", int(seat):
                moved[option.name] = seat - sum(number < seat for number in gone)
            case "per_seat", [*cards]:
                moved[option.name] = _kept(cards, gone, fewest=game.players[0])
    return moved


def _kept(cards: list[str], gone: Collection[int], fewest: int) -> list[str]:
    """A list too short for any game would be refused, so a leaver's card may wait at its end."""
    kept = [card for seat, card in enumerate(cards) if seat not in gone]
    spare = [card for seat, card in enumerate(cards) if seat in gone]
    return [*kept, *spare][: max(len(kept), fewest)]
