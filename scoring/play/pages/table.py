"""The table of a digital game, and the step-through of its finished rounds. Their scripts do the rest over the API."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.authentication import account
from accounts.models import User
from rami.problems import NotFound
from rami.web.decorators import private_read, public_read
from scoring.access import Caller
from scoring.models import Match, Mode
from scoring.pages.scoreboard import board_url
from scoring.play import access
from scoring.play.models import Game, Status
from scoring.play.pages import lessons, lobby
from scoring.play.pages.forms import LEVELS
from scoring.play.queries import game_view
from scoring.queries.history import History
from scoring.services import links


def _page(game: Game, caller: Caller, secret: str | None) -> dict[str, Any]:
    return {
        "game": game_view.read(game, caller),
        "link": secret,
        "gameUrl": reverse("linked_game", args=[secret, game.pk]) if secret else reverse("game", args=[game.pk]),
        "boardUrl": board_url(game.match, secret),
        "title": _("Card table"),
    }


def _is_seated(request: HttpRequest, game: Game, secret: str | None) -> bool:
    return not secret and game.match.seats.filter(user=account(request)).exists()


def _table(request: HttpRequest, caller: Caller, game_id: UUID, secret: str | None = None) -> HttpResponse:
    game = access.readable_game(caller, game_id)
    seated = _is_seated(request, game, secret)
    page: dict[str, Any] = _page(game, caller, secret) | {
        "now": timezone.now(),
        "seated": seated,
        "awaitsRematch": game.status == Status.WAITING and Match.objects.filter(rematch=game.match).exists(),
        "shareUrl": None if secret else reverse("match_share", args=[game.pk]),
    }
    if game.lesson and seated:
        page["lesson"] = lessons.script(game.lesson)
    context = {"game": game, "page": page, "levels": LEVELS}
    if page["game"]["join_code"]:
        context |= lobby.invite_context(request, game)
    if game.status == Status.WAITING and not secret:
        # The join code gives a seat, so it goes only to someone who has had one, or was asked to take one.
        context["may_sit"] = seated or game.withdrawals.filter(user=account(request)).exists()
    return render(request, "play/table.html", context)


def _round(request: HttpRequest, caller: Caller, game_id: UUID, number: int, secret: str | None = None) -> HttpResponse:
    game = access.readable_game(caller, game_id)
    if not 1 <= number <= game.match.round_count:
        raise NotFound
    page = _page(game, caller, secret) | {"round": number, "seated": _is_seated(request, game, secret)}
    later = number + 1 if number < game.match.round_count else None
    return render(request, "play/replay.html", {"page": page, "earlier": number - 1, "later": later})


@private_read
def game_page(request: HttpRequest, id: UUID) -> HttpResponse:
    user = account(request)
    try:
        return _table(request, user, id)
    except NotFound:
        return _way_in(request, user, id)


def _way_in(request: HttpRequest, user: User, game_id: UUID) -> HttpResponse:
    """For someone who cannot read this game, but knows of it from the one before or from having been in it."""
    if earlier := History.of_user(user).all().filter(rematch=game_id, mode=Mode.DIGITAL).first():
        return redirect("game_rematch", earlier.pk)
    if access.games_of(user).filter(pk=game_id).exclude(lesson="").exists():
        return redirect("learn")  # the next lesson has deleted it
    left = Game.objects.filter(pk=game_id, withdrawals__user=user).first()
    if left is None:
        raise NotFound
    if left.status == Status.WAITING:
        return redirect("game_join", left.join_code)
    messages.info(request, _("You left that table, and it has no seat for you any more."))
    return redirect("games")


@public_read
def linked_game_page(request: HttpRequest, secret: str, id: UUID) -> HttpResponse:
    link = links.find(secret)
    try:
        return _table(request, link, id, secret)
    except NotFound:
        # A rematch that the link's maker has left. The link still opens the game before it.
        if link.matches.filter(pk=id).exists():
            return redirect("link", secret)
        raise


@private_read
def round_page(request: HttpRequest, id: UUID, number: int) -> HttpResponse:
    return _round(request, account(request), id, number)


@public_read
def linked_round_page(request: HttpRequest, secret: str, id: UUID, number: int) -> HttpResponse:
    return _round(request, links.find(secret), id, number, secret)
