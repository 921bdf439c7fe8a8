"""The scoreboard and keypad, for a club member or the holder of a link."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.gzip import gzip_page

from accounts.authentication import account
from rami.web.decorators import action, private_read, public_read
from scoring import access
from scoring.api import replies
from scoring.models import Link, LinkKind, Match, Mode
from scoring.pages import table
from scoring.queries import scoresheet
from scoring.services import links, matches, tables


def board_url(match: Match, secret: str | None = None) -> str:
    return reverse("linked_match", args=[secret, match.pk]) if secret else reverse("match", args=[match.pk])


def _game_url(match: Match, secret: str | None) -> str:
    return reverse("linked_game", args=[secret, match.pk]) if secret else reverse("game", args=[match.pk])


def _board(request: HttpRequest, match: Match, link: Link | None = None, secret: str | None = None) -> HttpResponse:
    at_a_table = match.mode == Mode.TABLE
    page = {
        "match": replies.Match(scoresheet.read(match), context={"caller": link or request.user}).data,
        "link": secret,
        "boardUrl": board_url(match, secret),
        "gameUrl": None if at_a_table else _game_url(match, secret),
        "mayScore": at_a_table and (link is None or link.kind == LinkKind.SCORE),
        "mayManage": at_a_table and link is None,
        "isGuest": link is None and account(request).is_guest,
    }
    context = {"match": match, "page": page, "is_drawn": page["mayManage"] and tables.is_drawn(match)}
    return render(request, "scoring/match.html", table.screens() | context)


# Against BREACH, Django pads what it compresses and masks the CSRF token. A link's secret is in the address anyway.
@gzip_page
@private_read
def match_page(request: HttpRequest, id: UUID) -> HttpResponse:
    return _board(request, access.readable_match(account(request), id))


@gzip_page
@public_read
def linked_match_page(request: HttpRequest, secret: str, id: UUID | None = None) -> HttpResponse:
    link = links.find(secret)
    match = access.readable_match(link, id) if id else links.latest_match(link)
    if id is None and match.mode == Mode.DIGITAL and not match.ended:
        return redirect(_game_url(match, secret))
    return _board(request, match, link, secret)


@action
def rematch(request: HttpRequest, id: UUID) -> HttpResponse:
    """The scoreboard now calls the API instead, but this address was released."""
    with access.writing(account(request), id) as match:
        new, _created = matches.rematch(match)
    return redirect(board_url(new))
