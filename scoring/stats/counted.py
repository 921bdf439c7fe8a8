"""Which seats the statistics look at, and which of those count as a match played or won."""

from uuid import UUID

from django.db.models import F, Q, QuerySet

from scoring.models import Import, Match, Mode, Seat, Stop
from scoring.queries.periods import Period

_TOOK_PART = Q(rounds__gt=0) | Q(unplayed_rounds__gt=0) | Q(match__stopped__in=[Stop.RESIGNED, Stop.RESULT])
# Partners win and lose together, even one who sat out every round.
_TOOK_PART |= Q(team__isnull=False, match__round_count__gt=0)
# The match ended, was not abandoned, and this seat took part in it.
DECIDED = Q(in_play=False) & _TOOK_PART & ~Q(match__stopped=Stop.ABANDONED)
# A match's `winner` is one seat, and its partners share the first rank with it.
_ON_THE_WINNING_SIDE = Q(match__winner=F("number")) | Q(match__winner__isnull=False, team__isnull=False, rank=1)
WON = _ON_THE_WINNING_SIDE & DECIDED


def seats() -> QuerySet[Seat]:
    counted = Seat.objects.filter(match__deleted_at=None, match__practice=False).order_by()
    return counted.exclude(match__added_by__in=Import.objects.filter(done=False))


def finished(club_id: UUID) -> QuerySet[Seat]:
    return seats().filter(player__club=club_id, in_play=False)


def during(club_id: UUID, period: Period) -> QuerySet[Seat]:
    return _some(club_id, at_the_table=period.matches(), digital=period.matches("match__"))


def in_play(club_id: UUID) -> QuerySet[Seat]:
    return _some(club_id, at_the_table=Q(ended=""), digital=Q(in_play=True))


def _some(club_id: UUID, *, at_the_table: Q, digital: Q) -> QuerySet[Seat]:
    """A filter on the club's table matches, and one on its seats in digital games.

    Each can use an index. Filtering by player would scan their whole history, and with OR PostgreSQL scans every seat.
    """
    matches = Match.objects.filter(at_the_table, club=club_id, mode=Mode.TABLE)
    ids = Seat.objects.order_by().values("pk")
    found = ids.filter(match__in=matches).union(ids.filter(digital, club=club_id), all=True)
    return seats().filter(pk__in=found).exclude(player=None)
