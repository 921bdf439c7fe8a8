"""Parsing the dates, times and time zones in requests and files."""

from datetime import UTC, date, datetime, time
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext as _

YEARS = range(1900, 2200)
FIRST_DAY, LAST_DAY = date(YEARS[0], 1, 1), date(YEARS[-1], 12, 31)


def read_day_or_moment(text: Any) -> date:
    """A `date`, or for an ISO 8601 time (UTC unless it says otherwise) a `datetime`."""
    try:
        when = _parse(text.strip())
        if when.year in YEARS:
            return when.replace(tzinfo=when.tzinfo or UTC).astimezone(UTC) if isinstance(when, datetime) else when
    except (AttributeError, ValueError):
        pass
    message = _("Write a date like 2026-11-15, or a time like 2026-11-15T20:30:00Z, from 1900 to 2199.")
    raise ValidationError(message, code="invalid")


def _parse(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        return datetime.fromisoformat(text)


def as_moment(when: date) -> datetime:
    """A time as it is. A bare date becomes noon UTC, so that it can be sorted among times."""
    return when if isinstance(when, datetime) else datetime.combine(when, time(12), UTC)


def looks_like_a_day(moment: datetime) -> bool:
    """Whether this is what `as_moment` makes of a bare date."""
    return moment == as_moment(moment.astimezone(UTC).date())


def local_day(moment: datetime, *, day_only: bool) -> date:
    """Its day in the reader's time zone. A bare date is the same day in every zone."""
    return moment.astimezone(UTC).date() if day_only else timezone.localdate(moment)


def read_zone(name: str) -> ZoneInfo:
    if name not in _zone_names():
        raise ValidationError(_("Name a time zone like America/Montreal or Europe/Paris."), code="invalid")
    return ZoneInfo(name)


_zone_names = cache(available_timezones)
