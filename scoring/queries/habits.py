"""What a new match in a user's default club is likely to be: the usual people, and the last rules."""

from django.db.models import Count, QuerySet

from accounts.models import User
from rami.rules import Rules
from scoring.models import Match, Mode, Player


def regulars(user: User) -> QuerySet[Player]:
    """Those who have played most come first."""
    return (
        Player.objects.filter(club=user.default_club_id).annotate(played=Count("seats")).order_by("-played", "name_key")
    )


def last_rules(user: User | None) -> Rules:
    if user is None:
        return Rules()
    played = Match.objects.filter(club=user.default_club_id, mode=Mode.TABLE, deleted_at=None, import_key="")
    last = played.order_by("-sort_key").first()
    return last.rules if last else Rules()
