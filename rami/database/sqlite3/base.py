"""Django's SQLite backend, with a queue for this process's writers.

SQLite's own waiting is a poll that slows to ten a second, so on a busy server newcomers keep overtaking.
"""

import threading
from typing import Any

from django.db.backends.sqlite3 import base

# Seconds. The queue is only for fairness: past this, a writer waits in SQLite's way, which has the real lock.
LONGEST_IN_QUEUE = 2.0

_queues: dict[str, threading.Lock] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    _turn: "threading.Lock | None" = None

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """Off as a transaction begins, and on again once it has ended."""
        if autocommit:
            self._give_way()
        elif self._turn is None:
            queue = _queues.setdefault(str(self.settings_dict["NAME"]), threading.Lock())
            self.ensure_connection()  # which would turn it on, and so give the turn away
            self._turn = queue if queue.acquire(timeout=LONGEST_IN_QUEUE) else None
        try:
            super().set_autocommit(autocommit, *args, **kwargs)
        except BaseException:
            self._give_way()
            raise

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._give_way()

    def _give_way(self) -> None:
        turn, self._turn = self._turn, None
        if turn:
            turn.release()
