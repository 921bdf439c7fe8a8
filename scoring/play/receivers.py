from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleting
from rami.server.signals import server_started
from scoring.models import Seat
from scoring.play import access, turn_scheduler
from scoring.play.models import Status
from scoring.play.services import leaving


@receiver(server_started)
def start_playing(**kwargs: Any) -> None:
    turn_scheduler.start()


@receiver(account_deleting)
def leave_games(user: User, heir: User | None, **kwargs: Any) -> None:
    """Give the account's seats to `heir`. If there is none, or it already sits in that game, resign instead."""
    for match_id in list(Seat.objects.filter(user=user).values_list("match", flat=True)):
        game = access.lock(match_id)
        seat = game.match.seats.get(user=user)
        if heir and not game.match.seats.filter(user=heir).exists():
            seat.user = heir
            seat.save()
        elif game.status != Status.FINISHED:
            leaving.resign(game, seat)
