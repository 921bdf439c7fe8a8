"""A hint for the player whose turn it is. It changes nothing, and is worked out where the bots think."""

import logging
from functools import partial

from rami import coach
from rami.engine import writing
from rami.engine.writing import Json
from scoring.access import Caller
from scoring.play import bot_process, problems, reason_messages
from scoring.play.models import Game
from scoring.play.queries import game_view
from scoring.play.services import autoplay, moves

logger = logging.getLogger(__name__)


def give(game: Game, caller: Caller) -> Json:
    seat = game_view.own_seat(game.seats, caller)
    if seat is None:
        raise problems.NoSeat
    moves.check_playing(game)
    if not game_view.has_hints(game, game.seats):
        raise problems.HintsOff
    round_ = game.read_round()
    if round_.turn != seat:
        raise problems.NotYourTurn(player=game.seats[round_.turn].name, turn=round_.turn)
    work = partial(coach.hint, round_.view(seat, game.round_number), autoplay.totals_for_a_bot(game))
    try:
        actions, reason = autoplay.bot_process.run(work, bot_process.TIMEOUT)
    except bot_process.NoAnswer as failure:
        logger.error("Could not give a hint in game %s: %s", game.pk, failure)
        raise problems.NoHint from None
    written = [writing.write_action(action) for action in actions]
    return {"version": game.version, "actions": written, "reason": reason_messages.worded(*reason)}
