"""However a transaction ends, the next writer gets its turn."""

import sqlite3
from contextlib import closing, suppress

import pytest
from django.db import OperationalError, connection, transaction

from accounts.models import Club
from rami.database.sqlite3 import base

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite has one lock for all."),
]


@pytest.fixture
def queue():
    with transaction.atomic():
        return base._queues[str(connection.settings_dict["NAME"])]


@pytest.mark.parametrize("last_step", [lambda: None, lambda: 1 / 0, lambda: connection.close()])
@pytest.mark.parametrize("connected", [True, False])
def test_the_turn_lasts_as_long_as_the_transaction(queue, last_step, connected):
    if not connected:
        connection.close()
    with suppress(ZeroDivisionError), transaction.atomic():
        with transaction.atomic():
            Club.objects.create()
        assert queue.locked()
        last_step()
    assert not queue.locked()


def test_what_follows_a_commit_holds_nobody_up(queue):
    seen = []
    with transaction.atomic():
        transaction.on_commit(lambda: seen.append(queue.locked()))
    assert seen == [False]


def test_a_writer_that_another_process_keeps_out_gives_way(queue):
    connection.cursor().execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"), transaction.atomic():
            pass
    assert not queue.locked()
    connection.close()


def test_a_turn_that_never_ends_stops_no_one(queue, monkeypatch):
    monkeypatch.setattr(base, "LONGEST_IN_QUEUE", 0)
    with queue:
        with transaction.atomic():
            Club.objects.create(name="Patient")
        assert queue.locked()
    assert Club.objects.get().name == "Patient"
