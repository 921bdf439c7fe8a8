"""Links that let someone watch a match, or keep its score, without an account."""

from collections.abc import Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from rami.database.secret_links import digest
from rami.problems import NotFound
from scoring import problems
from scoring.models import Link, LinkKind, Match, Mode


@transaction.atomic
def create(match: Match, kind: LinkKind) -> Link:
    if match.mode == Mode.DIGITAL and kind != LinkKind.WATCH:
        raise problems.DigitalMatch
    link = Link.objects.create(kind=kind)
    link.matches.add(*_with_rematches(match))
    return link


def _with_rematches(match: Match) -> Iterator[Match]:
    """The match and its chain of rematches, up to the first that is in another club and so not ours to share."""
    yield match
    while match.rematch and match.rematch.club_id == match.club_id:
        match = match.rematch
        yield match


def find(secret: str) -> Link:
    try:
        return Link.objects.get(digest=digest(secret))
    except Link.DoesNotExist:
        raise problems.UnknownLink from None


def latest_match(link: Link) -> Match:
    if match := link.matches.filter(deleted_at=None).order_by("created_at").last():
        return match
    raise NotFound


def revoke(link: Link) -> None:
    link.delete()


def revoke_in_club(club_id: UUID) -> None:
    Link.objects.filter(Q(matches__club=club_id) | Q(matches__seats__club=club_id)).delete()


def detach(match: Match) -> None:
    """Remove the match from its links, which go on working for their other matches."""
    match.links.clear()
    drop_unused()


def drop_unused() -> None:
    Link.objects.filter(matches=None).delete()
