"""Signal receivers: what must follow any deletion, and starting the periodic clean-up."""

from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from accounts.models import Club, Membership, User
from accounts.signals import account_deleting
from rami.live import notifications
from rami.server import periodic
from rami.server.signals import server_started
from scoring.imports import storing
from scoring.models import Link, Match, Player, Seat
from scoring.services import links, matches, periodic_cleanup


@receiver(server_started)
def start_cleanup(**kwargs: Any) -> None:
    periodic.start(
        matches.purge,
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
    """Revoke the links of a deleted account's clubs. If it has an heir, keep them and pass its players on."""
    if heir is None:
        for member in user.memberships.all():
            links.revoke_in_club(member.club_id)
    else:
        Player.objects.filter(user=user).exclude(club__in=heir.players.values("club")).update(user=heir)


@receiver(post_delete, sender=Club)
def club_gone(**kwargs: Any) -> None:
    """Delete the digital matches that have no club left, and no seat that belongs to an account or a club."""
    someones = Seat.objects.filter(Q(user__isnull=False) | Q(club__isnull=False), match=OuterRef("pk"))
    Match.objects.filter(~Exists(someones), club=None).delete()


@receiver(pre_delete, sender=Link)
def link_going(instance: Link, **kwargs: Any) -> None:
    """Wake the long polls on the link's matches, so that those using it are refused now and not at their timeout."""
    notifications.announce(*instance.matches.values_list("pk", flat=True))


@receiver(post_delete, sender=Match)
def match_erased(**kwargs: Any) -> None:
    links.drop_unused()
