"""The thread that works out the reviews that are due. They wait in the database, so it can stop at any time."""

import logging

from django.db import Error, close_old_connections, connections

from rami.live import notifications
from rami.problems import redaction
from scoring.play.services import reviews

logger = logging.getLogger(__name__)

# Seconds. The database is polled this often, in case a notification is missed.
LONGEST_SLEEP = 30.0


def start() -> None:
    notifications.start_worker("rami-reviews", reviews.WORK, _work)


def _work() -> float:
    try:
        close_old_connections()
        if reviews.work_out_due():
            return 0
    except Error as error:
        logger.error("Cannot work out the reviews that are due: %s", redaction.describe(error))
    # Reviews are rare, and connections to PostgreSQL are few.
    connections.close_all()
    return LONGEST_SLEEP
