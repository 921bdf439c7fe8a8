"""Exports as files to save, with dates in the current time zone."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone

from accounts.models import Club, User
from accounts.services import clubs
from rami.problems import NotFound
from scoring import access
from scoring.exports import exporter
from scoring.models import Match
from scoring.queries.periods import Period

_KINDS = {"csv": (exporter.as_csv, "text/csv; charset=utf-8"), "json": (exporter.as_json, "application/json")}


def of_match(user: User, match: Match, kind: str) -> HttpResponse:
    mine = clubs.clubs_of(user)
    # Export for the user's own club: the match's or, for a digital match hosted elsewhere, the one that joined it.
    own = mine.filter(matches=match).first() or mine.filter(pk__in=match.seats.values("club")).first()
    return _download(Match.objects.filter(pk=match.pk), (own or user.default_club).pk, kind, f"match-{match.day}")


def of_club(club: Club, kind: str, period: Period) -> HttpResponse:
    matches = access.club_history(club.pk).filter(period.matches())
    # CSV cannot mark a game as practice, so those are left out.
    chosen = matches.filter(practice=False) if kind == "csv" else matches
    return _download(chosen, club.pk, kind, f"club-{timezone.localdate()}")


def _download(matches: QuerySet[Match], club_id: UUID, kind: str, name: str) -> HttpResponse:
    if kind not in _KINDS:
        raise NotFound
    write, content_type = _KINDS[kind]
    headers = {"Content-Disposition": f'attachment; filename="rami-{name}.{kind}"', "Cache-Control": "no-store"}
    return HttpResponse(write(matches, club_id), content_type=content_type, headers=headers)
