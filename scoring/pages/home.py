"""The home page: matches in progress first, then the form that starts one."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import admission
from accounts.authentication import account_or_none
from accounts.models import User
from accounts.services import users
from accounts.sessions import sign_in
from rami.database import transactions
from rami.web.decorators import public_page
from rami.web.forms import showing_problems
from scoring.models import Match, Mode, Status
from scoring.pages.forms import StartForm
from scoring.pages.house_rules import RulesForm
from scoring.pages.scoreboard import board_url
from scoring.queries import habits, scoresheet
from scoring.queries.history import History
from scoring.services import matches

MOST_REGULARS = 12
MOST_LISTED = 5


@public_page
def home(request: HttpRequest) -> HttpResponse:
    user = account_or_none(request)
    if user is None and not settings.GUESTS:
        return redirect("login")
    form = StartForm(request.POST or None)
    rules_form = RulesForm(request.POST or None, rules=habits.last_rules(user))
    if form.is_valid() and rules_form.is_valid():
        with showing_problems(request, form):
            return redirect(board_url(_start(request, user, form.cleaned_data, rules_form.cleaned_data)))
    context = {"form": form, "rules_form": rules_form, "house_rules": rules_form.summary()}
    return render(request, "scoring/home.html", context | (_match_lists(user) if user else {}))


def _start(request: HttpRequest, user: User | None, data: dict[str, Any], rules: dict[str, Any]) -> Match:
    if user is None:
        admission.admit_guest(request)
    # One transaction, so that a refused match leaves no guest behind.
    with transactions.write():
        scorer = user or users.create_guest()
        match, _new = matches.start(scorer, data["players"], rules=rules)
    if user is None:
        sign_in(request, scorer)
    return match


def _match_lists(user: User) -> dict[str, Any]:
    history = History.of_user(user)
    playing, finished = (
        history.narrowed(status=Status.PLAYING, mode=Mode.TABLE),
        history.narrowed(status=Status.FINISHED),
    )
    return {
        "history": history,
        "playing": scoresheet.with_seats(playing.newest(MOST_LISTED)),
        "finished": scoresheet.with_seats(finished.newest(MOST_LISTED)),
        "deleted": scoresheet.with_seats(history.restorable().all()).order_by("-deleted_at"),
        "regulars": habits.regulars(user)[:MOST_REGULARS],
        "club": user.default_club if len(history.clubs) > 1 else None,
    }
