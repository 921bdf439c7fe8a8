"""Which seats the statistics look at, and what they read of each."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet, TextField
from django.db.models.functions import Cast

from scoring.models import Import, Match, Mode, Seat, Stop


class Row(NamedTuple):
    """A seat's derived fields and its match's, as a plain tuple, since a club can have tens of thousands."""

    player: str
    match: str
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
    deficit: int
    played_at: str
    sort_key: str
    round_count: int
    ended: str
    stopped: str
    winner: int | None

    @property
    def points(self) -> int:
        return self.total - self.starting_score

    @property
    def decided(self) -> bool:
        """Whether this counts as a match played: it ended, was not abandoned, and this seat took part."""
        took_part = self.rounds > 0 or self.stopped == Stop.RESIGNED
        return took_part and self.ended != "" and self.stopped != Stop.ABANDONED

    @property
    def won(self) -> bool:
        return self.winner == self.number and self.decided


# Ids and dates come as the database's own text, or Django would parse three of them for every seat.
_COLUMNS: dict[str, Any] = {
    **{name: Cast(name, TextField()) for name in ("player", "match")},
    **{name: F(f"match__{name}") for name in ("sort_key", "round_count", "ended", "stopped", "winner")},
    "played_at": Cast("match__played_at", TextField()),
    "seat": F("pk"),
}


def finished(club_id: UUID) -> list[Row]:
    return _rows(Seat.objects.filter(player__club=club_id).exclude(match__ended=""))


def in_play(club_id: UUID) -> list[Row]:
    """The rows of matches in play. Filtered by match or seat: filtering by player would scan their whole history."""
    at_the_table = Match.objects.filter(club=club_id, ended="", mode=Mode.TABLE)
    return _rows(Seat.objects.filter(Q(match__in=at_the_table) | Q(club=club_id, in_play=True)).exclude(player=None))


def _rows(seats: QuerySet[Seat]) -> list[Row]:
    there = seats.filter(match__deleted_at=None, match__practice=False)
    whole = there.exclude(match__added_by__in=Import.objects.filter(done=False)).order_by()
    values = whole.values_list(*(_COLUMNS.get(name, name) for name in Row._fields)).iterator()
    spelled = cache(lambda player: str(UUID(player)))
    return oldest_first(Row(spelled(player), *rest) for player, *rest in values)


def oldest_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=attrgetter("sort_key", "number"))
