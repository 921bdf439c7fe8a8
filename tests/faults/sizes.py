"""The same tests come in two sizes: quick in the ordinary suite, and long with RAMI_LONG=1."""

import os
import time

import pytest

from tests.server import ON_SQLITE, PATIENCE, SUITE_DATABASE

LONG = os.environ.get("RAMI_LONG") == "1"
# The clients here outrun any club night.
UNLIMITED = {"RAMI_RATE_LIMITS": "off"}

needs_postgres = pytest.mark.skipif(not SUITE_DATABASE, reason="run with: python -m tests.postgres pytest")
needs_sqlite = pytest.mark.skipif(bool(SUITE_DATABASE) and not LONG, reason="the suite's run on SQLite has it")

SQLITE = pytest.param(ON_SQLITE, (), id="sqlite", marks=needs_sqlite)
POSTGRES = pytest.param({}, (), id="postgres", marks=needs_postgres)
WORKERS = pytest.param({}, ("--workers", 2), id="workers", marks=needs_postgres)


def size(quick, long):
    return long if LONG else quick


def eventually(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting until {what}."
        time.sleep(0.05)
    return found
