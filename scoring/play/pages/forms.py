from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from rami.rules.rulesets import FEWEST_PLAYERS, MOST_PLAYERS
from rami.web.forms import NameField
from scoring.models import Player
from scoring.play.lessons import LESSONS
from scoring.services import own_players

LEVELS = [("easy", _("Easy")), ("medium", _("Medium")), ("hard", _("Hard"))]
CLOCKS = [
    ("", _("No limit")),
    (30, _("30 seconds")),
    (60, _("1 minute")),
    (120, _("2 minutes")),
    (300, _("5 minutes")),
    (24 * 3600, _("1 day")),
]


def _counts(first: int, last: int) -> list[tuple[int, int]]:
    return [(number, number) for number in range(first, last + 1)]


class BotsForm(forms.Form):
    """Which of the one-tap games: a whole match against a level of bot, a short one, or a lesson."""

    level = forms.ChoiceField(choices=LEVELS, required=False, widget=forms.HiddenInput)
    short = forms.BooleanField(required=False, widget=forms.HiddenInput)
    lesson = forms.ChoiceField(choices=[(name, name) for name in LESSONS], required=False, widget=forms.HiddenInput)

    def clean(self) -> dict[str, Any]:
        if not any(self.cleaned_data.values()):
            self.add_error("level", self.fields["level"].error_messages["required"])
        return self.cleaned_data


class TableForm(forms.Form):
    humans = forms.TypedChoiceField(
        label=_("People, counting you"), choices=_counts(1, MOST_PLAYERS), coerce=int, initial=2
    )
    bots = forms.TypedChoiceField(label=_("Bots"), choices=_counts(0, MOST_PLAYERS - 1), coerce=int, initial=0)
    level = forms.ChoiceField(label=_("Level of the bots"), choices=LEVELS, initial="medium")
    turn_seconds = forms.TypedChoiceField(
        label=_("Time for a turn"),
        help_text=_("When time runs out, the turn is played for you: a draw and a discard."),
        choices=CLOCKS,
        coerce=int,
        required=False,
        empty_value=None,
    )
    hints = forms.BooleanField(label=_("Everyone may ask for hints"), required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if {"humans", "bots"} <= data.keys() and not FEWEST_PLAYERS <= data["humans"] + data["bots"] <= MOST_PLAYERS:
            message = _("A table seats %(fewest)s to %(most)s, people and bots together.")
            raise forms.ValidationError(message, params={"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS})
        return data


class NameForm(forms.Form):
    """Asks for a name if the others would otherwise see "Guest", and whether one is the club's player of that name."""

    def __init__(self, data: Any, *, user: User | None, ask_name: bool = True) -> None:
        super().__init__(data)
        own = own_players.linked_to(user) if user else None
        name = (user.name or user.username or "") if user else ""
        if ask_name and not name:
            self.fields["name"] = NameField(
                label=_("Your name"),
                initial=own.name if own and own.name != str(user) else "",
                widget=forms.TextInput({"autocomplete": "given-name", "autocapitalize": "words"}),
            )
            name = self.data.get("name", "")
        elif own or not user or user.default_club.memberships.count() == 1:
            name = ""  # they have their player, or will get that one without asking
        self.namesake = own_players.namesake(user, name) if user and name.isprintable() else None
        if self.namesake:
            self.fields["same"] = _same_person_field(self.namesake.name)

    def claimed(self) -> Player | None:
        return self.namesake if self.cleaned_data.get("same") == "yes" else None


def _same_person_field(name: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Are you the %(name)s who was already in this club?") % {"name": name},
        choices=[("yes", _("Yes: count my games for that player")), ("no", _("No, I am someone else"))],
        widget=forms.RadioSelect,
        error_messages={"required": _("Choose one of the two.")},
    )


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Join code"),
        help_text=_("Whoever opened the table has it on their screen."),
        max_length=100,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )
