"""Who may see a game, and who may play it. Whoever sees its match may watch."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from rami.database import transactions
from rami.problems import NotFound
from scoring import access
from scoring.models import Match, Mode, Seat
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
    """Lock a game by locking its match. With one lock for both, they cannot deadlock."""
    return game_of(access.stored_match(game_id, lock=True))


def lock_earlier(game_id: UUID) -> Game | None:
    """Lock the game whose rematch this is, if any. Whoever needs both locks must take this one first."""
    match = Match.objects.select_for_update().filter(rematch=game_id, mode=Mode.DIGITAL).first()
    return game_of(match) if match else None


@contextmanager
def seated(caller: access.Caller, game_id: UUID, *, earlier_too: bool = False) -> Iterator[tuple[Game, Seat]]:
    """Yield the game, locked in a transaction, and the caller's seat, even if resigned. Refused with no seat."""
    with transactions.write():
        if earlier_too:
            lock_earlier(game_id)
        game = lock(game_id)
        seat = next((seat for seat in game.seats if isinstance(caller, User) and seat.user_id == caller.pk), None)
        if seat is None:
            access.readable_match(caller, game_id)  # raises 404 for someone who may not even watch
            raise NoSeat
        yield game, seat
