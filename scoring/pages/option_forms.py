"""The forms of a match's options page, and of each seat's page."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rami.rules.tally import HIGHEST_SCORE
from rami.text import dates
from rami.web.forms import EditForm, NameField
from scoring.models import LONGEST_NOTE, MOST_SEATS, Match, Mode, Seat

FIRST_DAY, LAST_DAY = date(dates.YEARS[0], 1, 1), date(dates.YEARS[-1], 12, 31)


def _starting_score_field() -> forms.IntegerField:
    return forms.IntegerField(label=_("Starting score"), initial=0, min_value=-HIGHEST_SCORE, max_value=HIGHEST_SCORE)


def _after(seat: Seat) -> str:
    return gettext("After %(name)s") % {"name": seat.name}


class JoinForm(forms.Form):
    player = NameField(label=_("Name"), widget=forms.TextInput({"list": "regulars", "autocomplete": "off"}))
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
    played_at = forms.DateField(
        label=_("Date"),
        required=False,
        validators=[MinValueValidator(FIRST_DAY), MaxValueValidator(LAST_DAY)],
        widget=forms.DateInput({"type": "date", "min": FIRST_DAY.isoformat(), "max": LAST_DAY.isoformat()}, "%Y-%m-%d"),
    )
    note = forms.CharField(label=_("Note"), required=False, max_length=LONGEST_NOTE, widget=forms.Textarea({"rows": 2}))

    def __init__(self, data: Any, *, match: Match) -> None:
        day = {"played_at": timezone.localdate(match.played_at)} if match.mode == Mode.TABLE else {}
        super().__init__(data, initial={"note": match.note, **day})
        if not day:
            del self.fields["played_at"]
        elif not self.is_bound:
            # For local-day.js.
            self.fields["played_at"].widget.attrs["data-moment"] = match.played_at.isoformat()

    def changes(self) -> dict[str, Any]:
        changes = super().changes()
        # A match always has a date, so an emptied field leaves it as it is.
        if day := changes.pop("played_at", None):
            changes["played_at"] = datetime.combine(day, dates.NOON, UTC)
        return changes


class SeatForm(EditForm):
    # A neighbour's seat number, which still means the same person if the order has changed since the page was drawn.
    after = forms.TypedChoiceField(label=_("Place at the table"), coerce=int, required=False, empty_value=None)
    starting_score = _starting_score_field()
    regular = NameField(label=_("Who really sat here"), widget=forms.Select)
    player = NameField(label=_("Or someone new"), required=False, widget=forms.TextInput({"autocomplete": "off"}))

    def __init__(self, data: Any, *, seat: Seat, table: Sequence[Seat]) -> None:
        place = table.index(seat)
        after = table[place - 1].number if place else None
        super().__init__(
            data, initial={"after": after, "starting_score": seat.starting_score, "regular": seat.player_id}
        )
        others = [other for other in table if other != seat]
        places = [("", gettext("First")), *((other.number, _after(other)) for other in others)]
        self.fields["after"].choices = places  # type: ignore[attr-defined]
        free = seat.match.home.players.exclude(pk__in=[other.player_id for other in others])
        self.fields["regular"].widget.choices = list(free.order_by("name_key").values_list("pk", "name"))
        self.seat = seat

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
