"""Who may see a game, and who may play it. Whoever sees its match may watch."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from rami.web.problems import NotFound
from scoring import access
from scoring.models import Match, Seat
from scoring.play.models import Game
from scoring.play.problems import NoSeat


def games_of(user: User) -> QuerySet[Game]:
    return Game.objects.filter(match__in=Seat.objects.filter(user=user).values("match"))


def readable_game(caller: access.Caller, game_id: UUID) -> Game:
    return game_of(access.readable_match(caller, game_id))


def game_of(match: Match) -> Game:
    game = Game.objects.filter(pk=match.pk).first()
    if game is None:
        raise NotFound
    game.match = match
    return game


def lock(game_id: UUID) -> Game:
    """A game's lock is its match's, so that the two are never taken in different orders."""
    match = Match.objects.select_for_update().filter(pk=game_id).first()
    if match is None:
        raise NotFound
    return game_of(match)


@contextmanager
def seated(caller: access.Caller, game_id: UUID) -> Iterator[tuple[Game, Seat]]:
    """One transaction with the game locked, for someone who has a seat in it, resigned or not."""
    with access.writing(caller, game_id, digital=True) as match:
        game = game_of(match)
        seat = match.seats.filter(user=caller).first() if isinstance(caller, User) else None
        if seat is None:
            raise NoSeat
        yield game, seat
