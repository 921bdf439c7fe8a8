"""Which seats the statistics look at, and what they read of each."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q, QuerySet

from scoring.models import Import, Match, Mode, Seat, Stop


class Row(NamedTuple):
    """A seat's derived fields and its match's, as plain values that can be stored in JSON."""

    player: str
    match: str
    played_at: str
    seat: int
    number: int
    rank: int
    total: int
    starting_score: int
    rounds: int
    best_round: int | None
    rounds_with_cards: int
    went_out: int
    hand_points: int
    unplayed_rounds: int
    unplayed_points: int
    deficit: int
    sort_key: str
    round_count: int
    ended: str
    stopped: str
    winner: int | None

    @property
    def points(self) -> int:
        return self.total - self.starting_score - self.unplayed_points

    @property
    def decided(self) -> bool:
        """Whether this counts as a match played: it ended, was not abandoned, and this seat took part."""
        took_part = self.rounds + self.unplayed_rounds > 0 or self.stopped == Stop.RESIGNED
        return took_part and self.ended != "" and self.stopped != Stop.ABANDONED

    @property
    def won(self) -> bool:
        return self.winner == self.number and self.decided


# For the fields of `Row` that are not a seat's columns.
_LOOKUPS = {"seat": "pk"} | {
    name: f"match__{name}" for name in ("played_at", "sort_key", "round_count", "ended", "stopped", "winner")
}


def finished(club_id: UUID) -> list[Row]:
    return _rows(Seat.objects.filter(player__club=club_id).exclude(match__ended=""))


def in_play(club_id: UUID) -> list[Row]:
    """The rows of matches in play. Filtered by match or seat: filtering by player would scan their whole history."""
    at_the_table = Match.objects.filter(club=club_id, ended="", mode=Mode.TABLE)
    return _rows(Seat.objects.filter(Q(match__in=at_the_table) | Q(club=club_id, in_play=True)).exclude(player=None))


def _rows(seats: QuerySet[Seat]) -> list[Row]:
    counted = seats.filter(match__deleted_at=None, match__practice=False)
    whole = counted.exclude(match__added_by__in=Import.objects.filter(done=False)).order_by()
    values = whole.values_list(*(_LOOKUPS.get(name, name) for name in Row._fields)).iterator()
    return oldest_first(Row(str(player), str(match), at.isoformat(), *rest) for player, match, at, *rest in values)


def oldest_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=attrgetter("sort_key", "number"))
