"""A database that a test may replace or ruin, and running commands on it in this process."""

import sqlite3
from contextlib import closing, contextmanager
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection

from rami.database import files
from tests.server import SUITE_DATABASE

NEWER = "INSERT INTO django_migrations (app, name, applied) VALUES ('scoring', '9999_later', '2999-01-01')"

sqlite_only = pytest.mark.skipif(bool(SUITE_DATABASE), reason="about SQLite's file")
postgres_only = pytest.mark.skipif(not SUITE_DATABASE, reason="run under python -m tests.postgres")


@contextmanager
def use_own_database(settings, folder):
    """Needs `transactional_db`. On SQLite it is a copy, so that a failure cannot spoil later tests."""
    settings.DATA_DIR = folder
    if SUITE_DATABASE:
        yield None
        return
    shared, own = connection.settings_dict["NAME"], folder / "rami.sqlite3"
    connection.close()
    files.snapshot(Path(shared), own)
    connection.settings_dict["NAME"] = own
    try:
        yield own
    finally:
        connection.close()
        connection.settings_dict["NAME"] = shared


def run(*args):
    call_command(*map(str, args), stdout=(said := StringIO()))
    return said.getvalue()


def execute(path, statements):
    with closing(sqlite3.connect(path)) as file:
        file.executescript(statements)
