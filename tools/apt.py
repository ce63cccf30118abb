"""Debian's packages, for tests that run as root."""

import os
import shutil
import subprocess


def install_with_apt(*packages: str) -> None:
    if shutil.which("apt-get") and os.geteuid() == 0:
        # RUNLEVEL asks a package not to start its service: the tests start their own.
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive", "RUNLEVEL": "1"}
        subprocess.run(["apt-get", "update", "-qq"], env=quietly)
        install = ["apt-get", "install", "-qq", "--no-install-recommends", *packages]
        subprocess.run(install, env=quietly, stdout=subprocess.DEVNULL)
