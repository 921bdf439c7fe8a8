"""Named locks, so that a job is done by one thread of one process.

Between processes they are PostgreSQL's advisory locks, which are released when a killed process's connection closes.
SQLite is served by a single process, which `only_server` makes sure of.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import NAMESPACE_OID, UUID, uuid5

import filelock
from django.db import Error, connection
from django.utils.translation import gettext as _

from rami.datadir import SetupError

_guard = threading.Condition()
_held: set[UUID | str] = set()


@contextmanager
def only_server() -> Iterator[None]:
    """Refuse a second server on one SQLite file: it would not hear of the first one's writes, nor share its locks.

    The operating system releases this lock when a process dies, so a crash leaves nothing to clean up.
    """
    if connection.vendor != "sqlite":
        yield
        return
    database = Path(connection.settings_dict["NAME"]).resolve()
    held = filelock.FileLock(database.with_name(f"{database.stem}.lock"), blocking=False, mode=0o600)
    try:
        held.acquire()
    except filelock.Timeout:
        message = _(
            "Another Rami 500 server is already using %(folder)s. Stop it, or set RAMI_DATA_DIR to another folder."
        )
        raise SetupError(message % {"folder": database.parent}) from None
    except OSError as error:
        message = _("Cannot use the database %(path)s (%(cause)s).")
        raise SetupError(message % {"path": database, "cause": error.strerror}) from None
    try:
        yield
    finally:
        held.release()


@contextmanager
def try_lock(name: UUID | str) -> Iterator[bool]:
    """Never waits. Yields whether the lock was free, in which case it is held until the block ends."""
    with _guard:
        free = name not in _held
        _held.add(name)
    if not free:
        yield False
        return
    try:
        with _advisory_lock(name, "pg_try_advisory_lock") as acquired:
            yield acquired
    finally:
        _release(name)


@contextmanager
def lock(name: str) -> Iterator[None]:
    """Wait until no other thread or process holds this lock."""
    with thread_lock(name), _advisory_lock(name, "pg_advisory_lock"):
        yield


@contextmanager
def thread_lock(name: str) -> Iterator[None]:
    """Wait until no other thread of this process holds this lock."""
    with _guard:
        _guard.wait_for(lambda: name not in _held)
        _held.add(name)
    try:
        yield
    finally:
        _release(name)


def _release(name: UUID | str) -> None:
    with _guard:
        _held.remove(name)
        _guard.notify_all()


@contextmanager
def _advisory_lock(name: UUID | str, function: str) -> Iterator[bool]:
    if connection.vendor != "postgresql":
        yield True
        return
    # PostgreSQL wants a 64-bit number.
    bits = (uuid5(NAMESPACE_OID, name) if isinstance(name, str) else name).bytes
    key = int.from_bytes(bits[:8], signed=True) ^ int.from_bytes(bits[8:], signed=True)
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [key])
        acquired = cursor.fetchone()[0] is not False
    try:
        yield acquired
    finally:
        if acquired:
            with suppress(Error), connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
