"""The order in which players finished their matches, and the streaks and rivalries that follow from it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby, permutations
from operator import attrgetter
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from scoring.models import Seat
from scoring.stats.counted import DECIDED


class Finish(NamedTuple):
    """How one player ended one match."""

    player: str
    match: str
    played_at: datetime
    day_only: bool
    rank: int
    won: bool | None


def of(seats: QuerySet[Seat]) -> list[Finish]:
    """Oldest first, as the other functions here need."""
    decided = seats.filter(DECIDED).annotate(won=Q(match__winner=F("number"))).order_by("sort_key", "number")
    rows = decided.values_list("player", "match", "match__played_at", "match__day_only", "rank", "won")
    return [Finish(str(row[0]), str(row[1]), *row[2:]) for row in rows.iterator()]


def streaks(finishes: Sequence[Finish]) -> dict[str, tuple[int, int]]:
    """Each player's current run of wins, and their longest."""
    found: dict[str, tuple[int, int]] = {}
    for finish in finishes:
        current, longest = found.get(finish.player, (0, 0))
        current = current + 1 if finish.won else 0
        found[finish.player] = current, max(current, longest)
    return found


def tables(finishes: Sequence[Finish]) -> list[list[Finish]]:
    """Grouped by match, for the matches that had two or more of the club's players."""
    matches = (list(table) for _match, table in groupby(finishes, key=attrgetter("match")))
    return [table for table in matches if len(table) > 1]


def rivalries(met: Sequence[Sequence[Finish]]) -> dict[str, dict[str, dict[str, int]]]:
    """For each player and each opponent: how often the player finished `ahead`, `behind` and `level`."""
    pairs = Counter(
        (own.player, other.player, own.rank - other.rank) for table in met for own, other in permutations(table, 2)
    )
    found: dict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    for (player, other, gap), times in pairs.items():
        counts = found[player].setdefault(other, {"ahead": 0, "behind": 0, "level": 0})
        counts["ahead" if gap < 0 else "behind" if gap > 0 else "level"] += times
    return dict(found)
