"""Reading a match whole: its seats, and its rounds with running totals."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from rami.web.problems import NotFound
from scoring.models import Entry, Match, Seat

_MATCHES_AT_ONCE = 100
_COLUMNS = ("melded", "hand", "melded_points", "hand_points", "score", "went_out", "sat_out")


@dataclass
class Line:
    """One round of the sheet."""

    id: UUID
    number: int
    dealer: int
    entries: list[dict[str, Any]] = field(default_factory=list)


@dataclass
class Scoresheet:
    match: Match
    rounds: list[Line]


def with_seats(matches: QuerySet[Match]) -> QuerySet[Match]:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    return matches.select_related("rematch").prefetch_related(seats)


def read(match_id: UUID) -> Scoresheet:
    """Reads take no lock, so one that a write cut across is simply done again."""
    stored = Match.objects.filter(pk=match_id)
    while match := with_seats(stored).first():
        rows = _rows(match)
        if stored.filter(version=match.version).exists():
            return Scoresheet(match, _lines(match, rows))
    raise NotFound


def read_many(matches: QuerySet[Match]) -> Iterator[Scoresheet]:
    """A few queries for every hundred matches."""
    ids = list(matches.values_list("pk", flat=True))
    for start in range(0, len(ids), _MATCHES_AT_ONCE):
        some = Match.objects.filter(pk__in=ids[start : start + _MATCHES_AT_ONCE])
        found = with_seats(some).in_bulk()
        rows = defaultdict(list)
        for row in _values(Entry.objects.filter(round__match__in=some)):
            rows[row["round__match"]].append(row)
        versions = dict(some.values_list("pk", "version"))
        for pk in ids[start : start + _MATCHES_AT_ONCE]:
            if pk in versions:
                unchanged = found[pk].version == versions[pk]
                yield Scoresheet(found[pk], _lines(found[pk], rows[pk])) if unchanged else read(pk)


def _rows(match: Match, **only: int) -> list[Any]:
    return _values(Entry.objects.filter(round__match=match, **only))


def _values(entries: QuerySet[Entry]) -> list[Any]:
    where = ("round__match", "round_id", "round__number", "round__dealer", "seat__number")
    return list(entries.order_by("round__number", "seat__number").values(*where, *_COLUMNS))


def _lines(match: Match, rows: list[dict[str, Any]]) -> list[Line]:
    totals = {seat.number: seat.starting_score for seat in match.seats.all()}
    lines: list[Line] = []
    for row in rows:
        if not lines or lines[-1].id != row["round_id"]:
            lines.append(Line(row["round_id"], row["round__number"], row["round__dealer"]))
        seat = row["seat__number"]
        totals[seat] += row["score"]
        lines[-1].entries.append(_entry(row, totals[seat]))
    return lines


def _entry(row: dict[str, Any], total: int) -> dict[str, Any]:
    entry = {"seat": row["seat__number"], **{column: row[column] for column in _COLUMNS}, "total": total}
    if row["melded"] is not None:
        entry["melded"] = [group.split() for group in row["melded"].split(";") if group]
        entry["hand"] = row["hand"].split()
    return entry


def last_entries(match: Match, seats: list[Seat]) -> list[dict[str, Any]]:
    """The last round alone, at a cost that does not grow with the match."""
    return [_entry(row, seats[row["seat__number"]].total) for row in _rows(match, round__number=match.round_count)]
