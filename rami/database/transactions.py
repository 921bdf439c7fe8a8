"""The transactions that writes run in, and the one order in which they take their locks.

1. The server-wide lock. Ordinary writes share it. The rare ones that delete, rename or reassign what other rows refer
   to hold it alone, and so need no other lock.
2. Matches, with their games: an earlier one before its rematch.
3. One club, to add a player to it.
4. The lock on all clubs' statistics.

On SQLite every transaction runs alone anyway. On both, what a write relies on must be read inside its transaction.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection, transaction

# PostgreSQL's advisory locks with two keys, which cannot clash with the one-key locks of `locks.py`.
_SERVER, _STATISTICS = (500, 1), (500, 4)
# Seconds after which a long job commits, and seconds for which it then lets others write.
# SQLite's waiting writers retry every 0.1 s, so they could miss a shorter pause.
LONGEST_BATCH = 0.15
PAUSE = 0.11

_is_alone: ContextVar[bool | None] = ContextVar("is_alone", default=None)


@contextmanager
def write(*, alone: bool = False) -> Iterator[None]:
    """A transaction that holds the server-wide lock, shared or alone. It can be nested, and used as a decorator."""
    outer = _is_alone.get()
    if alone and outer is False:
        raise RuntimeError("A shared write cannot go on alone: two that tried would deadlock.")
    token = _is_alone.set(alone or bool(outer))
    try:
        with transaction.atomic():
            if outer is None:
                _lock("pg_advisory_xact_lock" if alone else "pg_advisory_xact_lock_shared", _SERVER)
            yield
    finally:
        _is_alone.reset(token)


def lock_statistics() -> None:
    """One lock for all clubs, since a game ends in the histories of several, in no particular order."""
    _lock("pg_advisory_xact_lock", _STATISTICS)


def _lock(function: str, keys: tuple[int, int]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {function}(%s, %s)", keys)


def in_batches(step: Callable[[], bool]) -> None:
    """Call `step` until it returns False, alone. A short job is one transaction; a long one commits as it goes.

    Each step must therefore be small, check again what it relies on, and leave everything consistent.
    """
    while True:
        with write(alone=True):
            deadline = time.monotonic() + LONGEST_BATCH
            while (more := step()) and time.monotonic() < deadline:
                pass
        if not more:
            return
        time.sleep(PAUSE)
