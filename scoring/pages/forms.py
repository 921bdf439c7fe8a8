"""The forms that name a match's players: to start it, or to enter its result."""

from itertools import zip_longest
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rami.rules.rulesets import MOST_PLAYERS
from rami.web.forms import DayField, NameField
from scoring.models import HIGHEST_TOTAL
from scoring.pages.partners import TEAMS, PartnersField


def name_input() -> forms.TextInput:
    """`data-name` makes it search the club's players as one types."""
    return forms.TextInput({"autocomplete": "off", "autocapitalize": "words", "data-name": True})


class TotalField(forms.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=-HIGHEST_TOTAL, max_value=HIGHEST_TOTAL, **kwargs)


class PlayersForm(forms.Form):
    def _typed(self, name: str) -> list[str]:
        """What the fields of that name hold, padded with blanks to one for each possible player."""
        typed = self.data.getlist(name) if isinstance(self.data, QueryDict) else []
        return [*typed, *[""] * (MOST_PLAYERS - len(typed))]

    def names(self) -> list[str]:
        return self._typed("player")

    def clean(self) -> dict[str, Any]:
        return {**self.cleaned_data, "players": [NameField().clean(name) for name in self.names() if name.strip()]}


class StartForm(PlayersForm):
    partners = PartnersField()

    def clean(self) -> dict[str, Any]:
        data, teams = super().clean(), None
        if seating := data.get("partners"):
            teams = TEAMS[seating].get(len(data["players"]))
            if teams is None:
                self.add_error("partners", gettext("It takes 4, 6 or 8 players to play with partners."))
        return data | {"teams": teams}


class ResultForm(PlayersForm):
    played_at = DayField(label=_("Date"))

    def lines(self) -> list[tuple[str, str]]:
        return list(zip_longest(self.names(), self._typed("total"), fillvalue=""))

    def clean_played_at(self) -> Any:
        if (day := self.cleaned_data["played_at"]) > timezone.localdate():
            raise forms.ValidationError(gettext("That day has not come yet."))
        return day

    def clean(self) -> dict[str, Any]:
        filled = [(name.strip(), total.strip()) for name, total in self.lines() if name.strip() or total.strip()]
        for name, total in filled:
            if not name:
                raise forms.ValidationError(
                    gettext("Whose total is %(total)s? Type a name beside it.") % {"total": total}
                )
            if not total:
                raise forms.ValidationError(gettext("Type the final total of %(name)s.") % {"name": name})
        return {**super().clean(), "totals": [TotalField().clean(total) for _name, total in filled]}
