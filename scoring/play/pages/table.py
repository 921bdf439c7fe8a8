"""The table of a digital game, and the step-through of its finished rounds. Their scripts do the rest over the API."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.authentication import account
from rami.problems import NotFound
from rami.web.decorators import private_read, public_read
from scoring.access import Caller
from scoring.models import Match
from scoring.pages.scoreboard import board_url
from scoring.play import access
from scoring.play.models import Game, Status
from scoring.play.pages import lobby
from scoring.play.queries import game_view
from scoring.services import links


def _page(game: Game, caller: Caller, secret: str | None) -> dict[str, Any]:
    return {
        "game": game_view.read(game, caller),
        "link": secret,
        "gameUrl": reverse("linked_game", args=[secret, game.pk]) if secret else reverse("game", args=[game.pk]),
        "boardUrl": board_url(game.match, secret),
        "title": _("Card table"),
    }


def _table(request: HttpRequest, caller: Caller, game_id: UUID, secret: str | None = None) -> HttpResponse:
    game = access.readable_game(caller, game_id)
    seated = not secret and game.match.seats.filter(user=account(request)).exists()
    page: dict[str, Any] = _page(game, caller, secret) | {
        "now": timezone.now(),
        "seated": seated,
        "awaitsRematch": game.status == Status.WAITING and Match.objects.filter(rematch=game.match).exists(),
        "shareUrl": None if secret else reverse("match_share", args=[game.pk]),
    }
    context = {"game": game, "page": page}
    if page["game"]["join_code"]:
        context |= lobby.invite_context(request, game)
    return render(request, "play/table.html", context)


def _round(request: HttpRequest, caller: Caller, game_id: UUID, number: int, secret: str | None = None) -> HttpResponse:
    game = access.readable_game(caller, game_id)
    if not 1 <= number <= game.match.round_count:
        raise NotFound
    page = _page(game, caller, secret) | {"round": number}
    later = number + 1 if number < game.match.round_count else None
    return render(request, "play/replay.html", {"page": page, "earlier": number - 1, "later": later})


@private_read
def game_page(request: HttpRequest, id: UUID) -> HttpResponse:
    return _table(request, account(request), id)


@public_read
def linked_game_page(request: HttpRequest, secret: str, id: UUID) -> HttpResponse:
    return _table(request, links.find(secret), id, secret)


@private_read
def round_page(request: HttpRequest, id: UUID, number: int) -> HttpResponse:
    return _round(request, account(request), id, number)


@public_read
def linked_round_page(request: HttpRequest, secret: str, id: UUID, number: int) -> HttpResponse:
    return _round(request, links.find(secret), id, number, secret)
