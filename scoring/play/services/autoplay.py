"""The turns that the server plays: a bot's, and the rest of a player's turn when their time runs out."""

import logging
from datetime import timedelta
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
    round_ = seen.read_round()
    seats = seen.seats
    level = seats[round_.turn].bot
    # A seat that has resigned cannot win, so hide its points, or the bot would treat it as a threat.
    totals = [min(0, seat.total) if seat.resigned else seat.total for seat in seats]
    actions, states = _finish_turn(seen, round_, level, totals)
    with transactions.write():
        game = access.lock(game_id)
        if game.version != seen.version:
            return
        if all(seat.bot for seat in seats):
            leaving.end_deserted(game)
        elif level:
            moves.store(game, actions, states, by_server=True)
        else:
            clock.note_timeout(game, round_.turn)
            moves.store(game, actions, states, by_server=True, first=[publishing.event(game, "timeout", round_.turn)])


def _finish_turn(game: Game, round_: Round, level: str, totals: list[int]) -> tuple[list[Action], list[Round]]:
    """The rest of the turn's actions, and the states from `round_` on. `level` is empty for a player out of time."""
    seat, by_rote = round_.turn, easy.choose if level else clock_bot.choose
    actions: list[Action] = []
    states = [round_]
    while (round_ := states[-1]).turn == seat and not round_.ended:
        view = round_.view(seat)
        try:
            planned = bot_process.ask(BOTS[level], view, totals) if level else [by_rote(view)]
            if not planned:
                raise NoAnswer("no action")
            states += engine.steps(round_, seat, planned)
            actions += planned
        except (NoAnswer, Refusal) as failure:
            if not level:
                raise
            why = failure.code if isinstance(failure, Refusal) else failure
            logger.error("The %s bot failed in game %s, and plays a simple turn: %s", level, game.pk, why)
            level = ""
    return actions, states
