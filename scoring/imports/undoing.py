"""Undoing a whole import."""

from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Club, User
from accounts.services import clubs
from rami.database import transactions
from rami.problems import NotFound
from scoring.imports import problems, storing
from scoring.models import KEPT_AFTER_DELETION, Import, Match, Player, Seat
from scoring.services import recount, versions


def _undoable() -> QuerySet[Import]:
    """For as long as the matches that they replaced can be restored."""
    recent = Import.objects.filter(done=True, touched_at__gt=timezone.now() - KEPT_AFTER_DELETION)
    return recent.exclude(public_id=None)


def recent(club: Club) -> QuerySet[Import]:
    present = Count("matches", filter=Q(matches__club=club, matches__deleted_at=None))
    return _undoable().filter(club=club).annotate(match_count=present).order_by("-pk")


def undo(public_id: UUID, user: User | None) -> Club:
    """Erase its matches and the players that only they had, and restore what it replaced. The host passes no user."""
    storing.discard_dead_imports()
    with transactions.write(alone=True):
        if not (batch := _undoable().filter(public_id=public_id).first()):
            raise NotFound
        if user:
            (clubs.membership if batch.made_by_id == user.pk else clubs.owned_club)(user, batch.club_id)
        if Import.objects.filter(club=batch.club_id, done=False).exists():
            raise problems.ImportUnderWay
        # A match that was moved to another club stays there. One that was edited is only deleted, and can be restored.
        batch.matches.exclude(club=batch.club_id).update(added_by=None)
        if batch.matches.exclude(deleted_at=None).filter(replaced_by__done=True).exists():
            raise problems.UpdatedSince
        versions.set_deleted(batch.matches.exclude(edited_at=None).filter(deleted_at=None), timezone.now())
        batch.matches.exclude(edited_at=None).update(added_by=None, import_key="")
        versions.set_deleted(
            Match.objects.kept().filter(replaced_by=batch, club=batch.club_id).exclude(deleted_at=None), None
        )
        elsewhere = Seat.objects.filter(player=OuterRef("pk")).exclude(match__added_by=batch)
        Player.objects.filter(~Exists(elsewhere), added_by=batch, user=None).update(pending_in=batch)
        # Unfinished again, it is hidden at once, and erased even if the server stops.
        Import.objects.filter(pk=batch.pk).update(done=False, given_up=True)
        recount.history_changed(batch.club_id)
    storing.discard(batch)
    return batch.club
