from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleting
from rami.live import notifications
from rami.server import periodic
from rami.server.signals import server_started
from scoring.models import Seat
from scoring.play import access, reviewer, turn_scheduler
from scoring.play.models import Game, Status
from scoring.play.queries import turns
from scoring.play.services import leaving, lessons
from scoring.signals import matches_touched


@receiver(server_started)
def start_playing(**kwargs: Any) -> None:
    turn_scheduler.start()
    reviewer.start()
    periodic.start(lessons.discard_old_lessons)


@receiver(account_deleting)
def leave_games(user: User, heir: User | None, **kwargs: Any) -> None:
    """Give the account's seats to `heir`. If there is none, or it already sits in that game, resign instead."""
    own = Seat.objects.filter(user=user)
    # A waiting rematch names this account among those who are missing.
    _touch(Game.objects.filter(status=Status.WAITING, match__rematch_of__seats__user=user))
    if heir:
        own.exclude(match__seats__user=heir).update(user=heir)
        notifications.announce(*turns.topics([heir.pk]))
    for match_id in list(own.filter(in_play=True).values_list("match", flat=True)):
        game = access.lock(match_id)
        leaving.resign(game, game.match.seats.get(user=user))


@receiver(matches_touched)
def touch_games(ids: list[UUID], **kwargs: Any) -> None:
    """A game shows its match's names and rematch. A waiting rematch also shows the names of the game before it."""
    _touch(Game.objects.filter(pk__in=ids))
    _touch(Game.objects.filter(status=Status.WAITING, match__rematch_of__in=ids).exclude(pk__in=ids))


def _touch(games: QuerySet[Game]) -> None:
    if ids := list(games.values_list("pk", flat=True)):
        Game.objects.filter(pk__in=ids).update(version=F("version") + 1)
        seated = Seat.objects.filter(match__in=ids, in_play=True).values_list("user", flat=True)
        notifications.announce(*ids, *turns.topics(set(seated)))
