"""Builds the web client into the wheel, so that Node is never needed to run the server."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # The Makefile builds the page, and only when it has changed.
        npm = shutil.which("npm")
        if npm is None:
            self.app.display_warning("Node was not found: installing without the web page.")
            return
        web = Path(self.root, "web")
        subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
