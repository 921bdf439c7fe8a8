"""A club's records."""

from dataclasses import dataclass

from accounts.models import Club
from scoring.models import Match, Player, Ratings, Seat
from scoring.stats import aggregates, club_summary, seat_rows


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
    return club_summary.read(club.pk, _records)


def _records(built: Ratings) -> Records:
    """The club's records. Only the cached holders and the seats still in play need to be compared."""
    summary: club_summary.Summary = built.summary
    holders = [seat_rows.Row(*values) for values in summary["record_holders"]]
    held = aggregates.record_holders(seat_rows.oldest_first(holders + seat_rows.in_play(built.club_id)))
    seats = Seat.objects.select_related("player", "match").in_bulk([row.seat for row in held.values()])
    found = {
        column: Record(seat.player, seat.match, getattr(row, column))
        for column, row in held.items()
        if (seat := seats.get(row.seat)) and seat.player
    }
    return Records(found.get("best_round"), found.get("deficit"), found.get("round_count"))
