"""The turns that the server plays: a bot's, and the rest of a player's turn when their time runs out."""

import logging
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import OperationalError
from django.utils import timezone

from rami import engine
from rami.bots import BOTS, easy
from rami.bots import clock as clock_bot
from rami.database import locks, transactions
from rami.engine import Action, Round
from rami.rules import Refusal
from scoring.play import access
from scoring.play.bot_process import BotProcess, NoAnswer
from scoring.play.models import Game
from scoring.play.services import clock, leaving, moves, publishing

logger = logging.getLogger(__name__)
bot_process = BotProcess()

BATCH = 50  # games in one pass
RETRY_AFTER = timedelta(seconds=10)


class Turn(NamedTuple):
    seat: int
    actions: list[Action]
    states: list[Round]  # before the actions, then after each


def play_due_turns() -> int:
    """Play one turn in each game that is due, longest waiting first. Returns how many games we got the lock for."""
    due = list(Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at").values_list("pk", flat=True)[:BATCH])
    claimed = 0
    for game_id in due:
        with locks.try_lock(game_id) as ours:
            if ours:
                claimed += 1
                _play_or_put_off(game_id)
    return claimed


def _play_or_put_off(game_id: UUID) -> None:
    """Play the turn. If that fails, log it and retry later, so that one broken game does not block the rest."""
    try:
        play_turn(game_id)
    except OperationalError:
        raise  # the database is failing, not this game
    except Exception:
        logger.exception("Could not play a turn of game %s", game_id)
        Game.objects.filter(pk=game_id, due_at__isnull=False).update(due_at=timezone.now() + RETRY_AFTER)


def play_turn(game_id: UUID) -> None:
    """Choose the actions without locking the game, then store them unless the game has changed meanwhile."""
    seen = Game.objects.select_related("match").filter(pk=game_id, due_at__lte=timezone.now()).first()
    if seen is None:
        return
    turn = _choose(seen)
    with transactions.write():
        game = access.lock(game_id)
        if game.version != seen.version:
            return
        if all(seat.bot for seat in seen.seats):
            leaving.end_deserted(game)
        elif turn is None:
            game.due_at = game.deadline
            game.save(update_fields=["due_at"])
        elif seen.seats[turn.seat].bot:
            moves.store(game, *turn, by_server=True)
        else:
            clock.note_timeout(game, turn.seat)
            moves.store(game, *turn, by_server=True, first=[publishing.event(game, "timeout", turn.seat)])


def _choose(game: Game) -> Turn | None:
    """A bot's call, or else the turn itself. None if no bot calls and the turn is a person's, with time left."""
    round_ = game.read_round()
    if clock.is_due_at_deadline(game):
        return _finish_turn(game, round_, round_.turn)
    # The bot whose turn it is need not call: it can take the same cards as its draw.
    for seat in engine.callers(round_.view()):
        if seat != round_.turn and game.seats[seat].bot and (call := _finish_turn(game, round_, seat)).actions:
            return call
    return _finish_turn(game, round_, round_.turn) if game.seats[round_.turn].bot else None


def totals_for_a_bot(game: Game) -> list[int]:
    """A seat that has resigned cannot win, so its points are hidden, or a bot would treat it as a threat."""
    return [min(0, seat.total) if seat.resigned else seat.total for seat in game.seats]


def _finish_turn(game: Game, round_: Round, seat: int) -> Turn:
    """The rest of the seat's turn, for its bot or for a player out of time. Off turn, empty unless a bot calls."""
    level = game.seats[seat].bot
    by_rote = easy.choose if level else clock_bot.choose
    totals = totals_for_a_bot(game)
    turn = Turn(seat, [], [round_])
    while True:
        view = round_.view(seat, game.round_number)
        try:
            planned = bot_process.ask(BOTS[level], view, totals) if level else [by_rote(view)]
            if not planned and round_.turn == seat:
                raise NoAnswer("no action")
            turn.states.extend(engine.steps(round_, seat, planned))
            turn.actions.extend(planned)
        except (NoAnswer, Refusal) as failure:
            if not level:
                raise
            why = failure.code if isinstance(failure, Refusal) else failure
            logger.error("The %s bot failed in game %s, and plays a simple turn: %s", level, game.pk, why)
            level = ""
        if (round_ := turn.states[-1]).turn != seat or round_.ended:
            return turn
