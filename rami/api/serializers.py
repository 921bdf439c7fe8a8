"""Serializers and fields that refuse what they do not understand."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail

from rami.text import dates, names


class Reply(serializers.Serializer[Any]):
    """Something that the server sends."""


class Query(serializers.Serializer[Any]):
    """A query string, where browsers and proxies may add parameters of their own."""

    @classmethod
    def read(cls, data: Any, *, partial: bool = False) -> dict[str, Any]:
        return dict(cls(partial=partial).run_validation({} if data is None else data))


class Strict(Query):
    """A request body. Unknown fields are refused, so that a mistyped one is not silently ignored."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [name for name in data if name not in self.fields]):
            if self.fields:
                message = _("There is no such field. Use: %(fields)s.") % {"fields": ", ".join(self.fields)}
            else:
                message = _("This request takes no fields.")
            raise serializers.ValidationError({unknown[0][:40] or '""': [ErrorDetail(message, "unknown_field")]})
        return super().to_internal_value(data)


class Nothing(Strict):
    """The body of a request that takes no fields."""


class NameField(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"max_length": names.LONGEST_NAME, **kwargs})

    def to_internal_value(self, data: Any) -> str:
        # DRF would turn a number into a name, but it is more likely a seat or a score in the wrong place.
        if not isinstance(data, str):
            self.fail("invalid")
        name = names.tidy(super().to_internal_value(data))
        if name or not self.allow_blank:
            names.validate_name(name)
        return name


class IdField(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class ChoiceField(serializers.ChoiceField):
    default_error_messages = {"invalid_choice": gettext_lazy("Choose one of: {choices}.")}

    def fail(self, key: str, **kwargs: Any) -> Any:
        super().fail(key, choices=", ".join(map(str, self.choices)), **kwargs)


class MomentField(serializers.DateTimeField):
    """An ISO 8601 time, or a bare date."""

    def to_internal_value(self, value: Any) -> date:  # type: ignore[override]
        return dates.read_day_or_moment(value)

    def to_representation(self, value: date) -> str:
        return super().to_representation(dates.as_moment(value))
