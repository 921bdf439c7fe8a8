"""The last step of every write to a game: a new version and its events."""

from collections.abc import Sequence

from rami.engine.writing import Json
from rami.live import notifications
from scoring.models import Seat
from scoring.play import access
from scoring.play.models import Event, Game, Status
from scoring.play.queries import turns
from scoring.services.recount import settle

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
    notifications.announce(game.pk, *turns.topics(seat.user_id for seat in game.seats))
    if game.due_at:
        notifications.announce(WORK)


def publish_earlier(game: Game) -> None:
    """If this is a rematch, give the game before it a new version: who sits here decides who may follow it here."""
    if earlier := access.lock_earlier(game.pk):
        settle(earlier.match)
        publish(earlier, [])


def wake_invited(rematch: Game) -> None:
    """The players of the game before it have an invitation in their lists."""
    invited = Seat.objects.filter(match__rematch=rematch.pk).values_list("user", flat=True)
    notifications.announce(*turns.topics(invited))


def close(game: Game) -> Event:
    """Mark the game as finished once its match has ended, and return the `game_end` event."""
    game.status = Status.FINISHED
    game.turn_began_at = game.deadline = game.due_at = None
    return event(game, "game_end", winner=game.match.winner, ended=game.match.ended)
