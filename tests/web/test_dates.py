from datetime import UTC, datetime

import pytest
from django.core.exceptions import ValidationError

from rami.text.dates import as_moment, read_day_or_moment


@pytest.mark.parametrize(
    ("text", "hour"), [("2026-11-15", 12), ("2026-11-15T20:00", 20), (" 2026-11-15T20:00+01:00", 19)]
)
def test_dates_and_times_are_read_as_utc(text, hour):
    assert as_moment(read_day_or_moment(text)) == datetime(2026, 11, 15, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "0001-01-01T00:00+23:59",
        "9999-12-31T23:59-23:59",
        "1899-12-31",
        "2200-01-01",
        "2026-02-30",
        "15/11/2026",
        "",
        2026,
        [],
    ],
)
def test_extreme_and_false_dates_are_refused(text):
    with pytest.raises(ValidationError):
        read_day_or_moment(text)
