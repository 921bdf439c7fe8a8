"""A throw-away PostgreSQL on the loopback address.

`python -m tests.postgres [--durable] COMMAND...` runs a command with DATABASE_URL pointing to one.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
from psycopg import sql

ADVICE = "These need PostgreSQL's server programs. On Debian or Ubuntu: apt install postgresql"


def programs():
    """The folder that holds initdb and pg_ctl, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def database_beside(url, name):
    """The URL of another database of the same server, made if need be."""
    with psycopg.connect(url, autocommit=True) as connection:
        if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
    return urlsplit(url)._replace(path=f"/{name}").geturl()


class Postgres:
    def __init__(self, *, durable=False):
        """Syncing is off unless `durable`: it guards against power cuts only, and slows the tests."""
        self.port = free_port()
        self.url = f"postgres://rami@127.0.0.1:{self.port}/postgres"
        self.options = f"-p {self.port} -h 127.0.0.1 -k '' -c max_connections=200 -c fsync={int(durable)}"

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="rami-postgres-"))
        # PostgreSQL refuses to run as root.
        self.as_user = ["runuser", "-u", "postgres", "--"] if os.geteuid() == 0 else []
        if self.as_user:
            shutil.chown(self.folder, "postgres")
        self._run("initdb", "--username=rami", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *exception):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", self.options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def _run(self, program, *args):
        command = [*self.as_user, programs() / program, *args, "--pgdata", self.folder / "data"]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    if not programs():
        sys.exit(ADVICE)
    signal.signal(signal.SIGTERM, lambda *_args: sys.exit(1))
    durable = sys.argv[1] == "--durable"
    with Postgres(durable=durable) as postgres:
        sys.exit(subprocess.call(sys.argv[1 + durable :], env={**os.environ, "DATABASE_URL": postgres.url}))
