import re
from datetime import datetime, time
from typing import Any

import django_filters
from django import forms

from rami.text import dates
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
    """Validates the query parameters that are passed to `History.narrowed`."""

    club = django_filters.UUIDFilter()
    player = django_filters.UUIDFilter(help_text="A player's id.")
    status = django_filters.ChoiceFilter(choices=Status.choices)
    mode = django_filters.ChoiceFilter(choices=Mode.choices)
    since = SinceFilter(help_text="An ISO 8601 time, or a date (UTC), included.")
    until = UntilFilter(help_text="An ISO 8601 time, or a date (UTC), included.")

    class Meta:
        model = Match
        fields = ()


class PlayerFilter(django_filters.FilterSet):  # type: ignore[misc]
    club = django_filters.UUIDFilter(help_text="By default, the account's default club.")

    class Meta:
        model = Player
        fields = ()
