from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rami.rules.rulesets import MOST_PLAYERS
from rami.rules.tally import HIGHEST_SCORE
from rami.web.forms import NameField
from scoring.models import LONGEST_NOTE, Match


class StartForm(forms.Form):
    def names(self) -> list[str]:
        """The names typed in the form, padded with blanks to one for each possible player."""
        typed = self.data.getlist("player") if isinstance(self.data, QueryDict) else []
        return [*typed, *[""] * (MOST_PLAYERS - len(typed))]

    def clean(self) -> dict[str, Any]:
        return {**self.cleaned_data, "players": [NameField().clean(name) for name in self.names() if name.strip()]}


class JoinForm(forms.Form):
    player = NameField(label=_("Name"), widget=forms.TextInput({"list": "regulars", "autocomplete": "off"}))
    place = forms.TypedChoiceField(label=_("Place at the table"), coerce=int)
    starting_score = forms.IntegerField(
        label=_("Starting score"), initial=0, min_value=-HIGHEST_SCORE, max_value=HIGHEST_SCORE
    )

    def __init__(self, data: Any, *, match: Match) -> None:
        super().__init__(data)
        seated = match.seats.filter(left=False).select_related("player").order_by("place")
        places = [(seat.place + 1, gettext("After %(name)s") % {"name": seat.name}) for seat in seated]
        self.fields["place"].choices = places  # type: ignore[attr-defined]
        self.fields["place"].initial = places[-1][0]


class NoteForm(forms.Form):
    note = forms.CharField(label=_("Note"), required=False, max_length=LONGEST_NOTE, widget=forms.Textarea({"rows": 2}))
