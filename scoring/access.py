"""Who may see and change a match. What the caller may not see does not exist."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from rami.web.problems import NotFound
from scoring.models import KEPT_AFTER_DELETION, Match, Mode, Player
from scoring.problems import DigitalMatch


def visible_players(user: User) -> QuerySet[Player]:
    return Player.objects.filter(club__in=user.memberships.values("club"))


def visible_matches(user: User, *, deleted: bool | None = False) -> QuerySet[Match]:
    """The matches that are there, those that can still be restored, or with None both."""
    present = Q(deleted_at=None)
    restorable = Q(deleted_at__gt=timezone.now() - KEPT_AFTER_DELETION)
    state = {False: present, True: restorable, None: present | restorable}[deleted]
    return Match.objects.filter(state, club__in=user.memberships.values("club"))


def readable_match(user: User, match_id: UUID) -> Match:
    return _one(visible_matches(user), match_id)


@contextmanager
def writing(user: User, match_id: UUID, *, deleted: bool | None = False, digital: bool = False) -> Iterator[Match]:
    """One transaction with the match locked, so that writers take turns."""
    with transaction.atomic():
        match = _one(visible_matches(user, deleted=deleted).select_for_update(of=["self"]), match_id)
        if match.mode == Mode.DIGITAL and not digital:
            raise DigitalMatch
        yield match


def _one(matches: QuerySet[Match], match_id: UUID) -> Match:
    try:
        return matches.get(pk=match_id)
    except Match.DoesNotExist:
        raise NotFound from None
