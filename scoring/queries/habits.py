"""What a club's next match is likely to be: the usual people, and the last rules."""

from typing import Any
from uuid import UUID

from django.db.models import Count

from rami.rules import Rules
from scoring.models import Match, Mode, Player, Stop

# A page's search for a name covers this many.
MOST_NAMES = 500


def known_players(club_id: UUID) -> list[dict[str, Any]]:
    """For the pickers. Those who have played most come first, and the archived last."""
    players = Player.objects.filter(club=club_id).annotate(played=Count("seats"))
    ranked = players.order_by("archived", "-played", "name_key").values("id", "name", "archived")
    return [dict(player) for player in ranked[:MOST_NAMES]]


def last_rules(club_id: UUID) -> Rules:
    played = Match.objects.filter(club=club_id, mode=Mode.TABLE, deleted_at=None, import_key="")
    last = played.exclude(stopped=Stop.RESULT).order_by("-sort_key").first()
    return last.rules if last else Rules()
