"""Parsing the dates and times in requests and files."""

from datetime import UTC, date, datetime, time
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

YEARS = range(1900, 2200)
# A bare date is kept as noon UTC, which is that same day in nearly every time zone.
NOON = time(12)


def read_moment(text: Any, *, bare: time = NOON) -> datetime:
    """An ISO 8601 time (UTC unless it says otherwise), or a date, which is given the time `bare`."""
    try:
        moment = _parse(text.strip(), bare)
        if moment.year in YEARS:
            return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (AttributeError, ValueError):
        pass
    message = _("Write a date like 2026-11-15, or a time like 2026-11-15T20:30:00Z, from 1900 to 2199.")
    raise ValidationError(message, code="invalid")


def _parse(text: str, bare: time) -> datetime:
    try:
        return datetime.combine(date.fromisoformat(text), bare)
    except ValueError:
        return datetime.fromisoformat(text)
