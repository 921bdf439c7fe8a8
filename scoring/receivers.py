"""Signal receivers: what must follow any deletion, and starting the periodic clean-up."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import Club, Membership, User
from accounts.services import clubs
from accounts.signals import account_deleting, club_erasing
from rami.server import periodic
from rami.server.signals import server_started
from scoring import access
from scoring.imports import storing
from scoring.models import Link, Player
from scoring.services import erasing, links, periodic_cleanup


@receiver(server_started)
def start_cleanup(**kwargs: Any) -> None:
    periodic.start(
        erasing.purge,
        clubs.erase_abandoned,  # in case a server was stopped halfway through erasing one
        storing.discard_dead_imports,
        periodic_cleanup.remove_empty_guests,
        periodic_cleanup.delete_expired,
    )


@receiver(post_delete, sender=Membership)
def member_gone(instance: Membership, origin: Any, **kwargs: Any) -> None:
    """Revoke the club's links when a member leaves: any member can read them, so they could have kept a copy."""
    if not isinstance(origin, User):
        links.revoke_in_club(instance.club_id)


@receiver(account_deleting)
def account_gone(user: User, heir: User | None, **kwargs: Any) -> None:
    """Revoke a deleted account's links and its clubs'. If it has an heir, pass its links and players on instead."""
    own_links = Link.objects.filter(made_by=user)
    if heir is None:
        links.revoke(own_links)
        for club_id in access.club_ids(user.pk):
            links.revoke_in_club(club_id)
    else:
        own_links.update(made_by=heir)
        Player.objects.filter(user=user).exclude(club__in=heir.players.values("club")).update(user=heir)


@receiver(club_erasing)
def club_going(club: Club, **kwargs: Any) -> None:
    erasing.empty_club(club)
