"""The table of rule options as pages show it: a form, a summary, and the sentences of the rules page."""

import json
from collections import defaultdict
from typing import Any, get_args

from django import forms
from django.utils.translation import gettext as _

from rami.rules import PRESETS, Rules
from rami.rules.rulesets import OPTIONS, PRESET_NAMES, Affects, Option
from rami.web.forms import EditForm

# An option with more values than this is typed instead of picked from a menu.
LONGEST_MENU = 10
_IN_ORDER = sorted(OPTIONS, key=lambda name: get_args(Affects).index(OPTIONS[name].affects))


class RulesForm(forms.Form):
    """Its cleaned data are options for `Rules.changed`."""

    def __init__(self, data: Any, *, rules: Rules) -> None:
        super().__init__(data, initial=rules.options())
        self.fields.update({name: _field(OPTIONS[name]) for name in _IN_ORDER})

    def clean(self) -> dict[str, Any]:
        # A number of rounds takes the target's place, which may then be left empty.
        if self.cleaned_data.get("rounds") and self.has_error("target", "required"):
            del self.errors["target"]
            self.cleaned_data["target"] = self.initial["target"]
        return self.cleaned_data

    def usual(self) -> list[forms.BoundField]:
        return [self[name] for name in _IN_ORDER if OPTIONS[name].usual]

    def others(self) -> list[forms.BoundField]:
        return [self[name] for name in _IN_ORDER if not OPTIONS[name].usual]

    def others_matter(self) -> bool:
        """Whether one of the folded options is refused or in use, and so must be seen."""
        standard = Rules().options()
        return any(field.errors or field.initial != standard[field.name] for field in self.others())

    def standard(self) -> str:
        return json.dumps(Rules().options())

    def presets(self) -> list[tuple[str, str]]:
        """Each preset's name, and the options that its button sets. The length of the match is a separate choice."""
        return [(_(PRESET_NAMES[name]), json.dumps(_without_length(rules))) for name, rules in PRESETS.items()]

    def summary(self) -> list[str]:
        """How the rules in this form depart from the standard game. Empty if the form has errors."""
        return [] if self.errors else differences(Rules().changed(self.cleaned_data if self.is_bound else self.initial))


class RulesChangeForm(RulesForm, EditForm):
    """For a match that has its rules already."""


def _without_length(rules: Rules) -> dict[str, Any]:
    return {name: value for name, value in rules.options().items() if OPTIONS[name].affects != "match"}


def _field(option: Option) -> forms.Field:
    allowed, label, required = option.allowed, _(option.label), not option.nullable
    if option.is_switch:
        return forms.BooleanField(label=label, required=False)
    if len(allowed) > LONGEST_MENU:
        hint = _(option.hint) if option.hint else ""
        return forms.IntegerField(
            label=label, help_text=hint, min_value=allowed[0], max_value=allowed[-1], required=required
        )
    parse: Any = type(allowed[0])
    blank = [("", _name(option, None))] if option.nullable else []
    choices = [*blank, *((value, _name(option, value)) for value in allowed)]
    return forms.TypedChoiceField(label=label, choices=choices, coerce=parse, required=required, empty_value=None)


def _name(option: Option, value: Any) -> str:
    return _(option.names[value]) if value in option.names else str(value)


def differences(rules: Rules) -> list[str]:
    """How these rules depart from the standard game."""
    standard = Rules().options()
    return [_describe(OPTIONS[name], value) for name, value in rules.options().items() if value != standard[name]]


def _describe(option: Option, value: Any) -> str:
    if value is True:
        return _(option.label)
    return _("%(subject)s: %(message)s") % {"subject": _(option.label), "message": _name(option, value)}


def sentences(rules: Rules) -> dict[str | None, str]:
    """What these rules add to each paragraph of the rules page, by topic."""
    said = defaultdict(list)
    for name, value in rules.options().items():
        if sentence := OPTIONS[name].sentences.get(value):
            said[OPTIONS[name].topic].append(_(sentence))
    return {topic: " ".join(parts) for topic, parts in said.items()}


def every_sentence() -> list[dict[str, Any]]:
    """For a script to choose from, as `sentences` does."""
    return [
        {"option": name, "value": value, "topic": option.topic, "sentence": _(sentence)}
        for name, option in OPTIONS.items()
        for value, sentence in option.sentences.items()
    ]
