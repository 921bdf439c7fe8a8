"""Merging two players who are one person."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import Exists, F, OuterRef

from rami.database import transactions
from scoring import problems
from scoring.models import Match, MatchQuerySet, Player, Seat
from scoring.services import players, recount, versions


@dataclass
class Merge:
    player: Player
    into: Player
    matches_moved: int
    matches_after: int


def preview(player: Player, into_id: UUID) -> Merge:
    """Return what merging would do, or raise the reason why it cannot be done."""
    into = _other(player, into_id)
    _check_apart(player, into, Match.objects.filter(seats__player=player))
    moved, kept = (Match.objects.present().filter(seats__player=each).count() for each in (player, into))
    return Merge(player, into, moved, moved + kept)


def merge(player: Player, into_id: UUID) -> Merge:
    """Give the player's matches and account to the other, and delete the player. This cannot be undone."""
    done = preview(player, into_id)

    def step() -> bool:
        players.reload(player)
        into = done.into = _other(player, into_id)
        seats = player.seats.filter(Exists(Match.objects.kept().filter(pk=OuterRef("match")))).order_by()
        some = dict(seats.values_list("pk", "match")[: players.SEATS_A_STEP])
        _check_apart(player, into, Match.objects.filter(pk__in=some.values()))
        Seat.objects.filter(pk__in=some).update(player=into)
        Seat.objects.filter(pk__in=some).exclude(kept_name="").update(kept_name=into.name)
        versions.touch(some.values())
        recount.history_changed(player.club_id)
        if len(some) == players.SEATS_A_STEP:
            return True
        player.other_names.update(player=into)
        players.remember_name(into, player.name_key)
        players.erase(player)
        into.user_id = into.user_id or player.user_id
        into.archived = into.archived and player.archived
        # Undoing the import that added them must not erase someone who was here before it.
        into.added_by_id = into.added_by_id if into.added_by_id == player.added_by_id else None
        into.save()
        return False

    transactions.in_batches(step)
    return done


def _other(player: Player, into_id: UUID) -> Player:
    into = Player.objects.filter(club=player.club_id, pk=into_id).first()
    if into is None:
        raise problems.NoSuchOther("into", player=str(into_id))
    if into == player:
        raise problems.SamePlayer("into", player=player.name)
    if player.user_id and into.user_id:
        raise problems.TwoAccounts("into", player=player.name, other=into.name)
    return into


def _check_apart(player: Player, into: Player, played: MatchQuerySet) -> None:
    """Refuse if the other has a seat in one of these matches. Deleted ones count too, since they can be restored."""
    together = played.kept().filter(seats__player=into)
    if shared := together.order_by(F("deleted_at").desc(nulls_first=True)).first():
        facts = {"player": player.name, "other": into.name, "match": str(shared.pk)}
        facts["date"] = shared.day.isoformat()
        if shared.deleted_at:
            raise problems.PlayedTogetherInDeleted("into", until=shared.last_day_kept.isoformat(), **facts)
        raise problems.PlayedTogether("into", **facts)
