"""supperclub replay"""

from pathlib import Path

from supperclub.engine.errors import BadRecord, UserError
from supperclub.engine.events import witnessed
from supperclub.workshop.replay import Replay


def replay(record: Path, *, seat: int | None = None) -> None:
    """Tell a recorded game in sentences, and check each move against the rules.

    Parameters
    ----------
    record
        A file that simulate --records wrote.
    seat
        Tell it as this seat saw it, secrets included. By default, as a spectator did.
    """
    try:
        game = Replay(record.read_bytes())
    except OSError as error:
        raise BadRecord(f"Cannot read {record}: {error.strerror}.") from None
    names = [f"Seat {place}" for place in range(len(game.header.players))]
    if seat is not None and seat not in range(len(names)):
        raise UserError(f"There is no seat {seat}: seats are 0 to {len(names) - 1}.")
    narrator = game.edition.narrator(game.pack, names, seat)
    print(f"{game.edition.game.title}. From seat 0: {', '.join(game.header.players)}.")
    for move, events in enumerate(game.steps()):
        for line in narrator.log(witnessed(events, seat)):
            print(f"{move or 'deal':>4}  {line.text}")
    print(f"All {game.position.seq - 1} moves follow the rules, and give the recorded result.")
