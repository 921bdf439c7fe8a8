"""Periodic clean-up: expired sessions, counters and form submissions, and old guest accounts that hold nothing."""

import time
from datetime import timedelta

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import Club, Invitation, Membership, User
from accounts.services import users
from rami.database import transactions
from rami.web import rate_counters, submissions
from scoring.models import Match, Player, Seat

EMPTY_GUEST_KEPT = timedelta(days=30)


def delete_expired() -> None:
    SessionStore.clear_expired()
    AccessAttempt.objects.filter(attempt_time__lt=timezone.now() - settings.AXES_COOLOFF_TIME).delete()
    rate_counters.delete_expired(int(time.time()))
    submissions.delete_expired()


def remove_empty_guests() -> None:
    waiting = list(_empty_guests().values_list("pk", flat=True))

    def step() -> bool:
        # Checked again: the guest may have just started their first match.
        if guest := _empty_guests().filter(pk=waiting.pop()).first():
            users.delete_account(guest)
        return bool(waiting)

    if waiting:
        transactions.in_batches(step)


def _empty_guests() -> QuerySet[User]:
    """Old guest accounts that have no seat, and whose clubs have no match, player, invitation or other member."""
    club = OuterRef("pk")
    in_use = Club.objects.filter(
        Exists(Match.objects.filter(club=club))
        | Exists(Player.objects.filter(club=club))
        | Exists(Seat.objects.filter(club=club))
        | Exists(Invitation.objects.filter(club=club))
        | Exists(Membership.objects.filter(club=club, is_owner=False))
    )
    guests = User.objects.filter(username=None, created_at__lt=timezone.now() - EMPTY_GUEST_KEPT)
    return guests.filter(
        ~Exists(Seat.objects.filter(user=OuterRef("pk"))), ~Exists(in_use.filter(memberships__user=OuterRef("pk")))
    )
