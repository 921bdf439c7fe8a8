"""Giving players back the time during which no server was working.

While a clock runs, the servers store a heartbeat. A gap in it is an outage, whatever the cause: a restart, a laptop
asleep, a database that was away or a full disk.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from rami.database import locks, transactions
from rami.problems import NotFound
from scoring.play import access
from scoring.play.models import Game, Heartbeat
from scoring.play.services import clock, publishing

# Each beat is a write to disk, so a clock of hours or days gets fewer.
BEAT, SLOW_BEAT = timedelta(seconds=5), timedelta(minutes=1)
LONGEST_QUICK_TURN = 600
BEATS_MISSED = 3
# A shorter gap means that another process was serving, or has just given the time back.
SHORTEST_OUTAGE = timedelta(seconds=1)
# The least that a turn has left afterwards: a phone takes a moment to find the server again.
SECONDS_TO_RECONNECT = 10


def keep_time(*, interrupted: bool = False) -> None:
    """Make up for any outage, then beat. `interrupted` says that this process has just started, or failed."""
    timed = Game.objects.filter(due_at__isnull=False, deadline__isnull=False)
    running = list(timed.values_list("pk", "turn_seconds", "turn_began_at"))
    if not running:
        return
    with locks.lock("heartbeat"):
        now, last = timezone.now(), Heartbeat.objects.values_list("at", flat=True).first()
        is_due = False
        for game_id, turn_seconds, began in running:
            beat = BEAT if (turn_seconds or 0) <= LONGEST_QUICK_TURN else SLOW_BEAT
            is_due |= interrupted or last is None or now - last >= beat
            if _unattended(began, last) > (SHORTEST_OUTAGE if interrupted else BEATS_MISSED * beat):
                with suppress(NotFound):
                    _give_back(game_id, last)
        if is_due:
            Heartbeat.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


def _unattended(turn_began_at: datetime | None, last_beat: datetime | None) -> timedelta:
    """How long since a server was last known to be working: at a beat, or when it began this turn."""
    now = timezone.now()
    return now - max(filter(None, (turn_began_at, last_beat)), default=now)


@transactions.write()
def _give_back(game_id: UUID, last_beat: datetime | None) -> None:
    game = access.lock(game_id)
    if game.deadline and game.turn_seconds:
        soonest = timezone.now() + timedelta(seconds=min(game.turn_seconds, SECONDS_TO_RECONNECT))
        bots_may_call = not clock.is_due_at_deadline(game)
        game.deadline = game.due_at = max(game.deadline + _unattended(game.turn_began_at, last_beat), soonest)
        if bots_may_call:
            game.due_at = min(game.deadline, soonest + clock.TIME_TO_CALL)
        publishing.publish(game, [])
