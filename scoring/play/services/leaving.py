"""Resigning from a locked game, and abandoning one."""

from datetime import timedelta

from django.utils import timezone

from scoring.models import Seat, Stop
from scoring.play import problems
from scoring.play.models import Game, Status
from scoring.play.services import journal, moves
from scoring.services.recount import settle

STAND_IN = "easy"
PATIENCE = timedelta(days=1)


def resign(game: Game, seat: Seat) -> None:
    """The last seat that has not resigned wins. Until then, a bot plays on for each that has."""
    if seat.resigned:
        return
    if game.status == Status.WAITING:
        _free(game, seat)
        return
    moves.check_playing(game)
    match = game.match
    plays_on = match.seats.filter(resigned=False).count() > 2
    seat.resigned, seat.bot = True, STAND_IN if plays_on else ""
    seat.save()
    match.stopped = "" if plays_on else Stop.RESIGNED
    settle(match)
    events = [journal.event(game, "resign", seat.number)]
    # With the leader gone, someone else may now stand alone past the target.
    if match.ended:
        events.append(journal.close(game))
    elif game.read_round().turn == seat.number:
        journal.begin_turn(game, seat.number)
    journal.publish(game, events)


def _free(game: Game, seat: Seat) -> None:
    match = game.match
    seat.user = seat.player = seat.club = None
    seat.kept_name = ""
    seat.save()
    events = [journal.event(game, "leave", seat.number)]
    if not match.seats.exclude(user=None).exists():
        # Nobody is left to wait, and nothing was played: it is no part of anyone's history.
        match.stopped, match.deleted_at = Stop.ABANDONED, timezone.now()
    settle(match)
    journal.publish(game, [*events, journal.close(game)] if match.ended else events)


def abandon(game: Game, seat: Seat) -> None:
    """End with no result a game that another seat has held up for a day."""
    match = game.match
    if match.stopped == Stop.ABANDONED:
        return
    moves.check_playing(game)
    if seat.resigned:
        raise problems.NoSeat
    held_up = game.turn_began_at and timezone.now() - game.turn_began_at >= PATIENCE
    if not held_up or game.read_round().turn == seat.number:
        raise problems.NotHeldUp
    match.stopped = Stop.ABANDONED
    settle(match)
    journal.publish(game, [journal.event(game, "abandon", seat.number), journal.close(game)])
