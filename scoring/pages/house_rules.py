"""House rules in plain words."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rami.rules import PRESETS, Rules
from rami.rules.rulesets import ALLOWED, FOLLOW_THE_PLAYERS

LABELS = {
    "target": _("Points to win"),
    "decks": _("Decks"),
    "jokers_per_deck": _("Jokers in each deck"),
    "hand_size": _("Cards dealt to each player"),
    "card_values": _("Cards from 2 to 9"),
    "low_ace": _("Points for an ace before the 2"),
    "joker_value": _("Points for a joker"),
    "going_out_bonus": _("Bonus for going out"),
    "unnamed_jokers": _("Jokers may stay unnamed"),
    "no_throw_back": _("No discarding the card just taken from the pile"),
    "must_use_top_discard": _("Even the top discard must be played at once"),
    "must_discard_to_go_out": _("You must discard to go out"),
    "empty_stock": _("When the stock runs out"),
}
VALUES: dict[Any, Any] = {
    None: _("By the number of players"),
    "face": _("Face value"),
    "fives": _("5 points each"),
    "end": _("The round ends"),
    "reshuffle": _("Shuffle the discards"),
    "continue": _("Play on from the pile"),
}
PRESET_NAMES = {"rami500": _("Rami 500"), "strict": _("Strict"), "classic": _("No jokers"), "fives": _("By fives")}
# More values than this are typed rather than picked.
LONGEST_MENU = 10


def _field(option: str) -> forms.Field:
    allowed, label = ALLOWED[option], LABELS[option]
    if isinstance(allowed[0], bool):
        return forms.BooleanField(label=label, required=False)
    if len(allowed) > LONGEST_MENU:
        return forms.IntegerField(label=label, min_value=allowed[0], max_value=allowed[-1])
    parse: Any = type(allowed[0])
    optional = option in FOLLOW_THE_PLAYERS
    choices = [("", VALUES[None])] * optional + [(value, VALUES.get(value, value)) for value in allowed]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=parse, required=not optional, empty_value=None)


class RulesForm(forms.Form):
    """Its cleaned data are options for `Rules.changed`."""

    def __init__(self, data: Any, *, rules: Rules) -> None:
        super().__init__(data, initial=rules.options())
        self.fields.update({option: _field(option) for option in ALLOWED})

    def presets(self) -> list[tuple[Any, str]]:
        return [(PRESET_NAMES[name], json.dumps(rules.options())) for name, rules in PRESETS.items()]


def differences(rules: Rules) -> list[str]:
    """How these rules depart from the standard game."""
    standard = Rules().options()
    return [_describe(option, value) for option, value in rules.options().items() if value != standard[option]]


def _describe(option: str, value: Any) -> str:
    if value is True:
        return str(LABELS[option])
    return _("%(subject)s: %(message)s") % {"subject": LABELS[option], "message": VALUES.get(value, value)}
