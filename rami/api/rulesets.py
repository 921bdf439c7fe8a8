"""House rules in requests and replies."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from rest_framework import serializers

from rami.api.serializers import ChoiceField, Reply, Strict
from rami.rules import PRESETS, Rules
from rami.rules.rulesets import OPTIONS, Option


def _option_fields(*, required: bool) -> dict[str, Any]:
    return {name: _field(option, required=required) for name, option in OPTIONS.items()}


def _field(option: Option, **common: Any) -> Any:
    common |= {"allow_null": option.nullable, "help_text": option.help}
    if isinstance(option.allowed, range):
        return serializers.IntegerField(min_value=option.allowed[0], max_value=option.allowed[-1], **common)
    return serializers.BooleanField(**common) if option.is_switch else ChoiceField(option.allowed, **common)


class Ruleset(Reply):
    """Every option of a match."""

    def get_fields(self) -> dict[str, Any]:
        return _option_fields(required=True)

    def to_representation(self, instance: Rules) -> dict[str, Any]:
        return instance.options()


class PortableRuleset(Reply):
    """The options in a file. Those that are newer than format 1 are left out unless they are in use."""

    def get_fields(self) -> dict[str, Any]:
        return {name: _field(option, required=option.since == 1) for name, option in OPTIONS.items()}


class Options(Strict):
    """The options to change, from a `preset` if one is named."""

    def get_fields(self) -> dict[str, Any]:
        return {"preset": ChoiceField(list(PRESETS), required=False), **_option_fields(required=False)}


class RulesField(serializers.Field[Any, Any, Any, Any]):
    """Reads as the changes for `Rules.changed`."""

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        if isinstance(data, dict):
            return Options.read(data)
        return {"preset": ChoiceField(list(PRESETS)).run_validation(data)}


class RulesFieldSchema(OpenApiSerializerFieldExtension):
    target_class = RulesField

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        options = auto_schema.resolve_serializer(Options, direction).ref
        return {
            "description": "A preset's name, or options.",
            "oneOf": [{"type": "string", "enum": list(PRESETS)}, options],
        }
