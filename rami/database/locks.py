"""Making sure that a piece of work is done by one thread of one process.

PostgreSQL's advisory locks die with their connection, so a killed process leaves no claim behind.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db import Error, connection

_lock = threading.Lock()
_held: set[UUID] = set()


@contextmanager
def claim(work: UUID) -> Iterator[bool]:
    """Whether the work is ours until the block ends. It never waits."""
    with _lock:
        free = work not in _held
        _held.add(work)
    if not free:
        yield False
        return
    try:
        with _among_processes(work, "pg_try_advisory_lock") as ours:
            yield ours
    finally:
        _held.remove(work)


@contextmanager
def in_turn(work: UUID) -> Iterator[None]:
    """Wait for any other process that is at this work."""
    with _among_processes(work, "pg_advisory_lock"):
        yield


@contextmanager
def _among_processes(work: UUID, function: str) -> Iterator[bool]:
    if connection.vendor != "postgresql":
        yield True
        return
    key = int.from_bytes(work.bytes[:8], signed=True) ^ int.from_bytes(work.bytes[8:], signed=True)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [key])
        ours = cursor.fetchone()[0] is not False
    try:
        yield ours
    finally:
        if ours:
            with suppress(Error), connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
