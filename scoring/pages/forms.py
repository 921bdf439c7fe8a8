from typing import Any

from django import forms
from django.http import QueryDict

from rami.rules.rulesets import MOST_PLAYERS
from rami.web.forms import NameField


class StartForm(forms.Form):
    def names(self) -> list[str]:
        """The names typed in the form, padded with blanks to one for each possible player."""
        typed = self.data.getlist("player") if isinstance(self.data, QueryDict) else []
        return [*typed, *[""] * (MOST_PLAYERS - len(typed))]

    def clean(self) -> dict[str, Any]:
        return {**self.cleaned_data, "players": [NameField().clean(name) for name in self.names() if name.strip()]}
