"""A club's records."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Case, F, Q, QuerySet, Subquery, When

from scoring.models import Ending, Match, Player, Seat
from scoring.stats.counted import WON

# An imported sheet has no known target, so a winner with 500 or more is taken to have played a full match.
_FULL_MATCH = Q(total__gte=500, match__ended__in=[Ending.TARGET, Ending.IMPORTED])
# A side gains points faster than one player can, so it sets no record for a whole match.
_WON_ALONE = WON & Q(team=None)
# Each record's contenders, the column that it compares, and whether more is better.
_CONTESTS = {
    "best_round": (Q(best_round__isnull=False), "best_round", True),
    "biggest_comeback": (Q(deficit__gt=0) & _WON_ALONE, "deficit", True),
    "shortest_match": (_FULL_MATCH & _WON_ALONE, "match__round_count", False),
}


@dataclass
class Record:
    player: Player
    match: Match
    value: int
    seat_id: int


def of(seats: QuerySet[Seat]) -> dict[str, Record | None]:
    """The holder of each record among these seats, in one query. A tie goes to whoever got there first."""
    bests: list[Any] = [
        Subquery(seats.filter(contenders).order_by("-" * most + column, "sort_key", "number").values("pk")[:1])
        for contenders, column, most in _CONTESTS.values()
    ]
    # Null where the seat is no contender.
    values = {f"for_{name}": Case(When(who, then=F(column))) for name, (who, column, _most) in _CONTESTS.items()}
    holders = Seat.objects.filter(pk__in=bests).annotate(**values).select_related("player", "match")
    oldest_first = list(holders.order_by("sort_key", "number"))
    return {name: _record(oldest_first, f"for_{name}", most) for name, (_who, _column, most) in _CONTESTS.items()}


def _record(holders: list[Seat], figure: str, most: bool) -> Record | None:
    claims = [Record(seat.player, seat.match, getattr(seat, figure), seat.pk) for seat in holders if seat.player]
    valid = [claim for claim in claims if claim.value is not None]
    return min(valid, key=lambda claim: -claim.value if most else claim.value, default=None)
