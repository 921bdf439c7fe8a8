"""Which of its default club's players an account is, in digital games."""

import re

from accounts.models import User
from rami.text import names
from scoring.models import Player
from scoring.services import player_merge, players


def own_player(user: User) -> Player:
    """The account's player, created if need be.

    An unlinked player of the same name is taken to be them only if the club has no other member. The pages ask first.
    """
    club, name = user.default_club, str(user)
    players.lock_names(club)
    if player := linked_to(user):
        return player
    if not (player := namesake(user, name)) or club.memberships.count() > 1:
        return add_for(user)
    player.user = user
    player.save()
    return player


def add_for(user: User) -> Player:
    """A new player for an account that has none. It needs the lock on the club's names, or a write that is alone."""
    return user.default_club.players.create(name=players.unused_name(user.default_club, str(user)), user=user)


def linked_to(user: User) -> Player | None:
    return user.default_club.players.filter(user=user).first()


def namesake(user: User, name: str) -> Player | None:
    """The player of that name, if no account is theirs."""
    return user.default_club.players.filter(name_key=names.key(name), user=None).first()


def namesake_of_numbered(player: Player) -> Player | None:
    """For "Anne (2)", the Anne whose name was taken, if no account is hers."""
    numbered = re.fullmatch(r"(.+) \(\d+\)", player.name)
    return player.club.players.filter(name_key=names.key(numbered[1]), user=None).first() if numbered else None


def become(user: User, player: Player) -> None:
    """Make the account that player, who also gets any games that it has played under another name."""
    if own := linked_to(user):
        player_merge.merge(own, player.pk)
    else:
        players.link_account(user, player, user.pk)
