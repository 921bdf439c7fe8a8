"""What happens to a match besides its rounds: someone joins, its dealer or date is put right, it ends or is deleted."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.authentication import account
from rami.problems import Forbidden
from rami.web.decorators import action, private_page
from rami.web.forms import showing_problems
from scoring import access
from scoring.models import Mode
from scoring.pages.option_forms import DateAndNoteForm, DealerForm, JoinForm, TotalsForm
from scoring.pages.scoreboard import board_url
from scoring.queries import habits, scoresheet
from scoring.queries.history import History
from scoring.services import matches, seats


@private_page
def options(request: HttpRequest, id: UUID) -> HttpResponse:
    user = account(request)
    match = access.readable_match(user, id)
    may_change = access.may_change(user, match)
    if request.method == "POST" and not may_change:
        raise Forbidden
    table = scoresheet.seats_in_dealing_order(match)
    join = JoinForm(request.POST if "player" in request.POST else None, table=table)
    dealer = DealerForm(request.POST if "dealer" in request.POST else None, match=match, table=table)
    date_and_note = DateAndNoteForm(request.POST if "note" in request.POST else None, match=match)
    totals = TotalsForm(request.POST if "total_0" in request.POST else None, table=table)
    if totals.is_valid():
        with showing_problems(request, totals):
            with access.writing(user, id) as locked:
                matches.change(user, locked, {"totals": totals.totals(locked)})
            return redirect(board_url(match))
    if join.is_valid():
        with showing_problems(request, join):
            with access.writing(user, id) as locked:
                seats.join(locked, **join.cleaned_data)
            return redirect(board_url(match))
    for form in (dealer, date_and_note):
        if form.is_valid():
            with showing_problems(request, form):
                with access.writing(user, id, digital=True) as locked:
                    matches.change(user, locked, form.changes())
                return redirect(board_url(match))
    context = {
        "match": match,
        "board_url": board_url(match),
        "seats": table,
        "has_partners": table[0].team is not None,
        "known_players": habits.known_players(match.home.pk) if match.mode == Mode.TABLE else [],
        "may_change": may_change,
        "totals": totals,
        "join": join,
        "dealer": dealer,
        "date_and_note": date_and_note,
    }
    return render(request, "scoring/options.html", context)


@action
def finish(request: HttpRequest, id: UUID) -> HttpResponse:
    with access.writing(account(request), id) as match:
        matches.finish(match)
    return redirect(board_url(match))


@action
def reopen(request: HttpRequest, id: UUID) -> HttpResponse:
    with access.writing(account(request), id) as match:
        matches.reopen(match)
    return redirect(board_url(match))


@action
def delete(request: HttpRequest, id: UUID) -> HttpResponse:
    with access.writing(account(request), id, deleted=None, alone=True) as match:
        matches.delete(match)
    if "back" in request.POST and (earlier := History.of_user(account(request)).all().filter(rematch=match).first()):
        return redirect(board_url(earlier))
    messages.info(request, _("Match deleted. You can restore it below for 30 days."))
    return redirect("home")


@private_page
def restore(request: HttpRequest, id: UUID) -> HttpResponse:
    if request.method != "POST":
        return redirect("home")  # a deleted match has no page
    with access.writing(account(request), id, deleted=None, alone=True) as match:
        matches.restore(match)
    return redirect(board_url(match))
