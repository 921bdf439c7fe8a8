"""Jobs that a server runs in the background: once at start, since a laptop may not stay on for long, then hourly."""

import logging
import threading
import time
from collections.abc import Callable

from django.db import connections

from rami.database import locks

logger = logging.getLogger(__name__)

HOUR = 3600


def start(*jobs: Callable[[], object]) -> None:
    threading.Thread(target=_run, args=jobs, name="rami-periodic", daemon=True).start()


def _run(*jobs: Callable[[], object]) -> None:
    while True:
        for job in jobs:
            try:
                with locks.try_lock(job.__name__) as acquired:
                    if acquired:
                        job()
            except Exception:
                logger.exception("Could not %s", job.__name__.replace("_", " "))
        connections.close_all()
        time.sleep(HOUR)
