"""Atomic counters for rate limits. Call outside any transaction, whose rollback would undo the count.

SQLite has a single server process, so there the counts stay in memory and a flood never takes the write lock.
"""

import threading

from django.db import connection

from rami.models import RateCounter

_ADD = """
    INSERT INTO rami_ratecounter AS old (key, count, until) VALUES (%(key)s, %(amount)s, %(until)s)
    ON CONFLICT (key) DO UPDATE SET
        count = %(amount)s + CASE WHEN old.until > %(now)s THEN old.count ELSE 0 END,
        until = CASE WHEN old.until > %(now)s THEN old.until ELSE %(until)s END
    RETURNING count, until
"""

_lock = threading.Lock()
_in_memory: dict[str, tuple[int, int]] = {}


def add(key: str, amount: int, now: int, seconds: int) -> tuple[int, int]:
    """Add to a counter. Returns the new count and when it expires, which is `seconds` after its first use."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(_ADD, {"key": key, "amount": amount, "now": now, "until": now + seconds})
            count, until = cursor.fetchone()
        return count, until
    with _lock:
        count, until = _in_memory.get(key, (0, 0))
        _in_memory[key] = (count + amount, until) if until > now else (amount, now + seconds)
        return _in_memory[key]


def delete_expired(now: int) -> None:
    RateCounter.objects.filter(until__lte=now).delete()
    with _lock:
        for key in [key for key, (_count, until) in _in_memory.items() if until <= now]:
            del _in_memory[key]
