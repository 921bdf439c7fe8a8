"""Django's SQLite backend, with a queue for this process's writers.

SQLite waits for its lock by polling, as slowly as ten times a second, so new writers can starve one that is waiting.
"""

import threading
from typing import Any

from django.db.backends.sqlite3 import base

# Seconds. The queue is only for fairness: after this long a writer skips it, and waits for SQLite's own lock.
LONGEST_IN_QUEUE = 2.0

_queues: dict[str, threading.Lock] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    _queue_lock: "threading.Lock | None" = None

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """Queue when a transaction begins (autocommit goes off), and let the next writer in when it ends."""
        if autocommit:
            self._release_queue()
        elif self._queue_lock is None:
            queue = _queues.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
            self.ensure_connection()  # first, since connecting turns autocommit on and would release the lock
            self._queue_lock = queue if queue.acquire(timeout=LONGEST_IN_QUEUE) else None
        try:
            super().set_autocommit(autocommit, *args, **kwargs)
        except BaseException:
            self._release_queue()
            raise

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._release_queue()

    def _release_queue(self) -> None:
        turn, self._queue_lock = self._queue_lock, None
        if turn:
            turn.release()
