"""Waking the clients that wait for a change. A topic is the UUID in their request's path.

A wake-up is only a hint: it carries nothing, and whoever is woken asks again.
"""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db import transaction

_lock = threading.Lock()
_waiters: dict[UUID, dict[asyncio.Event, asyncio.AbstractEventLoop]] = {}


def announce(topic: UUID) -> None:
    """Wake the topic once the current transaction is committed, and so can be read."""
    transaction.on_commit(lambda: wake(topic))


def wake(topic: UUID) -> None:
    with _lock:
        waiters = list(_waiters.get(topic, {}).items())
    for event, loop in waiters:
        # A loop that has just closed must not fail a write that is already saved.
        with suppress(RuntimeError):
            loop.call_soon_threadsafe(event.set)


@contextmanager
def subscription(topic: UUID) -> Iterator[asyncio.Event]:
    event = asyncio.Event()
    with _lock:
        _waiters.setdefault(topic, {})[event] = asyncio.get_running_loop()
    try:
        yield event
    finally:
        with _lock:
            del _waiters[topic][event]
            if not _waiters[topic]:
                del _waiters[topic]


def topics() -> list[UUID]:
    """Those that someone is waiting on."""
    with _lock:
        return list(_waiters)
