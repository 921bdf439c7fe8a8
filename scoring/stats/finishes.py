"""How players finished their matches, and the streaks, rivalries and partnerships that follow from it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby, permutations
from operator import attrgetter
from typing import NamedTuple

from django.db.models import QuerySet

from scoring.models import Seat
from scoring.stats.counted import DECIDED, WON


class Finish(NamedTuple):
    """How one player ended one match."""

    player: str
    match: str
    played_at: datetime
    day_only: bool
    rank: int
    won: bool | None
    team: int | None

    def is_partner_of(self, other: "Finish") -> bool:
        return self.team is not None and self.team == other.team


def of(seats: QuerySet[Seat]) -> list[Finish]:
    """Oldest first, as the other functions here need."""
    decided = seats.filter(DECIDED).annotate(won=WON).order_by("sort_key", "number")
    rows = decided.values_list("player", "match", "match__played_at", "match__day_only", "rank", "won", "team")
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
        (own.player, other.player, own.rank - other.rank)
        for table in met
        for own, other in permutations(table, 2)
        if not own.is_partner_of(other)
    )
    found: dict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    for (player, other, gap), times in pairs.items():
        counts = found[player].setdefault(other, {"ahead": 0, "behind": 0, "level": 0})
        counts["ahead" if gap < 0 else "behind" if gap > 0 else "level"] += times
    return dict(found)


def partnerships(met: Sequence[Sequence[Finish]]) -> dict[str, dict[str, dict[str, int]]]:
    """For each player and each partner: their `matches` together, and their `wins`."""
    found: dict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    for table in met:
        for own, other in permutations(table, 2) if table[0].team is not None else ():
            if own.is_partner_of(other):
                counts = found[own.player].setdefault(other.player, {"matches": 0, "wins": 0})
                counts["matches"] += 1
                counts["wins"] += bool(own.won)
    return dict(found)


def by_side(table: Sequence[Finish]) -> list[list[Finish]]:
    found: dict[object, list[Finish]] = defaultdict(list)
    for finish in table:
        found[finish.player if finish.team is None else finish.team].append(finish)
    return list(found.values())
