"""A fresh `rami serve` with the floor beside the product."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from tests.server import Server

SETTINGS = {
    "DJANGO_SETTINGS_MODULE": "benchmarks.floor.settings",
    "RAMI_RATE_LIMITS": "off",
    "RAMI_DAILY_BACKUPS": "0",
}
LOG_SHOWN = 5_000


@contextmanager
def serving(*, workers: int = 1, database: str | None = None) -> Iterator[Server]:
    """`database` is a URL, or empty for SQLite. By default, DATABASE_URL says which kind to use."""
    env = SETTINGS if database is None else SETTINGS | {"DATABASE_URL": database}
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, "--workers", workers, env=env).start()
        try:
            yield server
        finally:
            server.stop()
            # The cause of a 500 is only there.
            sys.stderr.write(server.errors[-LOG_SHOWN:])
