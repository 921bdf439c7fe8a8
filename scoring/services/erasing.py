"""Deleting for good, in batches, what nobody can see any more."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Club
from rami.database import transactions
from scoring.models import KEPT_AFTER_DELETION, Import, Match, Player, Round, Seat
from scoring.services import links, versions

MATCHES_A_STEP = 25
ROWS_A_STEP = 500


def purge() -> None:
    """Erase the matches that can no longer be restored."""
    erase_matches(Match.objects.filter(deleted_at__lte=timezone.now() - KEPT_AFTER_DELETION))


def empty_club(club: Club) -> None:
    """Erase a club's players and matches. A game stays while one of its seats is an account's or another club's."""
    Import.objects.filter(club=club, done=False).update(given_up=True)
    seats = Seat.objects.filter(match=OuterRef("pk"))
    someones = seats.filter(Q(user__isnull=False) | (Q(club__isnull=False) & ~Q(club=club)))
    erase_matches(Match.objects.filter(~Exists(someones), club=club))
    erase_matches(Match.objects.filter(~Exists(someones), club=None))
    erase_players(Player.with_pending.filter(club=club))


def erase_matches(matches: QuerySet[Match]) -> None:
    def step() -> bool:
        ids = list(matches.order_by().values_list("pk", flat=True)[:MATCHES_A_STEP])
        rounds = list(Round.objects.filter(match__in=ids).order_by().values_list("pk", flat=True)[:ROWS_A_STEP])
        Round.objects.filter(pk__in=rounds).delete()
        if len(rounds) < ROWS_A_STEP:
            versions.touch_predecessors(ids)
            links.detach(ids)
            Match.objects.filter(pk__in=ids).delete()
        return bool(ids)

    if matches.exists():
        transactions.in_batches(step)


def erase_players(players: QuerySet[Player]) -> None:
    def step() -> bool:
        ids = list(players.order_by().values_list("pk", flat=True)[:ROWS_A_STEP])
        Player.with_pending.filter(pk__in=ids).delete()
        return bool(ids)

    transactions.in_batches(step)
