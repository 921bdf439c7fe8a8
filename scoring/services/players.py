"""Adding, renaming and removing a club's players, and linking them to accounts."""

import re
from collections.abc import Sequence
from itertools import count
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import F

from accounts.models import Club, User
from accounts.services import clubs
from rami.live import notifications
from rami.text import names
from rami.web import converters
from scoring import problems
from scoring.models import Import, Match, Player


def as_id(name_or_id: str) -> UUID | None:
    return UUID(name_or_id) if re.fullmatch(converters.Id.regex, name_or_id) else None


def add_player(club: Club, name: str, attr: str = "name") -> tuple[Player, bool]:
    """Get or create the player of that name. Also returns whether they are new."""
    if as_id(name):
        raise problems.NameIsAnId(attr, player=name)
    return Player.objects.get_or_create(club=club, name_key=names.key(name), defaults={"name": name})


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


def rename(player: Player, name: str) -> None:
    if as_id(name):
        raise problems.NameIsAnId("name", player=name)
    player.name = name
    try:
        with transaction.atomic():
            propagate_name(player, name)
            player.save()
    except IntegrityError:
        raise problems.NameTaken("name", player=name) from None


def propagate_name(player: Player, name: str) -> None:
    """Put a new name on the player's seats, and raise their matches' versions so that clients reload them."""
    shown_in = Match.objects.filter(seats__player=player)
    shown_in.update(version=F("version") + 1)
    notifications.announce(*shown_in.values_list("pk", flat=True))
    player.seats.exclude(kept_name="").update(kept_name=name)


@transaction.atomic
def remove(player: Player) -> None:
    if Match.objects.kept().filter(seats__player=player).exists():
        raise problems.PlayerHasMatches(player=player.name)
    erase(player)


def erase(player: Player) -> None:
    """Delete a player, and cancel any unfinished import that has given them a seat."""
    Import.objects.filter(done=False, matches__seats__player=player).update(given_up=True)
    Player.objects.filter(pk=player.pk).delete()


@transaction.atomic
def link_account(caller: User, player: Player, user_id: UUID | None) -> None:
    """Say which member this player is. Members may link or unlink themselves, and the club's owner anyone."""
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


def own_player(user: User) -> Player:
    """The player that an account plays as in its default club, created if need be.

    An unlinked player of the same name is taken to be them only if the club has no other member.
    """
    club = user.default_club
    if player := club.players.filter(user=user).first():
        return player
    name = str(user)
    namesake = club.players.filter(name_key=names.key(name), user=None).first()
    player = namesake if namesake and club.memberships.count() == 1 else Player(club=club, name=unused_name(club, name))
    player.user = user
    player.save()
    return player


def unused_name(club: Club, name: str) -> str:
    """The name, with a number added if the club already has a player called that."""
    stem = name[: names.LONGEST_NAME - 6]
    numbered = (f"{stem} ({number})" for number in count(2))
    while as_id(name) or club.players.filter(name_key=names.key(name)).exists():
        name = next(numbered)
    return name
