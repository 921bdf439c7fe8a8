"""Resigning from a game, and abandoning one. The caller holds the game's lock, and to resign, `lock_earlier` first."""

from datetime import timedelta

from django.utils import timezone

from rami.live import notifications
from scoring.models import Seat, Stop
from scoring.play import problems
from scoring.play.models import Game, Status
from scoring.play.queries import turns
from scoring.play.services import clock, moves, publishing
from scoring.services.recount import settle

STAND_IN = "easy"  # the bot that takes over a resigned seat
ABANDON_AFTER = timedelta(days=1)  # how long one turn must last before the others may abandon the game


def resign(game: Game, seat: Seat) -> None:
    """Resign a seat. A bot plays on in it, unless that leaves only one seat or only bots: then the leader wins."""
    if seat.resigned:
        return
    if game.status == Status.WAITING:
        _free(game, seat)
        return
    moves.check_playing(game)
    match = game.match
    others = list(match.seats.filter(resigned=False).exclude(pk=seat.pk))
    plays_on = len(others) > 1 and not all(other.bot for other in others)
    seat.resigned, seat.bot = True, STAND_IN if plays_on else ""
    seat.save()
    match.stopped = "" if plays_on else Stop.RESIGNED
    settle(match)
    events = [publishing.event(game, "resign", seat.number)]
    # If the leader resigned, someone else may now be the sole leader past the target.
    if match.ended:
        events.append(publishing.close(game))
    elif (round_ := game.read_round()).turn == seat.number or clock.everyone_is_away(game):
        clock.begin_turn(game, round_)
    publishing.publish(game, events)


def end_deserted(game: Game) -> None:
    """End a game that has only bots left in it. Only a database from release 0.1.0 can hold one."""
    game.match.stopped = Stop.RESIGNED
    settle(game.match)
    publishing.publish(game, [publishing.close(game)])


def _free(game: Game, seat: Seat) -> None:
    match = game.match
    game.withdrawals.get_or_create(user=seat.user)
    notifications.announce(*turns.topics([seat.user_id]))
    seat.user = seat.player = seat.club = None
    seat.kept_name = ""
    seat.save()
    events = [publishing.event(game, "leave", seat.number)]
    if not match.seats.exclude(user=None).exists():
        # Everyone left before the game began, so delete it: it belongs in nobody's history.
        match.stopped, match.deleted_at = Stop.ABANDONED, timezone.now()
    settle(match)
    publishing.publish(game, [*events, publishing.close(game)] if match.ended else events)
    publishing.publish_earlier(game)


def abandon(game: Game, seat: Seat) -> None:
    """End with no result a game that is paused, or that another seat has held up for a day."""
    match = game.match
    if match.stopped == Stop.ABANDONED:
        return
    moves.check_playing(game)
    if seat.resigned:
        raise problems.NoSeat
    held_up = game.turn_began_at and timezone.now() - game.turn_began_at >= ABANDON_AFTER
    if not game.paused and (not held_up or game.read_round().turn == seat.number):
        raise problems.NotHeldUp
    match.stopped = Stop.ABANDONED
    settle(match)
    publishing.publish(game, [publishing.event(game, "abandon", seat.number), publishing.close(game)])
