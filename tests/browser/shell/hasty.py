"""The supperclub command, with a server that is quick to decide that somebody has gone."""

from functools import partial
from importlib import import_module

from supperclub.cli import main

if __name__ == "__main__":
    serve = import_module("supperclub.cli.serve")
    serve.Timing = partial(serve.Timing, present_for=0.2, away_for=1)
    main()
