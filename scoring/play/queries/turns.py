"""An account's games, as the lists that it can wait on. Lessons are in neither."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import F, QuerySet

from accounts.models import User
from rami.engine.writing import Json
from rami.live import notifications
from scoring.models import Seat
from scoring.play.models import Game, Status
from scoring.play.queries import invitations


def topics(user_ids: Iterable[UUID | None]) -> list[UUID]:
    """What to announce when one of these accounts' games has changed."""
    return [notifications.topic_named(f"games of {user_id}") for user_id in user_ids if user_id]


def _open(user: User) -> QuerySet[Game]:
    games = Game.objects.filter(match__seats__user=user, match__seats__in_play=True, match__seats__resigned=False)
    return games.annotate(own_seat=F("match__seats__number")).filter(lesson="").order_by("sort_key")


def waiting_on(user: User) -> list[Json]:
    """The games in which it is this account's turn, oldest first."""
    playing = _open(user).filter(status=Status.PLAYING)
    rows = playing.values_list("pk", "version", "deadline", "state__turn", "own_seat")  # type: ignore[misc]
    return [{"id": pk, "version": version, "deadline": due} for pk, version, due, turn, own in rows if turn == own]


def outline(user: User) -> object:
    """What a page's list of this account's games depends on. A move within a turn changes none of it."""
    games = list(_open(user).values_list("pk", "status", "round_number", "state__turn", "deadline"))
    seats = Seat.objects.filter(match__in=[game[0] for game in games]).order_by("pk").values_list("user", "resigned")
    return games, list(seats), list(invitations.unanswered(user).values_list("pk", flat=True))
