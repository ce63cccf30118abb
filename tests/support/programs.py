import os

import pytest

from tools.get_servers import PACKAGES, find_program


def needed(name):
    """A program's path. Without it the test is skipped, except in CI."""
    if found := find_program(name):
        return found
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{PACKAGES[name]} is not installed")


def runs_as_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0
