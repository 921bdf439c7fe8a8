"""Statistics from seat rows, which must be oldest first. Most results are keyed by player id."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, permutations
from operator import attrgetter
from typing import Any

from scoring.models import Ending
from scoring.stats.seat_rows import Row

_SUMMED = {
    "matches": "decided",
    "wins": "won",
    **{name: name for name in ("rounds", "points", "rounds_with_cards", "went_out", "hand_points")},
}

Sums = dict[str, Any]


def _by_player(rows: Iterable[Row]) -> dict[str, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row.player].append(row)
    return found


def sums(rows: Sequence[Row], earlier: dict[str, Sums]) -> dict[str, Sums]:
    """Each player's sums over these rows, added to their `earlier` sums."""
    found = dict(earlier)
    for player, own in _by_player(rows).items():
        before = earlier.get(player, {})
        found[player] = {name: sum(map(attrgetter(of), own), before.get(name, 0)) for name, of in _SUMMED.items()}
        bests = [before.get("best_round"), *(row.best_round for row in own)]
        found[player]["best_round"] = max((best for best in bests if best is not None), default=None)
    return found


def streaks(decided: Sequence[Row]) -> dict[str, tuple[int, int]]:
    """Each player's current run of wins, and their longest."""
    found = {}
    for player, own in _by_player(decided).items():
        runs = [len(list(run)) * won for won, run in groupby(row.won for row in own)]
        found[player] = runs[-1], max(runs)
    return found


def tables(decided: Sequence[Row]) -> list[list[Row]]:
    """The rows grouped by match, for the matches that had two or more of the club's players."""
    matches = (list(table) for _match, table in groupby(decided, key=attrgetter("match")))
    return [table for table in matches if len(table) > 1]


def rivalries(met: Sequence[Sequence[Row]]) -> dict[str, dict[str, dict[str, int]]]:
    """For each player and each opponent: how often the player finished `ahead`, `behind` and `level`."""
    pairs = Counter(
        (own.player, other.player, own.rank - other.rank) for table in met for own, other in permutations(table, 2)
    )
    found: dict[str, dict[str, dict[str, int]]] = defaultdict(dict)
    for (player, other, gap), times in pairs.items():
        counts = found[player].setdefault(other, {"ahead": 0, "behind": 0, "level": 0})
        counts["ahead" if gap < 0 else "behind" if gap > 0 else "level"] += times
    return dict(found)


def record_holders(rows: Sequence[Row]) -> dict[str, Row]:
    """The row that holds each record, keyed by the record's column. A tie goes to whoever got there first."""
    winners = [row for row in rows if row.won]
    # An imported sheet has no known target, so a winner with 500 or more is taken to have played a full match.
    whole_matches = [row for row in winners if row.ended in (Ending.TARGET, Ending.IMPORTED) and row.total >= 500]
    contests: list[tuple[str, Callable[..., Row], list[Row]]] = [
        ("best_round", max, [row for row in rows if row.best_round is not None]),
        ("deficit", max, [row for row in winners if row.deficit > 0]),
        ("round_count", min, whole_matches),
    ]
    return {column: best(among, key=attrgetter(column)) for column, best, among in contests if among}
