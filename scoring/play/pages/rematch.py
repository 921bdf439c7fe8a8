"""The way from a finished game to its rematch, which the visitor may not be able to read yet."""

from contextlib import suppress
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.authentication import account
from rami.problems import NotFound
from rami.web import rate_limits
from rami.web.decorators import private_page
from rami.web.forms import showing_problems
from scoring.play import access
from scoring.play.models import Game
from scoring.play.queries import invitations
from scoring.play.services import lobby


@private_page
def rematch(request: HttpRequest, id: UUID) -> HttpResponse:
    user, form = account(request), forms.Form(request.POST)
    game = access.readable_game(user, id)
    if request.method == "POST":
        with showing_problems(request, form):
            return _answer(request, game)
    invited = invitations.inviting(user).filter(pk=id).exists()
    if not invited and not form.errors:
        if game.match.live_rematch_id is None:
            return redirect("game", id)
        with suppress(NotFound):
            return redirect("game", access.readable_game(user, game.match.live_rematch_id).pk)
    return render(request, "play/rematch.html", {"match": game.match, "invited": invited, "form": form})


def _answer(request: HttpRequest, game: Game) -> HttpResponse:
    user, declines = account(request), "decline" in request.POST
    if not declines and any(seat.is_bots_own for seat in game.seats):
        rate_limits.BOT_GAMES.spend(request)
    with access.seated(user, game.pk) as (locked, _seat):
        if declines:
            lobby.decline_rematch(locked, user)
            return redirect("home")
        new, _created = lobby.rematch(locked, user)
    return redirect("game", new.pk)
