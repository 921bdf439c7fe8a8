"""One seat of a table match: leaving and coming back, its place, its starting score, and who sits in it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.authentication import account
from rami.problems import Conflict, NotFound
from rami.web.decorators import action, private_page
from rami.web.forms import posted, showing_problems
from scoring import access, problems
from scoring.models import Mode
from scoring.pages.option_forms import SeatForm
from scoring.pages.scoreboard import board_url
from scoring.queries import habits
from scoring.queries.scoresheet import seats_in_dealing_order
from scoring.services import seats


@private_page
def edit_seat(request: HttpRequest, id: UUID, seat: int) -> HttpResponse:
    user = account(request)
    match = access.readable_match(user, id)
    table = seats_in_dealing_order(match)
    shown = next((each for each in table if each.number == seat), None)
    if shown is None or match.mode != Mode.TABLE:
        raise NotFound
    form = SeatForm(posted(request), seat=shown, table=table)
    if form.is_valid():
        with showing_problems(request, form):
            with access.writing(user, id) as locked:
                seats.change(locked, seat, form.changes_in(seats_in_dealing_order(locked)))
            # A starting score can decide the match, which only the scoreboard would show.
            return redirect("match_options", id) if locked.winner == match.winner else redirect(board_url(match))
    context = {"match": match, "seat": shown, "form": form, "known_players": habits.known_players(match.home.pk)}
    return render(request, "scoring/seat.html", context)


@action
def change_seat(request: HttpRequest, id: UUID, seat: int) -> HttpResponse:
    try:
        with access.writing(account(request), id) as match:
            seats.change(match, seat, {"left": "leave" in request.POST})
    except (Conflict, problems.TooFewPlayers, problems.TooManyPlayers) as problem:
        messages.error(request, str(problem.detail))
    return redirect("match_options", id)
