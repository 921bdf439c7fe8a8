"""House rules in requests and replies."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from rest_framework import serializers

from rami.api.serializers import ChoiceField, Reply, Strict
from rami.rules import PRESETS, Rules
from rami.rules.rulesets import ALLOWED, FOLLOW_THE_PLAYERS

MEANINGS = {
    "target": "The total that wins.",
    "decks": "Null: one deck, or two from five players.",
    "jokers_per_deck": "Jokers in each deck.",
    "hand_size": "Null: 13 cards for two players, else 7.",
    "card_values": "`face`, or `fives`, where 2 to 9 are worth 5.",
    "low_ace": "The worth of an ace at the low end of a run.",
    "joker_value": "The worth of a joker, melded or in hand.",
    "going_out_bonus": "Added for whoever went out; never to a typed score.",
    "unnamed_jokers": "Jokers may stay unnamed until a lay-off settles the meld.",
    "no_throw_back": "A top discard taken and kept may not be discarded that turn.",
    "must_use_top_discard": "The top discard too must be played at once.",
    "must_discard_to_go_out": "A hand can be emptied only by a discard.",
    "empty_stock": "At an empty stock: `end` the round, `reshuffle` the discards, or `continue` from them.",
}


def _option_fields(*, required: bool) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for option, allowed in ALLOWED.items():
        common: dict[str, Any] = {
            "required": required,
            "allow_null": option in FOLLOW_THE_PLAYERS,
            "help_text": MEANINGS[option],
        }
        if isinstance(allowed, range):
            fields[option] = serializers.IntegerField(min_value=allowed[0], max_value=allowed[-1], **common)
        elif isinstance(allowed[0], bool):
            fields[option] = serializers.BooleanField(**common)
        else:
            fields[option] = ChoiceField(allowed, **common)
    return fields


class Ruleset(Reply):
    """Every option of a match."""

    def get_fields(self) -> dict[str, Any]:
        return _option_fields(required=True)

    def to_representation(self, instance: Rules) -> dict[str, Any]:
        return instance.options()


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
