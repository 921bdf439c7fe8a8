"""Housekeeping that a server does in the background: at start, since a laptop may not stay on, then hourly."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connections

from rami.database import locks
from rami.live import notifications

logger = logging.getLogger(__name__)

HOUR = 3600


def start(*chores: Callable[[], object]) -> None:
    threading.Thread(target=_run, args=chores, name="rami-chores", daemon=True).start()


def _run(*chores: Callable[[], object]) -> None:
    while True:
        for chore in chores:
            try:
                with locks.claim(notifications.topic_named(chore.__name__)) as ours:
                    if ours:
                        chore()
            except Exception:
                logger.exception("Could not %s", chore.__name__.replace("_", " "))
        connections.close_all()
        time.sleep(HOUR)
