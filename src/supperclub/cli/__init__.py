"""The supperclub command."""

import os
import sys

from cyclopts import App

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
app.command(replay)
app.command(pack)


def main() -> None:
    try:
        app()
    except UserError as error:
        sys.exit(str(error))
    except BrokenPipeError:
        # A reader such as `head` has had enough. Python would complain again as it flushed.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
