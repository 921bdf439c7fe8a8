"""Dealing a round, and writing it on the score sheet when it ends."""

import secrets

from rami import engine
from rami.engine import deck, writing
from scoring.models import MOST_ROUNDS, Seat
from scoring.play.models import Event, Game, Status
from scoring.play.services import clock, publishing
from scoring.services import matches, rounds


def deal_next(game: Game) -> Event:
    game.status = Status.PLAYING
    game.round_number += 1
    deal = game.deals.create(number=game.round_number, dealer=game.match.dealer, secret=secrets.token_hex(32))
    round_ = deal.first_position()
    game.state = writing.write_round(round_)
    clock.begin_turn(game, round_)
    return publishing.event(
        game,
        "deal",
        round_.dealer,
        shuffle_commitment=deck.commitment(deal.secret),
        hand_sizes=[len(hand) for hand in round_.hands],
        discard_pile=writing.texts(round_.discard_pile),
    )


def score(game: Game, round_: engine.Round) -> list[Event]:
    """Add the round to the match, and return the events. Unless that ends the match, the next is dealt at once."""
    match = game.match
    scores = engine.scores(round_)
    ended = str(round_.ended)
    game.deals.filter(number=game.round_number).update(ended=ended)
    by_seat = dict(zip(game.seats, scores, strict=True))
    sheet = rounds.record(match, game.seats, by_seat, round_.dealer, unplayed=_unplayed(game))
    if match.round_count >= MOST_ROUNDS:
        matches.finish(match)
    last = sheet.rounds[-1]
    game.last_round = {"number": last.number, "ended": ended, "secret": round_.secret, "entries": last.entries}
    out = next((seat for seat, each in enumerate(scores) if each.entry.went_out), None)
    over = publishing.event(
        game,
        "round_end",
        out,
        ended=ended,
        secret=round_.secret,
        hands=[writing.texts(hand) for hand in round_.hands],
        scores=[each.score for each in scores],
    )
    clock.allow_for_result(game)
    return [over, publishing.close(game) if match.ended else deal_next(game)]


def _unplayed(game: Game) -> list[Seat]:
    """The people who made no move in this round, or resigned and had a bot finish it."""
    moves = list(game.moves.filter(round_number=game.round_number).order_by("version").values_list("seat", "by_server"))
    moved = {seat for seat, by_server in moves if not by_server}
    server_moved_last = dict(moves)
    return [
        seat
        for seat in game.seats
        if not seat.is_bots_own and (seat.number not in moved or (seat.resigned and server_moved_last[seat.number]))
    ]
