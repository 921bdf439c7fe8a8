"""The turn clock of a locked game: when it runs out, what it allows for, and when it pauses."""

from datetime import datetime, timedelta

from django.utils import timezone

from rami import engine
from scoring.play.models import Game

TIMEOUTS_TO_PAUSE = 3
# A table shows a bot's moves one by one and then a round's result, and nobody can play meanwhile.
SECONDS_AN_EVENT = 1
SECONDS_A_RESULT = 20
# In turns. A clock of a second or two is for programs, which watch nothing.
MOST_EXTRA = 2
# How long the bots leave a person to notice a discard that can be played, and to call "Rummy!".
TIME_TO_CALL = timedelta(seconds=6)


def begin_turn(game: Game, round_: engine.Round) -> None:
    """Say when the server must next move: for a bot, to let the bots call "Rummy!", or at a person's deadline.

    A game pauses only on a person's turn, so that an action can resume it.
    """
    now = game.turn_began_at = timezone.now()
    game.deadline = game.due_at = None
    callers = [game.seats[seat] for seat in engine.callers(round_.view())]
    bots_move_at = now if all(seat.bot for seat in callers) else now + TIME_TO_CALL
    if game.seats[round_.turn].bot:
        game.due_at = bots_move_at
    elif not everyone_is_away(game):
        game.deadline = game.due_at = _deadline(game, round_.turn, now)
        if any(seat.bot for seat in callers):
            game.due_at = min(bots_move_at, game.deadline or bots_move_at)


def _deadline(game: Game, seat: int, now: datetime) -> datetime | None:
    if not game.turn_seconds:
        return None
    extra = min(_of(game, seat)["extra"], MOST_EXTRA * game.turn_seconds)
    _of(game, seat)["extra"] = 0
    return now + timedelta(seconds=game.turn_seconds + extra)


def is_due_at_deadline(game: Game) -> bool:
    """Whether the server's next move is for a player out of time, and not to let the bots call."""
    return bool(game.deadline and game.due_at and game.deadline <= game.due_at)


def everyone_is_away(game: Game) -> bool:
    return bool(game.turn_seconds) and all(_of(game, seat)["timeouts"] >= TIMEOUTS_TO_PAUSE for seat in _people(game))


def note_presence(game: Game, seat: int) -> None:
    """This seat's person has done something. That ends their run of time-outs, and a pause."""
    if game.turn_seconds:
        _of(game, seat)["timeouts"] = 0
    if game.paused:
        begin_turn(game, game.read_round())


def note_timeout(game: Game, seat: int) -> None:
    _of(game, seat)["timeouts"] += 1


def allow_for_bot(game: Game, seat: int, events: int) -> None:
    """Give the next person to play the time that it takes to watch this bot's turn."""
    if game.turn_seconds:
        following = min(_people(game), key=lambda person: (person - seat) % len(game.seats))
        _of(game, following)["extra"] += events * SECONDS_AN_EVENT


def allow_for_result(game: Game) -> None:
    """Give everyone the time to watch the round's last moves, and to read its result."""
    if game.turn_seconds:
        clocks = [_of(game, seat) for seat in _people(game)]
        extra = max(each["extra"] for each in clocks) + SECONDS_A_RESULT
        for each in clocks:
            each["extra"] = extra


def _people(game: Game) -> list[int]:
    return [seat.number for seat in game.seats if not seat.bot]


def _of(game: Game, seat: int) -> dict[str, int]:
    own: dict[str, int] = game.clocks.setdefault(str(seat), {"timeouts": 0, "extra": 0})
    return own
