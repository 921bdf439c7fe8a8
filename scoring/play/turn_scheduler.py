"""The thread in which the server plays its turns. All its work is in the database, so it can stop at any time."""

import logging
import threading

from django.db import Error, close_old_connections
from django.db.models import Min
from django.utils import timezone

from rami.live import notifications
from rami.problems import redaction
from scoring.play.models import Game
from scoring.play.services import autoplay, journal

logger = logging.getLogger(__name__)

# A wake-up is only a hint, so the database is also asked this often.
LONGEST_SLEEP = 5.0
# A turn stays due while another process thinks about it.
WHILE_OTHERS_PLAY = 0.1


def start() -> None:
    threading.Thread(target=_run, name="rami-turns", daemon=True).start()


def _run() -> None:
    woken = threading.Event()
    with notifications.listening(journal.WORK, woken.set):
        while True:
            woken.clear()
            woken.wait(_work())


def _work() -> float:
    """Play what is due, and return the seconds until more is."""
    try:
        close_old_connections()
        played = autoplay.play_due_turns()
        due = Game.objects.aggregate(first=Min("due_at"))["first"]
    except Error as error:
        logger.error("Cannot play the turns that are due: %s", redaction.describe(error))
        return LONGEST_SLEEP
    shortest = 0 if played else WHILE_OTHERS_PLAY
    return min(LONGEST_SLEEP, max(shortest, (due - timezone.now()).total_seconds())) if due else LONGEST_SLEEP
