"""Links that let someone watch a match, or keep its score, without an account."""

from collections.abc import Iterator, Sequence
from itertools import islice
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from rami.database import transactions
from rami.database.secret_links import digest
from rami.live import notifications
from rami.problems import NotFound
from scoring import access, problems
from scoring.models import Link, LinkKind, Match, Mode, StandingsLink

# Of those that exist when a link is made. Each takes a query to find, under the lock.
MOST_REMATCHES = 200


def create(user: User, match: Match, kind: LinkKind) -> Link:
    """Make a link to a match locked by `access.sharing`. It belongs to the user's club that has the match, if any."""
    if match.mode == Mode.DIGITAL and kind != LinkKind.WATCH:
        raise problems.DigitalMatch
    own = access.club_ids(user.pk)
    club = next((each for each in (match.club_id, *match.seats.values_list("club", flat=True)) if each in own), None)
    link = Link.objects.create(kind=kind, made_by=user, club_id=club)
    link.matches.add(*islice(_with_rematches(match), 1 + MOST_REMATCHES))
    return link


def _with_rematches(match: Match) -> Iterator[Match]:
    """The match and its chain of rematches, up to the first table match that was moved to another club."""
    yield match
    while match.rematch and (match.mode == Mode.DIGITAL or match.rematch.club_id == match.club_id):
        match = match.rematch
        yield match


def follow(match: Match, rematch: Match) -> None:
    """Add a new rematch to the match's links. A link of unknown maker stays behind a game: they may be anyone."""
    rematch.links.set(match.links.exclude(made_by=None) if match.mode == Mode.DIGITAL else match.links.all())


def find(secret: str) -> Link:
    try:
        return Link.objects.get(digest=digest(secret))
    except Link.DoesNotExist:
        raise problems.UnknownLink from None


def latest_match(link: Link) -> Match:
    for match in link.matches.filter(deleted_at=None).order_by("-created_at").iterator(10):
        if access.opens(link, match):
            return match
    raise NotFound


@transactions.write(alone=True)
def revoke(links: QuerySet[Link]) -> int:
    """Returns how many there were. Their long polls are woken, to be refused now and not at their timeout."""
    notifications.announce(*Match.objects.filter(links__in=links).values_list("pk", flat=True).distinct())
    return links.delete()[1].get(Link._meta.label, 0)


def revoke_in_club(club_id: UUID) -> None:
    revoke(Link.objects.filter(club=club_id))
    StandingsLink.objects.filter(club=club_id).delete()


def detach(matches: Sequence[UUID]) -> None:
    """Remove matches from their links, which go on working for their other matches, if they have any."""
    through = Link.matches.through.objects.filter(match__in=matches)
    links = list(through.values_list("link", flat=True))
    through.delete()
    Link.objects.filter(pk__in=links, matches=None).delete()
