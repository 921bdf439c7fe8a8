"""The period that a page is about: `?period=` tonight, month, year or a year's number, or else `since` and `until`."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.http import urlencode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rami.text import dates
from scoring.queries.history import History
from scoring.queries.periods import ALL_TIME, Period, this_evening

SHORTCUTS = {"": _("All time"), "tonight": _("Tonight"), "month": _("This month"), "year": _("This year")}


class _Bound(forms.CharField):
    def clean(self, value: Any) -> date | None:
        return dates.read_day_or_moment(text) if (text := super().clean(value)) else None


class PeriodForm(forms.Form):
    """Once it is valid, `chosen` is the period and `title` names it. Two dates win over `period`."""

    period = forms.ChoiceField(
        choices=[*SHORTCUTS.items(), *((year, year) for year in dates.YEARS)],
        required=False,
        error_messages={"invalid_choice": _("That is not one of the choices. Pick one from the list.")},
    )
    since = _Bound(label=_("From"), max_length=40, required=False, widget=forms.DateInput({"type": "date"}))
    until = _Bound(label=_("Until"), max_length=40, required=False, widget=forms.DateInput({"type": "date"}))

    def __init__(self, query: QueryDict) -> None:
        given = {name: value for name in self.base_fields if (value := query.get(name, "").strip())}
        super().__init__({name: value for name, value in given.items() if name != "period" or len(given) == 1})
        self.chosen, self.title = ALL_TIME, gettext("Since the beginning")

    def clean(self) -> None:
        name, since, until = map(self.cleaned_data.get, ("period", "since", "until"))
        between = Period.between(since, until)
        if between.first_moment and between.last_moment and between.first_moment > between.last_moment:
            self.add_error("until", gettext("The last day comes before the first."))
        elif since or until:
            self.chosen, self.title = between, _between(since, until)
        elif name:
            self.chosen, self.title = _named(name)

    @property
    def shortcut(self) -> str | None:
        """The key in `SHORTCUTS`, or the year. None for two dates."""
        return None if self.data.keys() - {"period"} else str(self.data.get("period", ""))

    @property
    def query(self) -> str:
        """For a link to the same period on another page. It is empty for all time."""
        return urlencode(self.data)

    def shortcuts(self) -> list[tuple[str, Any]]:
        return list(SHORTCUTS.items())


def _named(name: str) -> tuple[Period, str]:
    """Titles give the date and not "Tonight", which would be wrong on paper or in a chat the next day."""
    today = timezone.localdate()
    if name == "tonight":
        return Period.tonight(), date_format(this_evening())
    if name == "month":
        last = today.replace(day=monthrange(today.year, today.month)[1])
        return Period.between(today.replace(day=1), last), date_format(today, "YEAR_MONTH_FORMAT")
    year = today.year if name == "year" else int(name)
    return Period.between(date(year, 1, 1), date(year, 12, 31)), str(year)


def _between(since: date | None, until: date | None) -> str:
    days = {name: date_format(day) for name, day in (("since", since), ("until", until)) if day}
    if since == until:
        return days["since"]
    if since and until:
        return gettext("%(since)s to %(until)s") % days
    return (gettext("Since %(since)s") if since else gettext("Until %(until)s")) % days


def earlier_years(club_id: UUID) -> Iterator[str]:
    """From last year back to the club's first."""
    # More than one, since a bare date can sort after a time on the next day.
    oldest = History.of_club(club_id).shortlist(10, "sort_key")
    this_year = timezone.localdate().year
    yield from map(str, range(this_year - 1, min((match.day.year for match in oldest), default=this_year) - 1, -1))
