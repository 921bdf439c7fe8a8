"""Joining a match late, leaving it, coming back, and correcting a seat."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from rami.problems import NotFound
from rami.rules.rulesets import FEWEST_PLAYERS, MOST_PLAYERS
from scoring import problems
from scoring.models import MOST_SEATS, Match, Player, Seat
from scoring.services import players, retries
from scoring.services.recount import settle


def check_table_size(count: int, attr: str | None = None) -> None:
    if count < FEWEST_PLAYERS:
        raise problems.TooFewPlayers(attr, limit=FEWEST_PLAYERS)
    if count > MOST_PLAYERS:
        raise problems.TooManyPlayers(attr, limit=MOST_PLAYERS)


def check_playing(match: Match) -> None:
    if match.deleted_at:
        raise NotFound
    if match.ended:
        raise problems.OnlyAResult if match.is_result else problems.MatchFinished


def join(
    match: Match, player: str, *, place: int | None = None, starting_score: int = 0, id: UUID | None = None
) -> bool:
    """Seat someone from the next round on, last in the dealing order unless `place` says where."""
    if retries.is_retry(match, id):
        return False
    check_playing(match)
    seats = list(match.seats.all())
    _check_no_partners(seats[0])
    newcomer = players.find_or_add(match.home, player, "player")
    _check_not_seated(newcomer, seats)
    check_table_size(1 + sum(not seat.left for seat in seats), "player")
    if len(seats) >= MOST_SEATS:
        raise problems.TooManySeats("player", limit=MOST_SEATS)
    seat = match.seats.create(number=len(seats), place=len(seats), player=newcomer, starting_score=starting_score)
    if place is not None:
        _move(seat, place)
    settle(match)
    return True


def change(match: Match, number: int, changes: dict[str, Any]) -> None:
    """Leave or come back, move in the dealing order, correct the starting score, or give the seat to another player."""
    seat = match.seats.filter(number=number).first()
    if seat is None:
        raise NotFound
    if "player" in changes:
        changes = {**changes, "player": players.find_or_add(match.home, changes["player"], "player")}
        _check_not_seated(changes["player"], match.seats.exclude(pk=seat.pk))
    if all(getattr(seat, name) == value for name, value in changes.items()):
        return  # No change, as in a retry: a new version would make other phones' next corrections stale.
    if changes.get("left", seat.left) != seat.left:
        check_playing(match)
        _check_no_partners(seat)
        seat.left = changes["left"]
        check_table_size(match.seats.filter(left=False).count() + (-1 if seat.left else 1), "left")
    if match.is_result and changes.get("starting_score"):
        raise problems.OnlyAResult("starting_score")
    seat.starting_score = changes.get("starting_score", seat.starting_score)
    seat.player = changes.get("player", seat.player)
    seat.save()
    if "place" in changes:
        _move(seat, changes["place"])
    settle(match)


def _check_no_partners(seat: Seat) -> None:
    if seat.team is not None:
        raise problems.FixedTeams


def _check_not_seated(player: Player, seats: Iterable[Seat]) -> None:
    for seat in seats:
        if seat.player_id == player.pk:
            raise problems.AlreadySeated("player", player=player.name, seat=seat.number)


def _move(seat: Seat, place: int) -> None:
    order = list(seat.match.seats.exclude(pk=seat.pk).order_by("place"))
    order.insert(place, seat)
    for index, other in enumerate(order):
        other.place = index
    Seat.objects.bulk_update(order, ["place"])
