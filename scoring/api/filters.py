"""The query parameters that narrow lists, statistics and exports."""

import re
from typing import Any

import django_filters
from rest_framework import serializers

from rami.api.serializers import Query
from rami.text import dates
from scoring.models import Match, Mode, Player, Status
from scoring.queries.periods import Period

_BOUND = "A day in `tz`, or an ISO 8601 time. It is included."


class _Bound(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        # An unescaped "+02:00" arrives with a space for its plus.
        return dates.read_day_or_moment(re.sub(r"(:[\d.]+) (?=\d)", r"\1+", data))


class _Zone(serializers.CharField):
    def to_internal_value(self, data: Any) -> Any:
        return dates.read_zone(data)


class ZoneQuery(Query):
    tz = _Zone(required=False, help_text="An IANA time zone, such as `America/Montreal`. UTC by default.")


class PeriodQuery(ZoneQuery):
    since = _Bound(required=False, allow_blank=True, help_text=_BOUND)
    until = _Bound(required=False, allow_blank=True, help_text=_BOUND)

    @classmethod
    def period(cls, query: Any) -> Period:
        given = cls.read(query)
        return Period.between(given.get("since") or None, given.get("until") or None, given.get("tz"))


class MatchFilter(django_filters.FilterSet):  # type: ignore[misc]
    """Validates the query parameters that are passed to `History.narrowed`, apart from the period."""

    club = django_filters.UUIDFilter()
    player = django_filters.UUIDFilter(help_text="A player's id.")
    status = django_filters.ChoiceFilter(choices=Status.choices)
    mode = django_filters.ChoiceFilter(choices=Mode.choices)

    class Meta:
        model = Match
        fields = ()


class PlayerFilter(django_filters.FilterSet):  # type: ignore[misc]
    club = django_filters.UUIDFilter(help_text="By default, the account's default club.")
    archived = django_filters.BooleanFilter(help_text="By default, both kinds are listed.")

    class Meta:
        model = Player
        fields = ()
