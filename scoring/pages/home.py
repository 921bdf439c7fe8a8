"""The home page: matches in progress first, then the form that starts one."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.authentication import account_or_none
from accounts.models import User
from rami.rules import Rules
from rami.web.decorators import public_page
from rami.web.forms import showing_problems
from scoring.models import Mode, Status
from scoring.pages.forms import StartForm
from scoring.pages.house_rules import RulesForm
from scoring.pages.newcomers import caller_or_guest
from scoring.pages.scoreboard import board_url
from scoring.queries import habits, scoresheet
from scoring.queries.history import History
from scoring.services import matches, tables

MOST_LISTED = 5


@public_page
def home(request: HttpRequest) -> HttpResponse:
    user = account_or_none(request)
    if user is None and not settings.GUESTS:
        return redirect("login")
    form = StartForm(request.POST or None)
    rules_form = RulesForm(request.POST or None, rules=habits.last_rules(user.default_club_id) if user else Rules())
    if form.is_valid() and rules_form.is_valid():
        with showing_problems(request, form):
            with caller_or_guest(request) as scorer:
                players, teams = form.cleaned_data["players"], form.cleaned_data["teams"]
                match, _new = matches.start(scorer, players, teams=teams, rules=rules_form.cleaned_data)
            return redirect(board_url(match))
    context = {"form": form, "rules_form": rules_form, "house_rules": rules_form.summary()}
    return render(request, "scoring/home.html", context | (_match_lists(user) if user else {}))


def _match_lists(user: User) -> dict[str, Any]:
    history = History.of_user(user)
    playing, finished = (
        history.narrowed(status=Status.PLAYING, mode=Mode.TABLE),
        history.narrowed(status=Status.FINISHED),
    )
    in_play = scoresheet.with_seats(playing.newest(MOST_LISTED))
    known = habits.known_players(user.default_club_id)
    return {
        "history": history,
        "playing": in_play,
        "drawn": next(filter(tables.is_drawn, in_play), None),
        "finished": scoresheet.with_seats(finished.newest(MOST_LISTED)),
        "deleted": scoresheet.with_seats(history.restorable().all()).order_by("-deleted_at"),
        "known_players": known,
        "enough_for_tables": sum(not player["archived"] for player in known) > tables.LARGEST,
        "club": user.default_club if len(history.clubs) > 1 else None,
    }
