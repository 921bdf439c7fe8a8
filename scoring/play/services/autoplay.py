"""The turns that the server plays: a bot's, and what is left of one whose time ran out."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import OperationalError, transaction
from django.utils import timezone

from rami import engine
from rami.bots import BOTS, Bot, clock
from rami.engine import Action, Round
from rami.web import claims
from scoring.play import access
from scoring.play.models import Game
from scoring.play.services import journal, moves

logger = logging.getLogger(__name__)

BATCH = 50
RETRY_AFTER = timedelta(seconds=10)


def play_due_turns() -> int:
    """One turn in each game that is due, longest waiting first. Returns how many were ours to play."""
    due = list(Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at").values_list("pk", flat=True)[:BATCH])
    claimed = 0
    for game_id in due:
        with claims.claim(game_id) as ours:
            if ours:
                claimed += 1
                _play_or_put_off(game_id)
    return claimed


def _play_or_put_off(game_id: UUID) -> None:
    """One broken game must not hold up the rest."""
    try:
        play_turn(game_id)
    except OperationalError:
        raise  # not this game's fault
    except Exception:
        logger.exception("Could not play a turn of game %s", game_id)
        Game.objects.filter(pk=game_id, due_at__isnull=False).update(due_at=timezone.now() + RETRY_AFTER)


def play_turn(game_id: UUID) -> None:
    """Think without the lock, then store the turn unless the game has moved on meanwhile."""
    seen = Game.objects.select_related("match").filter(pk=game_id, due_at__lte=timezone.now()).first()
    if seen is None:
        return
    round_ = seen.read_round()
    level = seen.match.seats.get(number=round_.turn).bot
    actions, states = _finish_turn(round_, BOTS[level] if level else clock.choose)
    with transaction.atomic():
        game = access.lock(game_id)
        if game.version == seen.version:
            first = [] if level else [journal.event(game, "timeout", round_.turn)]
            moves.store(game, actions, states, by_server=True, first=first)


def _finish_turn(round_: Round, bot: Bot) -> tuple[list[Action], list[Round]]:
    seat = round_.turn
    actions, states = [], [round_]
    while round_.turn == seat and not round_.ended:
        actions.append(bot(round_.view(seat)))
        round_ = engine.step(round_, seat, actions[-1])
        states.append(round_)
    return actions, states
