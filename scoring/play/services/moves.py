"""Applying actions to a locked game."""

from collections.abc import Sequence
from itertools import pairwise

from rami import engine
from rami.engine import Action, Round, writing
from rami.problems import StaleVersion
from rami.problems.refusal_messages import BrokenRule
from rami.rules import Notation, Refusal
from scoring.models import Seat
from scoring.play import problems
from scoring.play.models import Event, Game, Move, Status
from scoring.play.services import clock, publishing, rounds


def act(
    game: Game,
    seat: Seat,
    actions: Sequence[Action],
    *,
    version: int | None = None,
    dry_run: bool = False,
    notation: Notation = Notation.EN,
) -> None:
    """Apply all of a player's actions, or none. A retry of a request that was already applied changes nothing."""
    if version is not None and version != game.version:
        if not dry_run and _was_applied(game, seat, version, actions):
            return
        if _has_moved_on(game, version):
            raise StaleVersion("version", version=game.version)
    check_playing(game)
    if seat.resigned:
        raise problems.NoSeat
    before = game.read_round()
    try:
        after = engine.steps(before, seat.number, actions)
    except Refusal as refusal:
        if refusal.code == problems.NotYourTurn.code:
            raise problems.NotYourTurn(player=game.seats[before.turn].name, turn=before.turn) from None
        raise BrokenRule(refusal, f"actions.{refusal.facts['action']}", notation=notation) from None
    if not dry_run:
        clock.note_presence(game, seat.number)
        store(game, seat.number, actions, [before, *after], version=version)


def resume(game: Game, seat: Seat) -> None:
    """Restart a paused game's clock, for someone who is back but whose turn it may not be."""
    check_playing(game)
    if seat.resigned:
        raise problems.NoSeat
    if game.paused:
        clock.note_presence(game, seat.number)
        publishing.publish(game, [publishing.event(game, "resume", seat.number)])


def check_playing(game: Game) -> None:
    if game.status != Status.PLAYING:
        raise problems.NotStarted() if game.status == Status.WAITING else problems.GameOver()


def _was_applied(game: Game, seat: Seat, version: int, actions: Sequence[Action]) -> bool:
    if version > game.version:
        return False
    move = game.moves.filter(version=version, seat=seat.number, by_server=False).first()
    return move is not None and move.actions == [writing.write_action(action) for action in actions]


def _has_moved_on(game: Game, version: int) -> bool:
    """A version with no event, such as time given back after an outage, must not cost the move that was waiting."""
    return version > game.version or game.events.filter(number=game.last_event, version__gt=version).exists()


def store(
    game: Game,
    seat: int,
    actions: Sequence[Action],
    states: Sequence[Round],
    *,
    version: int | None = None,
    by_server: bool = False,
    first: Sequence[Event] = (),
) -> None:
    """Save a move. `states` is the round before the actions, then after each. `first` is events to log before it.

    `version` is the one that the player sent, by which a retry is recognised.
    """
    now = states[-1]
    Move.objects.create(
        game=game,
        version=game.version if version is None else version,
        round_number=game.round_number,
        seat=seat,
        actions=[writing.write_action(action) for action in actions],
        by_server=by_server,
    )
    events = list(first)
    for action, (before, after) in zip(actions, pairwise(states), strict=True):
        events += [publishing.from_facts(game, facts) for facts in engine.public_events(before, action, after)]
    game.state = writing.write_round(now)
    if game.seats[seat].bot:
        clock.allow_for_bot(game, seat, len(events))
    if now.ended:
        events += rounds.score(game, now)
    elif now.turn != states[0].turn:
        clock.begin_turn(game, now)
    publishing.publish(game, events)
