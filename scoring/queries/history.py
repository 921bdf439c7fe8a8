"""Finding a page of a long history without reading the rest of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from scoring import access
from scoring.models import Match, Mode, Seat, Status
from scoring.queries.periods import ALL_TIME, Period

# For a player with up to this many seats, listing them all is quicker than testing each of the club's matches.
FEW_SEATS = 500
# Each club adds to the UNION in `shortlist`, whose size SQLite limits. Past this many, the plain query is used.
MOST_CLUBS = 50


@dataclass(frozen=True)
class History:
    """A query for some clubs' matches, plus the digital ones in which their players or an account have a seat.

    One query with OR makes the database sort every match, so `shortlist` reads each club's matches and each club's or
    user's seats from an index. The filters on `_matches` decide the result; those on `_seats` only make it faster.
    """

    clubs: Sequence[UUID]
    _user: User | None
    _matches: QuerySet[Match]
    _seats: QuerySet[Seat]

    @classmethod
    def of_club(cls, club_id: UUID) -> Self:
        return cls([club_id], None, Match.objects.present(), Seat.objects.all())

    @classmethod
    def of_user(cls, user: User, *, deleted: bool = False) -> Self:
        found = cls(access.club_ids(user.pk), user, Match.objects.present(), Seat.objects.all())
        return found.restorable() if deleted else found

    def restorable(self) -> Self:
        """The same clubs' restorable matches instead. Any filters from `narrowed` are dropped."""
        return replace(self, _matches=Match.objects.restorable(), _seats=Seat.objects.none())

    def narrowed(
        self,
        *,
        club: UUID | None = None,
        player: UUID | None = None,
        status: str = "",
        mode: str = "",
        period: Period = ALL_TIME,
    ) -> Self:
        matches, seats = self._matches.filter(period.matches()), self._seats.filter(period.sort_keys())
        if club:
            matches = matches.filter(club=club)
            seats = seats.none() if club in self.clubs else seats
        if player:
            matches = _seating(matches, player)
        if status:
            playing = status == Status.PLAYING
            matches = matches.filter(ended="") if playing else matches.exclude(ended="")
            seats = seats.filter(in_play=playing)
        if mode:
            matches = matches.filter(mode=mode)
            seats = seats.none() if mode == Mode.TABLE else seats
        return replace(self, _matches=matches, _seats=seats)

    def after(self, sort_key: str) -> Self:
        return self._keyed(Q(sort_key__gt=sort_key))

    def before(self, sort_key: str) -> Self:
        return self._keyed(Q(sort_key__lt=sort_key))

    def _keyed(self, within: Q) -> Self:
        return replace(self, _matches=self._matches.filter(within), _seats=self._seats.filter(within))

    def all(self) -> QuerySet[Match]:
        held = Q(club__in=self.clubs) | (Q(user=self._user) if self._user else Q())
        return self._matches.filter(Q(club__in=self.clubs) | Q(pk__in=self._seats.filter(held).values("match")))

    def newest(self, count: int) -> QuerySet[Match]:
        return self.shortlist(count, "-sort_key").order_by("-sort_key")[:count]

    def shortlist(self, count: int, order: str) -> QuerySet[Match]:
        """A small set of matches that is sure to include the first `count` in `order` (`sort_key` or `-sort_key`)."""
        if len(self.clubs) > MOST_CLUBS:
            return self.all()
        holders: list[Q] = [*(Q(club=club) for club in self.clubs), *([Q(user=self._user)] if self._user else [])]
        wanted = self._seats.filter(Exists(self._matches.filter(pk=OuterRef("match")))).distinct()
        sources: list[QuerySet[Any]] = [self._matches.filter(club=club) for club in self.clubs]
        sources += [wanted.filter(holder) for holder in holders]
        keys = (source.order_by(order).values("sort_key")[:count] for source in sources)
        # Each part is wrapped in a subquery, since SQLite allows no LIMIT on a part of a UNION.
        first, *others = (Match.objects.filter(sort_key__in=some).values("sort_key") for some in keys)
        return Match.objects.filter(sort_key__in=first.union(*others))


def _seating(matches: QuerySet[Match], player_id: UUID) -> QuerySet[Match]:
    seats = Seat.objects.filter(player=player_id).order_by()
    if seats[FEW_SEATS:].exists():
        return matches.filter(Exists(seats.filter(match=OuterRef("pk"))))
    # By sort key and not by id, since that is what a club's index holds.
    return matches.filter(sort_key__in=seats.values("sort_key"))
