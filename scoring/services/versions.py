"""Raising the versions of matches that show something that has changed: a player's name, or their rematch."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db.models import F, QuerySet

from rami.live import notifications
from scoring.models import Match
from scoring.signals import matches_touched


def touch(match_ids: Iterable[UUID]) -> None:
    """For a write that runs alone, since the matches are not locked in order."""
    if ids := list(match_ids):
        Match.objects.filter(pk__in=ids).update(version=F("version") + 1)
        matches_touched.send(Match, ids=ids)
        notifications.announce(*ids)


def touch_predecessors(rematch_ids: Iterable[UUID]) -> None:
    touch(Match.objects.filter(rematch__in=rematch_ids).values_list("pk", flat=True))


def set_deleted(matches: QuerySet[Match], moment: datetime | None) -> None:
    """Delete or restore many matches, in a write that runs alone."""
    if ids := list(matches.values_list("pk", flat=True)):
        Match.objects.filter(pk__in=ids).update(deleted_at=moment)
        touch(ids)
        touch_predecessors(ids)
