"""A real PostgreSQL in a temporary folder."""

import shutil
import subprocess
from itertools import count

import psycopg

from tests.support.programs import needed, runs_as_root
from tests.support.server import free_port


class Postgres:
    def __init__(self, folder):
        self._programs = needed("initdb").parent
        self._folder = folder
        self._port = free_port()
        self._numbers = count()
        self._user = "nobody" if runs_as_root() else None  # It refuses to run as root.
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=club", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def start(self):
        settings = f"-p {self._port} -h 127.0.0.1 -k '' -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", settings)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast")

    def new_database(self):
        name, root = f"club{next(self._numbers)}", f"postgresql://club@127.0.0.1:{self._port}"
        with psycopg.connect(f"{root}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{root}/{name}"

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )
