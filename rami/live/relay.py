"""Receiving the notifications of other processes, through PostgreSQL's LISTEN."""

import logging
import threading
import time
from contextlib import suppress
from uuid import UUID

from django.db import Error, connection

from rami.live import notifications
from rami.problems import redaction

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


def start() -> None:
    if connection.vendor == "postgresql":
        threading.Thread(target=_run, name="rami-relay", daemon=True).start()


def _run() -> None:
    said = ""
    while True:
        try:
            with connection.cursor() as cursor, connection.wrap_database_errors:
                cursor.execute(f"LISTEN {notifications.CHANNEL}")
                said = ""
                # Notifications sent while we were not listening are lost, so make every waiter check again.
                notifications.wake_all()
                for notice in connection.connection.notifies():
                    _relay(notice.payload)
        except Error as error:
            if said != redaction.describe(error):
                said = redaction.describe(error)
                logger.error("Cannot hear the other processes: %s", said)
        with suppress(Error):
            connection.close()
        time.sleep(RETRY_SECONDS)


def _relay(payload: str) -> None:
    sender, _space, topic = payload.partition(" ")
    if sender != notifications.SENDER:
        with suppress(ValueError):
            notifications.wake(UUID(topic))
