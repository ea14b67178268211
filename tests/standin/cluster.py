#!/usr/bin/env python3
"""A PostgreSQL server on loopback that lasts for one run.

As a program it runs a command with the server's address in THEORYCRAB_TEST_POSTGRES.
"""

from __future__ import annotations

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path


class Cluster:
    """`with Cluster() as cluster:` serves `cluster.url()` until the block ends. Settings are the server's own."""

    def __init__(self, **settings: str) -> None:
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debian[-1] if debian else shutil.which("initdb")
        if not initdb:
            sys.exit("PostgreSQL's server is not installed.")
        self.programs = Path(initdb).parent
        # The server refuses to run as root.
        self.owner = "postgres" if os.geteuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.settings = {"port": self.port, "listen_addresses": "127.0.0.1", "unix_socket_directories": "", **settings}

    def __enter__(self) -> Cluster:
        self.folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        if self.owner:
            shutil.chown(self.folder, self.owner)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-locale")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self.folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self.folder)

    def url(self) -> str:
        return f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def start(self) -> None:
        options = " ".join(f"-c {name}={value}" for name, value in self.settings.items())
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self) -> None:
        """Stop at once, so that the next start has to recover."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def sql(self, query: str) -> list[str]:
        return self._run("psql", "--no-psqlrc", "--quiet", "-At", self.url(), "--command", query).splitlines()

    def _run(self, program: str, *arguments: str) -> str:
        return subprocess.run([self.programs / program, *arguments], check=True, text=True, stdout=subprocess.PIPE,
                              cwd=self.folder, user=self.owner, env=os.environ | {"PGDATA": "data"}).stdout


if __name__ == "__main__":
    with Cluster(fsync="off", max_connections="300") as cluster:
        status = subprocess.call(sys.argv[1:], env=os.environ | {"THEORYCRAB_TEST_POSTGRES": cluster.url()})
    sys.exit(status)
