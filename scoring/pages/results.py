"""Entering matches that were scored on paper, one after another."""

from contextlib import suppress
from datetime import date

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.authentication import account_or_none
from accounts.models import Club
from rami.web.decorators import public_page
from rami.web.forms import DayField, posted, showing_problems
from scoring.models import Match
from scoring.pages.forms import ResultForm
from scoring.pages.history import chosen_club
from scoring.pages.newcomers import caller_or_guest
from scoring.queries import habits, scoresheet
from scoring.queries.history import History
from scoring.queries.periods import Period, this_evening
from scoring.services import matches

MOST_LISTED = 20


@public_page
def results(request: HttpRequest) -> HttpResponse:
    user = account_or_none(request)
    # With a club in the address, this is a member whose session has lapsed, and not a newcomer.
    if user is None and ("club" in request.GET or not settings.GUESTS):
        return redirect_to_login(request.get_full_path())
    club, day = chosen_club(request) if user else None, _day(request)
    form = ResultForm(posted(request), initial={"played_at": day})
    if form.is_valid():
        with showing_problems(request, form):
            with caller_or_guest(request) as scorer:
                match, _new = matches.start(scorer, club=club.pk if club else None, **form.cleaned_data)
            messages.success(request, _saved(match))
            if _has_twin(match):
                messages.warning(
                    request, _("That day already had the very same result. If it is one match, delete one below.")
                )
            return redirect(reverse("results", query={"club": str(match.club_id), "day": str(match.day)}))
    context: dict[str, object] = {"form": form, "club": club, "day": day}
    if club:
        context["entered"] = _matches_on(day, club)
        context["known_players"] = habits.known_players(club.pk)
    return render(request, "scoring/results.html", context)


def _day(request: HttpRequest) -> date:
    """That of the last result entered, since the next one is likely from the same sheet."""
    with suppress(ValidationError):
        day: date = DayField().clean(request.GET.get("day"))
        return day
    return this_evening()


def _matches_on(day: date, club: Club) -> QuerySet[Match]:
    that_day = History.of_club(club.pk).narrowed(period=Period.between(day, day))
    return scoresheet.with_seats(that_day.newest(MOST_LISTED))


def _has_twin(match: Match) -> bool:
    def totals(each: Match) -> set[tuple[str, int]]:
        return {(seat.name, seat.total) for seat in each.seats.all()}

    own = totals(match)
    return any(other != match and totals(other) == own for other in _matches_on(match.day, match.home))


def _saved(match: Match) -> str:
    if match.winner is None:
        return _("Saved: a tie, with no winner.")
    winner = match.seats.get(number=match.winner)
    return _("Saved: %(name)s wins with %(total)s.") % {"name": winner.name, "total": winner.total}
