"""Who may see a game, and who may play it. Whoever sees its match may watch."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from rami.problems import NotFound
from scoring import access
from scoring.models import Match, Seat
from scoring.play.models import Game
from scoring.play.problems import NoSeat


def games_of(user: User) -> QuerySet[Game]:
    return Game.objects.filter(match__in=Seat.objects.filter(user=user).values("match"))


def readable_game(caller: access.Caller, game_id: UUID) -> Game:
    return game_of(access.readable_match(caller, game_id))


def game_of(match: Match) -> Game:
    try:
        game = Game.objects.get(pk=match.pk)
    except Game.DoesNotExist:
        raise NotFound from None
    game.match = match
    return game


def reload(game: Game) -> Game:
    return game_of(access.stored_match(game.pk))


def lock(game_id: UUID) -> Game:
    """A game's lock is its match's, so that the two are never taken in different orders."""
    return game_of(access.stored_match(game_id, lock=True))


@contextmanager
def seated(caller: access.Caller, game_id: UUID) -> Iterator[tuple[Game, Seat]]:
    """One transaction with the game locked, for someone who has a seat in it, resigned or not."""
    with transaction.atomic():
        game = lock(game_id)
        seat = next((seat for seat in game.seats if isinstance(caller, User) and seat.user_id == caller.pk), None)
        if seat is None:
            access.readable_match(caller, game_id)  # to an outsider it does not exist
            raise NoSeat
        yield game, seat
