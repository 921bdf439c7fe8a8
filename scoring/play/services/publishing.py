"""The last step of every write to a game: a new version, its events, and when the server must next move."""

from collections.abc import Sequence
from datetime import timedelta

from django.utils import timezone

from rami.engine.writing import Json
from rami.live import notifications
from scoring.play.models import Event, Game, Status

# The notification topic that wakes the turn scheduler.
WORK = notifications.topic_named("games due")


def event(game: Game, kind: str, seat: int | None = None, /, **facts: object) -> Event:
    return from_facts(game, {"type": kind, "seat": seat, **facts})


def from_facts(game: Game, facts: Json) -> Event:
    return Event(game=game, round_number=game.round_number, facts=facts)


def publish(game: Game, events: Sequence[Event]) -> None:
    game.version += 1
    for each in events:
        game.last_event += 1
        each.number, each.version = game.last_event, game.version
    Event.objects.bulk_create(events)
    game.save()
    notifications.announce(game.pk)
    if game.due_at:
        notifications.announce(WORK)


def begin_turn(game: Game, seat: int) -> None:
    now = game.turn_began_at = timezone.now()
    if game.seats[seat].bot:
        game.deadline, game.due_at = None, now
    else:
        game.deadline = game.due_at = now + timedelta(seconds=game.turn_seconds) if game.turn_seconds else None


def close(game: Game) -> Event:
    """Mark the game as finished once its match has ended, and return the `game_end` event."""
    game.status = Status.FINISHED
    game.turn_began_at = game.deadline = game.due_at = None
    return event(game, "game_end", winner=game.match.winner, ended=game.match.ended)
