"""Versions for lists that are read from many games.

A move would have to lock every player's counter to raise it. Instead the reader raises it, on finding a list that
differs from the one last read.
"""

import hashlib
from collections.abc import Callable
from typing import TypeVar

from accounts.models import User
from accounts.services.writing import acting_as
from scoring.play.models import ListVersion

T = TypeVar("T")


def read(user: User, name: str, read_list: Callable[[], T]) -> tuple[int, T]:
    """The list's version, and the list."""
    own = ListVersion.objects.filter(user=user, name=name)
    while True:
        # Before the list, so that a reader with an older list cannot overwrite one with a newer.
        version, known = own.values_list("version", "digest").first() or (0, None)
        found = read_list()
        digest = hashlib.sha256(repr(found).encode()).hexdigest()
        if digest == known:
            return version, found
        with acting_as(user):
            own.get_or_create(user=user, name=name)
            if own.filter(version=version).update(version=version + 1, digest=digest):
                return version + 1, found
