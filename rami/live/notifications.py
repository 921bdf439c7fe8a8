"""Waking the clients that wait for a change. A topic is the UUID in their request's path, or one that the view names.

A notification carries no data: whoever is woken reads the current state again.
"""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from uuid import NAMESPACE_OID, UUID, uuid4, uuid5

from django.db import connection, transaction

CHANNEL = "rami"
# Identifies this process's notifications, so that the relay skips them: their waiters were woken directly.
SENDER = uuid4().hex

_lock = threading.Lock()
_waiters: dict[UUID, set[Callable[[], None]]] = {}


def topic_named(name: str) -> UUID:
    """A topic for the server's own use, which no request's path will hold."""
    return uuid5(NAMESPACE_OID, name)


def announce(*topics: UUID) -> None:
    """Wake the topics' waiters in every process, once the current transaction has committed."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            notices = [f"{SENDER} {topic}" for topic in topics]
            cursor.execute("SELECT pg_notify(%s, notice) FROM unnest(%s::text[]) AS notice", [CHANNEL, notices])
    transaction.on_commit(lambda: wake(*topics))


def wake(*topics: UUID) -> None:
    with _lock:
        waiters = [waiter for topic in topics for waiter in _waiters.get(topic, ())]
    for waiter in waiters:
        waiter()


def wake_all() -> None:
    wake(*topics())


@contextmanager
def listening(topic: UUID, waiter: Callable[[], None]) -> Iterator[None]:
    """Call `waiter` on each notification of the topic. It runs in the writer's thread, so should only set a flag."""
    with _lock:
        _waiters.setdefault(topic, set()).add(waiter)
    try:
        yield
    finally:
        with _lock:
            _waiters[topic].remove(waiter)
            if not _waiters[topic]:
                del _waiters[topic]


def start_worker(name: str, topic: UUID, work: Callable[[], float]) -> None:
    """Start a thread that calls `work`, then sleeps for the seconds returned, or until the topic is announced."""

    def run() -> None:
        woken = threading.Event()
        with listening(topic, woken.set):
            while True:
                woken.clear()
                woken.wait(work())

    threading.Thread(target=run, name=name, daemon=True).start()


@contextmanager
def subscription(topic: UUID) -> Iterator[asyncio.Event]:
    event, loop = asyncio.Event(), asyncio.get_running_loop()

    def waiter() -> None:
        # The event loop may have just closed, and that must not fail a write that is already saved.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(event.set)

    with listening(topic, waiter):
        yield event


def topics() -> list[UUID]:
    """The topics that someone is waiting on."""
    with _lock:
        return list(_waiters)
