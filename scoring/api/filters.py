import re
from datetime import datetime, time, timedelta
from typing import Any

import django_filters
from django import forms
from django.db.models import QuerySet

from rami.web import dates
from rami.web.models import stamp
from scoring import history
from scoring.models import Match, Mode, Player, Status


class _Since(forms.CharField):
    bare = time.min

    def to_python(self, value: Any) -> Any:
        if not value:
            return None
        # An unescaped "+02:00" arrives with a space for its plus.
        text = re.sub(r"(:[\d.]+) (?=\d)", r"\1+", value)
        moment: datetime = dates.read_moment(text, bare=self.bare)
        return moment


class _Until(_Since):
    bare = time.max


class SinceFilter(django_filters.CharFilter):  # type: ignore[misc]
    field_class = _Since


class UntilFilter(django_filters.CharFilter):  # type: ignore[misc]
    field_class = _Until


class MatchFilter(django_filters.FilterSet):  # type: ignore[misc]
    club = django_filters.UUIDFilter()
    player = django_filters.UUIDFilter(method="seating", help_text="A player's id.")
    status = django_filters.ChoiceFilter(choices=Status.choices, method="in_status")
    mode = django_filters.ChoiceFilter(choices=Mode.choices)
    since = SinceFilter(method="not_before", help_text="An ISO 8601 time, or a date (UTC), included.")
    until = UntilFilter(method="not_after", help_text="An ISO 8601 time, or a date (UTC), included.")

    class Meta:
        model = Match
        fields = ()

    def seating(self, matches: QuerySet[Match], name: str, value: Any) -> QuerySet[Match]:
        return history.seating(matches, value)

    def not_before(self, matches: QuerySet[Match], name: str, value: datetime) -> QuerySet[Match]:
        # A sort key begins with the date, and is indexed.
        return matches.filter(sort_key__gte=stamp(value))

    def not_after(self, matches: QuerySet[Match], name: str, value: datetime) -> QuerySet[Match]:
        return matches.filter(sort_key__lt=stamp(value + timedelta.resolution))

    def in_status(self, matches: QuerySet[Match], name: str, value: str) -> QuerySet[Match]:
        return matches.filter(ended="") if value == Status.PLAYING else matches.exclude(ended="")


class PlayerFilter(django_filters.FilterSet):  # type: ignore[misc]
    club = django_filters.UUIDFilter(help_text="By default, the account's default club.")

    class Meta:
        model = Player
        fields = ()
