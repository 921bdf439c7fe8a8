"""Stretches of time, to which the history, the statistics and the exports can be narrowed."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import Self

from django.db.models import Q
from django.utils import timezone

from rami.database.models import stamp
from rami.text import dates

# An evening lasts until this hour of the next day.
DAWN = time(6)
_TICK = timedelta.resolution


@dataclass(frozen=True)
class Period:
    """Bounds on a match's `played_at`, both included. None is no bound.

    A match with a bare date is on that day in every time zone, so it has bounds of its own.
    """

    first_moment: datetime | None = None
    last_moment: datetime | None = None
    first_day: datetime | None = None
    last_day: datetime | None = None

    @classmethod
    def between(cls, since: date | None, until: date | None, zone: tzinfo | None = None) -> Self:
        """Each bound is a time, or a day in `zone`, which is by default the reader's."""
        zone = zone or timezone.get_current_timezone()
        return cls(
            since if since is None or isinstance(since, datetime) else _start_of(since, zone),
            until if until is None or isinstance(until, datetime) else _start_of(until + timedelta(1), zone) - _TICK,
            dates.as_moment(since) if since else None,
            dates.as_moment(until) if until else None,
        )

    @classmethod
    def tonight(cls) -> Self:
        evening, zone = this_evening(), timezone.get_current_timezone()
        dawn, next_dawn = (datetime.combine(day, DAWN, zone) for day in (evening, evening + timedelta(1)))
        return cls(dawn, next_dawn - _TICK, dates.as_moment(evening), dates.as_moment(timezone.localdate()))

    def matches(self, via: str = "") -> Q:
        """The filter for matches or, with `via="match__"`, for seats."""
        within = self.sort_keys()
        if self.first_moment and self.first_day:
            within &= _by_kind(via, "gte", self.first_moment, self.first_day)
        if self.last_moment and self.last_day:
            within &= _by_kind(via, "lte", self.last_moment, self.last_day)
        return within

    def sort_keys(self) -> Q:
        """A slightly wider filter, which can use an index: the `sort_key` of a match or seat begins with its time."""
        within = Q()
        if self.first_moment and self.first_day:
            within &= Q(sort_key__gt=stamp(min(self.first_moment, self.first_day)))
        if self.last_moment and self.last_day:
            within &= Q(sort_key__lt=stamp(max(self.last_moment, self.last_day) + _TICK))
        return within


ALL_TIME = Period()


def this_evening() -> date:
    """The day on which tonight began: until dawn, that is yesterday."""
    now = timezone.localtime()
    return now.date() - timedelta(1 if now.time() < DAWN else 0)


def _start_of(day: date, zone: tzinfo) -> datetime:
    return datetime.combine(day, time.min, zone).astimezone(UTC)


def _by_kind(via: str, lookup: str, moment: datetime, day: datetime) -> Q:
    timed, dated = (
        Q(**{f"{via}day_only": day_only, f"{via}played_at__{lookup}": bound})
        for day_only, bound in ((False, moment), (True, day))
    )
    return timed | dated
