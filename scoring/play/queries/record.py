"""The record of a game, which `rami verify` checks."""

from collections import defaultdict
from typing import Any

from rami.engine import deck, writing
from rami.engine.writing import Json
from scoring.play.models import Game
from scoring.queries import scoresheet


def read_record(game: Game) -> Json:
    """The rounds that are over, with all that it takes to replay them."""
    sheet = scoresheet.read(game.match)
    over = len(sheet.rounds)
    actions: defaultdict[int, list[Any]] = defaultdict(list)
    for move in game.moves.filter(round_number__lte=over).order_by("version"):
        actions[move.round_number] += [{"seat": move.seat, **action} for action in move.actions]
    return {
        "format": game.match.rules.file_format,
        "game": game.pk,
        "rules": game.match.rules.portable_options(),
        "practice": game.match.practice,
        "players": [seat.name for seat in sheet.seats],
        "rounds": [
            {
                "number": deal.number,
                "dealer": deal.dealer,
                "secret": deal.secret,
                "shuffle_commitment": deck.commitment(deal.secret),
                "deal": writing.write_position(deal.first_position()),
                "actions": actions[deal.number],
                "ended": deal.ended,
                "scores": [entry["score"] for entry in line.entries],
            }
            for deal, line in zip(game.deals.filter(number__lte=over).order_by("number"), sheet.rounds, strict=True)
        ],
    }
