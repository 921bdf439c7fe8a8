"""Taking a seat, from an invitation's link or its code."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.authentication import account_or_none
from rami.web import rate_limits
from rami.web.decorators import public_page, public_read
from rami.web.forms import posted, showing_problems
from scoring.pages.house_rules import differences
from scoring.play.models import Game, Status
from scoring.play.pages import guests
from scoring.play.pages.forms import CLOCKS, CodeForm, NameForm
from scoring.play.pages.lobby import login_if_needed
from scoring.play.queries import game_view
from scoring.play.services import lobby


def _find(request: HttpRequest, code: str) -> Game:
    with rate_limits.CODES.spent_if_not_found(request):
        return lobby.find(code)


@public_read
def type_code(request: HttpRequest) -> HttpResponse:
    if login := login_if_needed(request):
        return login
    form = CodeForm(request.GET if "code" in request.GET else None)
    if form.is_valid():
        with showing_problems(request, form):
            return redirect("game_join", _find(request, form.cleaned_data["code"]).join_code)
    return render(request, "play/code.html", {"code_form": form})


@public_page
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """Show the invitation. Only a POST takes the seat, since messaging apps GET a link to preview it."""
    if login := login_if_needed(request):
        return login
    game, user = _find(request, secret), account_or_none(request)
    if user and game.match.seats.filter(user=user).exists():
        return redirect("game", game.pk)
    if game.status != Status.WAITING:
        return render(request, "play/full.html", status=409)
    form = NameForm(posted(request), user=user)
    if form.is_valid():
        with showing_problems(request, form):
            with guests.player(request, form) as newcomer:
                lobby.join(newcomer, secret)
            return redirect("game", game.pk)
    context = {
        "form": form,
        "game": game_view.summary(game, list(game.match.seats.select_related("player")), None),
        "clock": dict(CLOCKS).get(game.turn_seconds or 0),
        "house_rules": differences(game.match.rules),
    }
    return render(request, "play/join.html", context)
