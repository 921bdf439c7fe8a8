"""Adding, renaming and removing a club's players, and linking them to accounts."""

import re
from collections.abc import Sequence
from itertools import count
from uuid import UUID

from django.db import IntegrityError, transaction

from accounts.models import Club, User
from accounts.services import clubs
from rami.database import transactions
from rami.problems import NotFound
from rami.text import names
from rami.web import converters
from scoring import problems
from scoring.models import Import, Match, OtherName, Player, Seat
from scoring.services import versions

SEATS_A_STEP = 1_000


def as_id(name_or_id: str) -> UUID | None:
    return UUID(name_or_id) if re.fullmatch(converters.Id.regex, name_or_id) else None


def add_player(club: Club, name: str, attr: str = "name") -> tuple[Player, bool]:
    """Get or create the player of that name. Also returns whether they are new."""
    if as_id(name):
        raise problems.NameIsAnId(attr, player=name)
    with transactions.write():
        lock_names(club)
        return Player.objects.get_or_create(club=club, name_key=names.key(name), defaults={"name": name})


def lock_names(club: Club) -> None:
    """Add one player at a time. Two matches that added the same two names in opposite orders would deadlock."""
    if not Club.objects.select_for_update(no_key=True).filter(pk=club.pk).values_list("pk"):
        raise NotFound


def find_or_add(club: Club, name_or_id: str, attr: str) -> Player:
    player_id = as_id(name_or_id)
    if player_id is None:
        return add_player(club, name_or_id, attr)[0]
    if player := club.players.filter(pk=player_id).first():
        return player
    raise problems.UnknownPlayer(attr, player=name_or_id)


def gather(club: Club, names_or_ids: Sequence[str]) -> list[Player]:
    players: list[Player] = []
    for index, name_or_id in enumerate(names_or_ids):
        player = find_or_add(club, name_or_id, f"players.{index}")
        if player in players:
            raise problems.DuplicatePlayer(f"players.{index}", player=player.name)
        players.append(player)
    return players


def reload(player: Player) -> None:
    """Read a player again once a write has its lock: another may have changed or removed them meanwhile."""
    try:
        player.refresh_from_db()
    except Player.DoesNotExist:
        raise NotFound from None


@transactions.write(alone=True)
def rename(player: Player, name: str) -> None:
    if as_id(name):
        raise problems.NameIsAnId("name", player=name)
    reload(player)
    if names.key(name) != player.name_key:
        remember_name(player, player.name_key)
    player.name = name
    try:
        with transaction.atomic():
            player.save()
    except IntegrityError:
        raise problems.NameTaken("name", player=name) from None
    _show_new_name(player)


def remember_name(player: Player, name_key: str) -> None:
    """So that old score sheets still find the player. Of two who had one name, the later to give it up keeps it."""
    OtherName.objects.filter(player__club=player.club_id, name_key=name_key).delete()
    OtherName.objects.create(player=player, name_key=name_key)


def _show_new_name(player: Player) -> None:
    """Raise the versions of the player's matches. In a long history, the older ones follow after the commit."""
    left = player.seats.order_by("-pk")

    def step() -> bool:
        nonlocal left
        some = dict(left.values_list("pk", "match")[:SEATS_A_STEP])
        Seat.objects.filter(pk__in=some).exclude(kept_name="").update(kept_name=player.name)
        versions.touch(some.values())
        left = player.seats.filter(pk__lt=min(some, default=0)).order_by("-pk")
        return len(some) == SEATS_A_STEP

    if step():
        transaction.on_commit(lambda: transactions.in_batches(step))


@transactions.write(alone=True)
def set_archived(player: Player, archived: bool) -> None:
    reload(player)
    player.archived = archived
    player.save()


@transactions.write(alone=True)
def remove(player: Player) -> None:
    played = Match.objects.kept().filter(seats__player=player)
    if played.filter(deleted_at=None).exists():
        raise problems.PlayerHasMatches(player=player.name)
    if deleted := played.order_by("deleted_at").last():
        raise problems.PlayerHasDeletedMatches(player=player.name, until=deleted.last_day_kept.isoformat())
    erase(player)


def erase(player: Player) -> None:
    """Delete a player, and cancel any unfinished import that has given them a seat."""
    Import.objects.filter(done=False, matches__seats__player=player).update(given_up=True)
    Player.objects.filter(pk=player.pk).delete()


@transactions.write(alone=True)
def link_account(caller: User, player: Player, user_id: UUID | None) -> None:
    """Say which member this player is. Members may link or unlink themselves, and the club's owner anyone."""
    reload(player)
    if user_id == player.user_id:
        return
    if {user_id, player.user_id} - {caller.pk, None}:
        clubs.owned_club(caller, player.club_id)
    if user_id and not player.club.memberships.filter(user=user_id).exists():
        raise problems.NotAMember("user", user=str(user_id))
    if user_id and (other := player.club.players.filter(user=user_id).first()):
        raise problems.AlreadyLinked("user", player=other.name)
    player.user_id = user_id
    player.save()


def unused_name(club: Club, name: str) -> str:
    """The name, with a number added if the club already has a player called that."""
    stem = name[: names.LONGEST_NAME - 6]
    numbered = (f"{stem} ({number})" for number in count(2))
    while as_id(name) or club.players.filter(name_key=names.key(name)).exists():
        name = next(numbered)
    return name
