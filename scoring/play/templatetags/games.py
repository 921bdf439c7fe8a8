"""Template tags that show digital games, so that the score-keeping pages need not import `scoring.play`."""

from typing import Any, NamedTuple

from django import template
from django.db.models import Prefetch
from django.http import HttpRequest

from accounts.authentication import account_or_none
from accounts.models import User
from rami.engine.writing import Json
from scoring.models import Match, Seat
from scoring.play.models import Game, Status
from scoring.play.pages.forms import LEVELS
from scoring.play.queries import game_view, invitations
from scoring.queries import scoresheet
from scoring.queries.history import History

register = template.Library()

MOST_INVITATIONS = 3
_KEPT = "rami.open_games"


class OpenGames(NamedTuple):
    games: list[Json]
    my_turns: int


@register.simple_tag
def open_games(request: HttpRequest, history: History | None = None) -> OpenGames:
    """Unfinished games: those waiting on the caller's move, their others, then their clubs'. Newest first in each."""
    # Cached on the request: the home page calls this from two of its blocks.
    if _KEPT not in request.META:
        user = account_or_none(request)
        request.META[_KEPT] = _open_games(user, history or History.of_user(user)) if user else OpenGames([], 0)
    kept: OpenGames = request.META[_KEPT]
    return kept


def _open_games(user: User, history: History) -> OpenGames:
    in_play = history.narrowed(status=Status.PLAYING).all()
    found = Game.objects.filter(match__in=in_play, lesson="").exclude(status=Status.FINISHED)
    with_seats = found.select_related("match__rematch").prefetch_related(
        Prefetch("match__seats", Seat.objects.select_related("player"))
    )
    games: list[Json] = []
    for game in with_seats.order_by("-sort_key"):
        seats = list(game.match.seats.all())
        you = game_view.own_seat(seats, user)
        shown = game_view.summary(game, seats, you)
        turn = shown["turn"]
        mover = None if turn is None else shown["seats"][turn]["name"]
        games.append(shown | {"my_turn": you is not None and turn == you, "mover": mover})
    games.sort(key=lambda game: (not game["my_turn"], game["you"] is None))
    return OpenGames(games, sum(game["my_turn"] for game in games))


@register.simple_tag
def rematch_invitations(request: HttpRequest) -> list[Match]:
    """The finished matches whose rematch is waiting for the caller's answer."""
    user = account_or_none(request)
    return list(scoresheet.with_seats(invitations.unanswered(user))[:MOST_INVITATIONS]) if user else []


@register.inclusion_tag("play/bots.html")
def play_the_bots() -> dict[str, Any]:
    return {"levels": LEVELS}
