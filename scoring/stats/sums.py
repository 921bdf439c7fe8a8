"""Each player's sums over some seats, keyed by the player's id."""

from typing import Any

from django.db.models import Count, F, Max, Q, QuerySet, Sum

from scoring.models import Seat
from scoring.stats.counted import DECIDED, WON

Sums = dict[str, Any]

_SUMS = {
    "matches": Count("pk", filter=DECIDED),
    "wins": Count("pk", filter=WON),
    "total": Sum("total", filter=DECIDED, default=0),
    # A result's total was not made in any round that is known.
    "points": Sum(F("total") - F("starting_score") - F("unplayed_points"), filter=Q(final_total=None), default=0),
    "best_round": Max("best_round"),
    **{name: Sum(name) for name in ("rounds", "rounds_with_cards", "went_out", "hand_points")},
}


def of(seats: QuerySet[Seat]) -> dict[str, Sums]:
    # Prefixed, since an annotation cannot have a column's name.
    rows = seats.values_list("player").annotate(**{f"all_{name}": each for name, each in _SUMS.items()})
    return {str(player): dict(zip(_SUMS, values, strict=True)) for player, *values in rows}


def added(some: dict[str, Sums], others: dict[str, Sums]) -> dict[str, Sums]:
    return some | others | {player: _added(some[player], others[player]) for player in some.keys() & others.keys()}


def _added(one: Sums, other: Sums) -> Sums:
    bests = [each["best_round"] for each in (one, other) if each["best_round"] is not None]
    return {name: max(bests, default=None) if name == "best_round" else one[name] + other[name] for name in one}
