"""Which seats the statistics look at, and which of those count as a match played or won."""

from uuid import UUID

from django.db.models import F, Q, QuerySet

from scoring.models import Import, Match, Mode, Seat, Stop
from scoring.queries.periods import Period

_TOOK_PART = Q(rounds__gt=0) | Q(unplayed_rounds__gt=0) | Q(match__stopped__in=[Stop.RESIGNED, Stop.RESULT])
# The match ended, was not abandoned, and this seat took part in it.
DECIDED = Q(in_play=False) & _TOOK_PART & ~Q(match__stopped=Stop.ABANDONED)
WON = Q(match__winner=F("number")) & DECIDED


def seats() -> QuerySet[Seat]:
    counted = Seat.objects.filter(match__deleted_at=None, match__practice=False).order_by()
    return counted.exclude(match__added_by__in=Import.objects.filter(done=False))


def during(club_id: UUID, period: Period) -> QuerySet[Seat]:
    """Filtered by match or seat, as in `in_play`, so that a short period costs little in a long history."""
    at_the_table = Match.objects.filter(period.matches(), club=club_id, mode=Mode.TABLE)
    digital = Q(club=club_id) & period.matches("match__")
    return seats().filter(Q(match__in=at_the_table) | digital).exclude(player=None)


def finished(club_id: UUID) -> QuerySet[Seat]:
    return seats().filter(player__club=club_id, in_play=False)


def in_play(club_id: UUID) -> QuerySet[Seat]:
    """Filtered by match or seat: filtering by player would scan their whole history."""
    at_the_table = Match.objects.filter(club=club_id, ended="", mode=Mode.TABLE)
    return seats().filter(Q(match__in=at_the_table) | Q(club=club_id, in_play=True)).exclude(player=None)
