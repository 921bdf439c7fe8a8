"""A club's records. A tie goes to whoever got there first."""

from dataclasses import dataclass

from django.db.models import F, QuerySet

from accounts.models import Club
from scoring.models import Ending, Match, Player, Seat
from scoring.stats import counted


@dataclass
class Record:
    player: Player
    match: Match
    value: int


@dataclass
class Records:
    best_round: Record | None
    biggest_comeback: Record | None
    shortest_match: Record | None


def of_club(club: Club) -> Records:
    seats = counted.seats().filter(player__club=club).select_related("player", "match")
    winners = seats.filter(counted.DECIDED, match__winner=F("number"))
    # A sheet does not say what target it was played to, but reaching the usual one is evidence enough.
    whole_matches = winners.filter(match__ended__in=[Ending.TARGET, Ending.IMPORTED], total__gte=500)
    return Records(
        _first(seats.exclude(best_round=None), "-best_round"),
        _first(winners.filter(deficit__gt=0), "-deficit"),
        _first(whole_matches, "match__round_count"),
    )


def _first(seats: QuerySet[Seat], order: str) -> Record | None:
    best = seats.annotate(value=F(order.lstrip("-"))).order_by(order, "match__sort_key", "number").first()
    return Record(best.player, best.match, best.value) if best and best.player else None
