"""Merging two players who are one person."""

from dataclasses import dataclass
from uuid import UUID

from django.db import transaction

from scoring import problems
from scoring.models import Match, Player
from scoring.services import players, recount


@dataclass
class Merge:
    player: Player
    into: Player
    matches_moved: int
    matches_after: int


def preview(player: Player, into_id: UUID) -> Merge:
    """Return what merging would do, or raise the reason why it cannot be done."""
    into = player.club.players.filter(pk=into_id).first()
    if into is None:
        raise problems.NoSuchOther("into", player=str(into_id))
    if into == player:
        raise problems.SamePlayer("into", player=player.name)
    # Deleted matches count too, since they can be restored.
    if shared := Match.objects.kept().filter(seats__player=player).filter(seats__player=into).first():
        facts = {"player": player.name, "other": into.name, "match": str(shared.pk)}
        raise problems.PlayedTogether("into", date=shared.played_at.date().isoformat(), **facts)
    if player.user_id and into.user_id:
        raise problems.TwoAccounts("into", player=player.name, other=into.name)
    moved, kept = (Match.objects.present().filter(seats__player=each).count() for each in (player, into))
    return Merge(player, into, moved, moved + kept)


@transaction.atomic
def merge(player: Player, into_id: UUID) -> Merge:
    """Give the player's matches and account to the other, and delete the player. This cannot be undone."""
    list(Player.objects.filter(pk__in=[player.pk, into_id]).order_by("pk").select_for_update())
    done = preview(player, into_id)
    players.propagate_name(player, done.into.name)
    player.seats.filter(match__in=Match.objects.kept()).update(player=done.into)
    players.erase(player)
    done.into.user_id = done.into.user_id or player.user_id
    done.into.save()
    recount.history_changed(player.club_id)
    return done
