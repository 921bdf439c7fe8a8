"""Reading a match whole: its seats, and its rounds with running totals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from rami.problems import NotFound
from scoring.models import Entry, Match, Seat

_ROUNDS_AT_ONCE = 1_000
_WHERE = ("seat_id", "round_id", "round__number", "round__dealer", "round__next_dealer")
_COLUMNS = ("melded", "hand", "melded_points", "hand_points", "score", "went_out", "sat_out", "unplayed")


@dataclass
class SheetRound:
    """One round of the sheet."""

    id: UUID
    number: int
    dealer: int
    next_dealer: int | None
    entries: list[dict[str, Any]]


@dataclass
class Scoresheet:
    match: Match
    seats: list[Seat]
    rounds: list[SheetRound]


def with_seats(matches: QuerySet[Match]) -> QuerySet[Match]:
    seats = Prefetch("seats", Seat.objects.select_related("player"))
    return matches.select_related("rematch").prefetch_related(seats)


def read(match: Match) -> Scoresheet:
    """Read a sheet without a lock, starting again if a write changes the match's version meanwhile."""
    while True:
        sheet = read_locked(match, seats_of(match))
        if Match.objects.filter(pk=match.pk, version=match.version).exists():
            return sheet
        if (newer := Match.objects.filter(pk=match.pk).first()) is None:
            raise NotFound
        match = newer


def read_locked(match: Match, seats: list[Seat]) -> Scoresheet:
    """Read a sheet in one go, for a caller that holds the match's lock."""
    return _sheet(match, seats, list(_rows(Entry.objects.filter(round__match=match))))


def seats_of(match: Match) -> list[Seat]:
    return list(match.seats.select_related("player"))


def seats_in_dealing_order(match: Match) -> list[Seat]:
    return sorted(seats_of(match), key=lambda seat: seat.place)


def read_many(matches: QuerySet[Match]) -> Iterator[Scoresheet]:
    """Yield each match's sheet, in order, with a few queries for every thousand rounds."""
    for ids in _in_lots(matches):
        some = Match.objects.filter(pk__in=ids)
        found = with_seats(some).in_bulk()
        match_of = {seat.pk: pk for pk, match in found.items() for seat in match.seats.all()}
        rows = defaultdict(list)
        for row in _rows(Entry.objects.filter(round__match__in=some)):
            rows[match_of.get(row[0])].append(row)
        versions = dict(some.values_list("pk", "version"))
        for pk in ids:
            if pk in versions:
                match = found[pk]
                yield _sheet(match, list(match.seats.all()), rows[pk]) if match.version == versions[pk] else read(match)


def _in_lots(matches: QuerySet[Match]) -> Iterator[list[UUID]]:
    lot, rounds = [], 0
    for pk, round_count in matches.values_list("pk", "round_count"):
        lot.append(pk)
        rounds += max(round_count, 5)  # a short match still has seats to load
        if rounds >= _ROUNDS_AT_ONCE:
            yield lot
            lot, rounds = [], 0
    if lot:
        yield lot


def _rows(entries: QuerySet[Entry]) -> QuerySet[Entry, Any]:
    return entries.order_by("round__number").values_list(*_WHERE, *_COLUMNS)


def _sheet(match: Match, seats: list[Seat], rows: list[Any]) -> Scoresheet:
    numbers = {seat.pk: seat.number for seat in seats}
    totals = {seat.number: seat.starting_score for seat in seats}
    lines = []
    for (round_id, number, dealer, next_dealer), own in groupby(rows, key=lambda row: row[1:5]):
        entries = [_entry(numbers[row[0]], row[len(_WHERE) :]) for row in own if row[0] in numbers]
        for entry in entries:
            entry["total"] = totals[entry["seat"]] = totals[entry["seat"]] + entry["score"]
        entries.sort(key=lambda entry: entry["seat"])
        lines.append(SheetRound(round_id, number, dealer, next_dealer, entries))
    return Scoresheet(match, seats, lines)


def _entry(seat: int, values: Sequence[Any]) -> dict[str, Any]:
    entry: dict[str, Any] = dict(zip(_COLUMNS, values, strict=True), seat=seat)
    if not entry["unplayed"]:
        del entry["unplayed"]
    if entry["melded"] is not None:
        entry["melded"] = [group.split() for group in entry["melded"].split(";") if group]
        entry["hand"] = entry["hand"].split()
    return entry
