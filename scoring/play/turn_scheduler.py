"""The thread that plays the turns that are due. Its state is all in the database, so it can stop at any time."""

import logging
import threading

from django.db import Error, close_old_connections
from django.db.models import Min
from django.utils import timezone

from rami.live import notifications
from rami.problems import redaction
from scoring.play.models import Game
from scoring.play.services import autoplay, publishing

logger = logging.getLogger(__name__)

# Seconds. The database is polled at least this often, in case a notification is missed.
LONGEST_SLEEP = 5.0
# Seconds. A turn stays due while another process plays it, so sleep this long instead of spinning.
WHILE_OTHERS_PLAY = 0.1


def start() -> None:
    threading.Thread(target=_run, name="rami-turns", daemon=True).start()


def _run() -> None:
    woken = threading.Event()
    with notifications.listening(publishing.WORK, woken.set):
        while True:
            woken.clear()
            woken.wait(_work())


def _work() -> float:
    """Play the turns that are due, and return the seconds to sleep."""
    try:
        close_old_connections()
        played = autoplay.play_due_turns()
        due = Game.objects.aggregate(first=Min("due_at"))["first"]
    except Error as error:
        logger.error("Cannot play the turns that are due: %s", redaction.describe(error))
        return LONGEST_SLEEP
    shortest = 0 if played else WHILE_OTHERS_PLAY
    return min(LONGEST_SLEEP, max(shortest, (due - timezone.now()).total_seconds())) if due else LONGEST_SLEEP
