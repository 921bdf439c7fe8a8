"""The thread that plays the turns that are due. Its state is all in the database, so it can stop at any time."""

import logging
import time

from django.db import Error, close_old_connections
from django.db.models import Min
from django.utils import timezone

from rami.live import notifications
from rami.problems import redaction
from scoring.play.models import Game
from scoring.play.services import autoplay, outages, publishing

logger = logging.getLogger(__name__)

# Seconds. The database is polled at least this often, in case a notification is missed.
LONGEST_SLEEP = 5.0
# Seconds. A turn stays due while another process plays it, so sleep this long instead of spinning.
WHILE_OTHERS_PLAY = 0.1
# Seconds. Bots can take many turns in one, and need not each pay for a look at the heartbeat.
BETWEEN_CHECKS = 1.0


def start() -> None:
    notifications.start_worker("rami-turns", publishing.WORK, Scheduler().work)


class Scheduler:
    def __init__(self) -> None:
        # By the wall clock, which also runs while the machine sleeps. None at the start and after a failure.
        self._checked_at: float | None = None

    def work(self) -> float:
        """Play the turns that are due, and return the seconds to sleep."""
        try:
            close_old_connections()
            self._check_for_outage()
            played = autoplay.play_due_turns()
            due = Game.objects.aggregate(first=Min("due_at"))["first"]
        except Error as error:
            logger.error("Cannot play the turns that are due: %s", redaction.describe(error))
            self._checked_at = None
            return LONGEST_SLEEP
        shortest = 0 if played else WHILE_OTHERS_PLAY
        return min(LONGEST_SLEEP, max(shortest, (due - timezone.now()).total_seconds())) if due else LONGEST_SLEEP

    def _check_for_outage(self) -> None:
        if self._checked_at is None or abs(time.time() - self._checked_at) >= BETWEEN_CHECKS:
            outages.keep_time(interrupted=self._checked_at is None)
            self._checked_at = time.time()
