"""The forms of a match's options page, and of each seat's page."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rami.rules.tally import HIGHEST_SCORE
from rami.text import names
from rami.web.forms import DayField, EditForm, NameField
from scoring.models import LONGEST_NOTE, MOST_SEATS, Match, Mode, Seat
from scoring.pages.forms import TotalField, name_input


def _starting_score_field() -> forms.IntegerField:
    return forms.IntegerField(label=_("Starting score"), initial=0, min_value=-HIGHEST_SCORE, max_value=HIGHEST_SCORE)


def _after(seat: Seat) -> str:
    return gettext("After %(name)s") % {"name": seat.name}


class JoinForm(forms.Form):
    player = NameField(label=_("Name"), widget=name_input())
    place = forms.TypedChoiceField(label=_("Place at the table"), coerce=int)
    starting_score = _starting_score_field()

    def __init__(self, data: Any, *, table: Sequence[Seat]) -> None:
        super().__init__(data)
        places = [(seat.place + 1, _after(seat)) for seat in table if not seat.left]
        self.fields["place"].choices = places  # type: ignore[attr-defined]
        self.fields["place"].initial = places[-1][0]


class DealerForm(EditForm):
    dealer = forms.IntegerField(label=_("Who deals next"), min_value=0, max_value=MOST_SEATS, widget=forms.Select)

    def __init__(self, data: Any, *, match: Match, table: Sequence[Seat]) -> None:
        super().__init__(data, initial={"dealer": match.dealer})
        self.fields["dealer"].widget.choices = [(seat.number, seat.name) for seat in table if not seat.left]


class DateAndNoteForm(EditForm):
    played_at = DayField(label=_("Date"), required=False)
    note = forms.CharField(label=_("Note"), required=False, max_length=LONGEST_NOTE, widget=forms.Textarea({"rows": 2}))

    def __init__(self, data: Any, *, match: Match) -> None:
        day = {"played_at": match.day} if match.mode == Mode.TABLE else {}
        super().__init__(data, initial={"note": match.note, **day})
        if not day:
            del self.fields["played_at"]

    def changes(self) -> dict[str, Any]:
        # A match always has a date, so an emptied field leaves it as it is.
        return {name: value for name, value in super().changes().items() if value is not None}


class TotalsForm(EditForm):
    """A result's totals, with a field for each seat."""

    def __init__(self, data: Any, *, table: Sequence[Seat]) -> None:
        super().__init__(data, initial={f"total_{seat.number}": seat.total for seat in table})
        self.fields |= {f"total_{seat.number}": TotalField(label=seat.name) for seat in table}

    def totals(self, match: Match) -> list[int]:
        """The match's present totals, but for those that were changed here."""
        changed = self.changes()
        return [changed.get(f"total_{seat.number}", seat.total) for seat in match.seats.all()]


class SeatForm(EditForm):
    # A neighbour's seat number, which still means the same person if the order has changed since the page was drawn.
    after = forms.TypedChoiceField(label=_("Place at the table"), coerce=int, required=False, empty_value=None)
    starting_score = _starting_score_field()
    regular = NameField(label=_("Who really sat here"), widget=forms.Select)
    player = NameField(label=_("Or someone new"), required=False, widget=name_input())

    def __init__(self, data: Any, *, seat: Seat, table: Sequence[Seat]) -> None:
        place = table.index(seat)
        after = table[place - 1].number if place else None
        super().__init__(
            data, initial={"after": after, "starting_score": seat.starting_score, "regular": seat.player_id}
        )
        others = [other for other in table if other != seat]
        places = [("", gettext("First")), *((other.number, _after(other)) for other in others)]
        self.fields["after"].choices = places  # type: ignore[attr-defined]
        active = seat.match.home.players.filter(Q(archived=False) | Q(pk=seat.player_id))
        free = active.exclude(pk__in=[other.player_id for other in others])
        self.fields["regular"].widget.choices = [(each.pk, each.name) for each in sorted(free, key=names.alphabetical)]
        self.seat = seat
        if seat.match.is_result:
            self.fields["starting_score"].widget = forms.HiddenInput()

    def changes_in(self, table: Sequence[Seat]) -> dict[str, Any]:
        """What to pass to `seats.change`, given the seats in their present order."""
        changes = self.changes()
        if "after" in changes:
            after, others = changes.pop("after"), [other.number for other in table if other != self.seat]
            changes["place"] = 0 if after is None else others.index(after) + 1
        regular = changes.pop("regular", None)
        if player := self.cleaned_data["player"] or regular:
            changes["player"] = player
        return changes
