"""Opening a game: against a bot with one tap, or with a choice of players and rules."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.authentication import account_or_none
from rami.problems import BadRequest
from rami.rules import Rules
from rami.web import rate_limits
from rami.web.decorators import public_page
from rami.web.forms import posted, showing_problems
from scoring.pages.house_rules import RulesForm
from scoring.pages.newcomers import caller_or_guest
from scoring.play.pages import guests
from scoring.play.pages.forms import BotsForm, NameForm, TableForm
from scoring.play.pages.lobby import login_if_needed
from scoring.play.services import lessons, lobby

SHORT_MATCH = 3  # rounds


@public_page
def play_bots(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("games")
    form = BotsForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    if login := login_if_needed(request):
        return login
    if lesson := form.cleaned_data["lesson"]:
        return _start_lesson(request, lesson)
    level, user = form.cleaned_data["level"] or "easy", account_or_none(request)
    name_form = NameForm(request.POST, user=user, ask_name=False)
    if not name_form.is_valid():
        unanswered = NameForm(None, user=user, ask_name=False)
        return render(request, "play/same_person.html", {"form": unanswered, "chosen": form})
    return _open(
        request, name_form, bots=[level], rules={"rounds": SHORT_MATCH} if form.cleaned_data["short"] else None
    )


def _start_lesson(request: HttpRequest, name: str) -> HttpResponse:
    rate_limits.BOT_GAMES.spend(request)
    with caller_or_guest(request) as user:
        game = lessons.start(user, name)
    lessons.discard_earlier(user, game)
    return redirect("game", game.pk)


@public_page
def open_table(request: HttpRequest) -> HttpResponse:
    if login := login_if_needed(request):
        return login
    name_form = NameForm(posted(request), user=account_or_none(request))
    form = TableForm(posted(request))
    rules_form = RulesForm(posted(request), rules=Rules())
    if name_form.is_valid() and form.is_valid() and rules_form.is_valid():
        data = form.cleaned_data
        with showing_problems(request, form):
            return _open(
                request,
                name_form,
                humans=data["humans"],
                bots=[data["level"]] * data["bots"],
                turn_seconds=data["turn_seconds"],
                hints=data["hints"],
                rules=rules_form.cleaned_data,
            )
    return render(request, "play/new.html", {"form": form, "name_form": name_form, "rules_form": rules_form})


def _open(request: HttpRequest, name_form: NameForm, *, bots: list[str], **set_up: Any) -> HttpResponse:
    if bots:
        rate_limits.BOT_GAMES.spend(request)
    with guests.player(request, name_form) as user:
        game, _new = lobby.create(user, bots=bots, **set_up)
    return redirect("game", game.pk)
