"""Finding a page of a long history without reading the rest of it."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from scoring.models import Match, Seat

# Up to here it is quicker to list all of a player's matches than to look for them among the club's.
FEW_SEATS = 500
# Each club lengthens the query, and SQLite has a limit.
MOST_CLUBS = 50


def seating(matches: QuerySet[Match], player_id: UUID) -> QuerySet[Match]:
    seats = Seat.objects.filter(player=player_id).order_by()
    if seats[FEW_SEATS:].exists():
        return matches.filter(Exists(seats.filter(match=OuterRef("pk"))))
    # By sort key and not by id, since that is what a club's index holds.
    return matches.filter(sort_key__in=seats.values("match__sort_key"))


def shortlist(
    matches: QuerySet[Match], count: int, clubs: Sequence[UUID], user: User | None = None, *, newest: bool = True
) -> QuerySet[Match]:
    """A few of `matches`, among them the `count` newest or oldest. All are those clubs', or seat them or the user.

    Asked for all of these at once, a database sorts the whole history. One club's come in order from its index.
    """
    if len(clubs) > MOST_CLUBS:
        return matches
    sign = "-" if newest else ""
    seats = Seat.objects.filter(Q(club__in=clubs) | (Q(user=user) if user else Q()))
    away = seats.exclude(match__club__in=clubs).filter(Exists(matches.filter(pk=OuterRef("match"))))
    sources = [
        away.order_by(f"{sign}match__sort_key").values("match__sort_key").distinct(),
        *(matches.filter(club=club).order_by(f"{sign}sort_key").values("sort_key") for club in clubs),
    ]
    # Wrapped, since SQLite takes no limit on a part of a union.
    first, *others = (Match.objects.filter(sort_key__in=keys[:count]).values("sort_key") for keys in sources)
    return Match.objects.filter(sort_key__in=first.union(*others))
