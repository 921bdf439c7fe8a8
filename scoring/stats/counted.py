"""Which seats the statistics look at."""

from django.db.models import Q, QuerySet

from scoring.models import Import, Seat, Stop

# Rounds count as soon as they are saved; a match counts once it has a result, for those who took part.
DECIDED = ~Q(match__ended="") & ~Q(match__stopped=Stop.ABANDONED) & (Q(rounds__gt=0) | Q(match__stopped=Stop.RESIGNED))


def seats() -> QuerySet[Seat]:
    there = Seat.objects.filter(match__deleted_at=None, match__practice=False)
    return there.exclude(match__added_by__in=Import.objects.filter(done=False))
