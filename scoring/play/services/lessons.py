"""A lesson is a practice game against the easy bot. It is deleted at its player's next lesson, or after a day."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from rami.database import transactions
from rami.problems import NotFound
from scoring.models import Stop
from scoring.play import access
from scoring.play.lessons import LESSONS
from scoring.play.models import Game, Status
from scoring.play.services import lobby, publishing
from scoring.services.recount import settle

KEPT = timedelta(days=1)


def start(user: User, name: str) -> Game:
    game, _new = lobby.create(user, bots=["easy"], rules={"rounds": 1}, position=LESSONS[name].position, lesson=name)
    return game


def discard_earlier(user: User, lesson: Game) -> None:
    """Call it outside any transaction, since it locks other matches."""
    _discard(access.games_of(user).filter(created_at__lt=lesson.created_at))


def discard_old_lessons() -> None:
    _discard(Game.objects.filter(created_at__lt=timezone.now() - KEPT))


def _discard(games: QuerySet[Game]) -> None:
    for game_id in list(games.exclude(lesson="").filter(match__deleted_at=None).values_list("pk", flat=True)):
        with transactions.write():
            try:
                game = access.lock(game_id)
            except NotFound:
                continue  # discarded meanwhile
            game.match.stopped, game.match.deleted_at = Stop.ABANDONED, timezone.now()
            settle(game.match)
            publishing.publish(game, [publishing.close(game)] if game.status == Status.PLAYING else [])
