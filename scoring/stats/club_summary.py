"""The cached statistics of a club's finished matches.

One correction changes every later rating, so a write only marks the cache stale. The next reader rebuilds it, outside
the write lock. Matches in play change with every round, so they are not cached but added at each read. Any period other
than all time is counted afresh, and takes only its ratings from here.
"""

from collections.abc import Callable
from typing import TypedDict, TypeVar
from uuid import UUID

from django.db import IntegrityError

from rami.database import locks
from rami.problems import NotFound
from scoring.models import Ratings
from scoring.stats import counted, finishes, ratings, records, sums

# Raise it with any change to `Summary` or `ratings.History`.
FORMAT = 6
# Attempts in `read`. Without a limit, a busy club could keep a reader retrying for ever.
MOST_READS = 2

T = TypeVar("T")


class Summary(TypedDict):
    format: int
    record_seats: list[int]
    # By player's id.
    sums: dict[str, sums.Sums]
    ratings: dict[str, int]
    streaks: dict[str, tuple[int, int]]
    rivalries: dict[str, dict[str, dict[str, int]]]
    partnerships: dict[str, dict[str, dict[str, int]]]


def read(club_id: UUID, complete: Callable[[Ratings], T]) -> T:
    """Return `complete(cache)`, which adds the matches in play. Retries if one ends meanwhile and is in neither."""
    for _attempt in range(MOST_READS):
        # One reader rebuilds, and those who came meanwhile use its work.
        with locks.thread_lock(f"ratings {club_id}"):
            stored = _up_to_date(club_id)
        whole = complete(stored)
        if Ratings.objects.filter(pk=club_id, changes=stored.changes).exists():
            break
    return whole


def _up_to_date(club_id: UUID) -> Ratings:
    # Create the row before reading the matches, so that any write from then on marks it stale.
    try:
        stored, _new = Ratings.objects.defer("history").get_or_create(club_id=club_id)
    except IntegrityError:
        raise NotFound from None  # the club has just been deleted
    if stored.built_at_change != stored.changes or stored.summary.get("format") != FORMAT:
        stored.summary, stored.history = _rebuild(club_id)
        unchanged = Ratings.objects.filter(pk=club_id, changes=stored.changes)
        unchanged.update(built_at_change=stored.changes, summary=stored.summary, history=stored.history)
    return stored


def _rebuild(club_id: UUID) -> tuple[Summary, ratings.History]:
    seats = counted.finished(club_id)
    decided = finishes.of(seats)
    tables = finishes.tables(decided)
    history = ratings.rebuild(tables)
    summary = Summary(
        format=FORMAT,
        record_seats=[record.seat_id for record in records.of(seats).values() if record],
        sums=sums.of(seats),
        ratings={player: own[-1] for player, own in history["ratings"].items()},
        streaks=finishes.streaks(decided),
        rivalries=finishes.rivalries(tables),
        partnerships=finishes.partnerships(tables),
    )
    return summary, history
