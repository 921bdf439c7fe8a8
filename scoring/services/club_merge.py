"""Merging two clubs, for a family whose history was split."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy

from accounts.models import Club, User
from accounts.services import clubs
from rami.problems import Forbidden
from scoring.models import Mode, Player
from scoring.services import matches, players
from scoring.services.recount import history_changed, settle


class MembersLeftOut(Forbidden):
    message = gettext_lazy(
        "Some members of this club are not in the other one, and would lose these matches. "
        "Ask its owner to invite them first."
    )


@transaction.atomic
def merge(user: User, source_id: UUID, destination_id: UUID) -> None:
    """Move the members, players and matches of a club that the user owns into another of theirs, and delete it."""
    # Locked, so that a match started meanwhile cannot be deleted with the emptied club.
    list(Club.objects.filter(pk__in=[source_id, destination_id]).order_by("pk").select_for_update())
    source = clubs.owned_club(user, source_id)
    joined = clubs.membership(user, destination_id)
    destination = joined.club
    for member in source.memberships.exclude(user__in=destination.memberships.values("user")):
        if not joined.is_owner:
            raise MembersLeftOut
        clubs.add_member(destination, member.user)
    for player in source.players.all():
        _move_digital_seats(player, players.add_player(destination, player.name)[0])
    for match in source.matches.select_for_update():
        matches.move(match, destination)
        settle(match)
    # Members whose default was the old club get the merged one, so that their new matches go there.
    User.objects.filter(default_club=source).update(default_club=destination)
    source.delete()
    history_changed(destination.pk)


def _move_digital_seats(player: Player, namesake: Player) -> None:
    seats = player.seats.filter(match__mode=Mode.DIGITAL)
    two_accounts = player.user_id and namesake.user_id not in (None, player.user_id)
    if two_accounts or seats.filter(match__seats__player=namesake).exists():
        # Despite the name they are two people: they have different accounts, or sat in the same game.
        namesake = players.add_player(namesake.club, players.unused_name(namesake.club, player.name))[0]
    seats.update(player=namesake, club=namesake.club)
    if player.user and not namesake.user and not namesake.club.players.filter(user=player.user).exists():
        namesake.user = player.user
        namesake.save()
