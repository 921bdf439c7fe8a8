"""Serializer fields for cards and scores."""

from typing import Any

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from rami.api.serializers import ChoiceField
from rami.rules import Notation
from rami.rules.tally import HIGHEST_SCORE

_TEXT = {"type": "string"}
_CARDS = {"oneOf": [_TEXT, {"type": "array", "items": _TEXT}]}


@extend_schema_field(_CARDS)
class CardsField(serializers.Field[Any, Any, Any, Any]):
    """Cards as text. They are parsed later, once the notation and the player's name are known."""

    depth = 1
    default_error_messages = {"invalid": gettext_lazy('Write cards as text, like "7H 8H 9H", or a list of texts.')}

    def to_internal_value(self, data: Any) -> Any:
        if not self._is_text(data, self.depth):
            self.fail("invalid")
        return data

    def _is_text(self, data: Any, depth: int) -> bool:
        if isinstance(data, list) and depth:
            return all(self._is_text(item, depth - 1) for item in data)
        return isinstance(data, str)


@extend_schema_field({"oneOf": [_TEXT, {"type": "array", "items": _CARDS}]})
class GroupsField(CardsField):
    depth = 2


class NotationField(ChoiceField):
    def __init__(self) -> None:
        help_text = "Whose letters: `7C` is clubs in `en`, hearts in `fr`."
        super().__init__([each.value for each in Notation], default=Notation.EN.value, help_text=help_text)

    def to_internal_value(self, data: Any) -> Notation:
        return Notation(super().to_internal_value(data))


def score_field(**kwargs: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=-HIGHEST_SCORE, max_value=HIGHEST_SCORE, required=False, **kwargs)
