"""Matches that two clubs both have, because they imported the same sheet, or one imported the other's export."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import Q, prefetch_related_objects
from django.utils import timezone

from accounts.models import Club
from scoring.models import KEPT_AFTER_DELETION, Match, Mode
from scoring.services import versions


def drop_doubles(arriving: Sequence[Match], club: Club) -> int:
    """Where the club already has one of these matches, delete the lesser of the two. Returns how many that was.

    A copy that differs can be restored, like any deleted match. One that says the same is left to be erased.
    """
    present = {_identity(match): match for match in arriving if not match.deleted_at}
    originals = Match.objects.present().filter(pk__in=[UUID(key) for key in present if len(key) == 32])
    twins = [
        *Match.objects.present().filter(club=club, import_key__in=present),
        *originals.filter(Q(club=club) | Q(seats__club=club)).distinct(),
    ]
    pairs = {
        key: (twin, present[key]) for twin in twins if (key := _identity(twin)) in present and twin != present[key]
    }
    prefetch_related_objects([match for pair in pairs.values() for match in pair], "seats")
    now = timezone.now()
    for same, moment in ((True, now - KEPT_AFTER_DELETION), (False, now)):
        # `min` takes the first of equals, so a tie keeps the club's own.
        ids = [min(new, old, key=_worth).pk for old, new in pairs.values() if (_gist(old) == _gist(new)) is same]
        Match.objects.filter(pk__in=ids).update(deleted_at=moment)
        versions.touch(ids)
        versions.touch_predecessors(ids)
    return len(pairs)


def _identity(match: Match) -> str:
    """The same for an original, its exports, and every import of one sheet."""
    return match.import_key or match.pk.hex


def _worth(match: Match) -> tuple[bool, int, int]:
    """A game that was played here comes first, then the match that went on longer, then the one changed more often."""
    return match.mode == Mode.DIGITAL and not match.import_key, match.round_count, match.version


def _gist(match: Match) -> object:
    scores = sorted((seat.total, seat.rounds, seat.rounds_with_cards) for seat in match.seats.all())
    return scores, match.note, match.winner is None
