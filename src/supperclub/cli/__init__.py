"""The supperclub command."""

import io
import os
import sys

from cyclopts import App

from supperclub.cli.balance import balance
from supperclub.cli.pack import pack
from supperclub.cli.play import play
from supperclub.cli.replay import replay
from supperclub.cli.serve import serve
from supperclub.cli.simulate import simulate
from supperclub.engine.errors import UserError

app = App(name="supperclub", help="Recipe for Disaster and Foodie Frenzy, with friends and bots.")
app.command(serve)
app.command(play)
app.command(simulate)
app.command(balance)
app.command(replay)
app.command(pack)


def main() -> None:
    _use_utf8()
    try:
        app()
    except UserError as error:
        sys.exit(str(error))
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would complain again as it flushed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _use_utf8() -> None:
    """Windows gives a file or a pipe its old code page, which lacks most of what cards can say."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
