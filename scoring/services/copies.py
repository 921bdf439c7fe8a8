"""Matches that two clubs both have, because they imported the same sheet, or one imported the other's export."""

from collections.abc import Sequence
from datetime import UTC, datetime
from uuid import UUID

from django.db.models import Q
from django.utils import timezone

from accounts.models import Club
from scoring.models import KEPT_AFTER_DELETION, Match, Mode
from scoring.services import versions

_NEVER = datetime.min.replace(tzinfo=UTC)


def drop_doubles(arriving: Sequence[Match], club: Club) -> int:
    """Where the club already has one of these matches, delete the lesser of the two. Returns how many that was.

    It can be restored, like any deleted match, unless it is an import that nobody has touched.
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
    # `min` takes the first of equals, so a tie keeps the club's own.
    lesser = [min(new, old, key=_worth) for old, new in pairs.values()]
    # The copy that stays now stands for both, so undoing its import must not erase it.
    Match.objects.filter(pk__in=[old.pk for old, _new in pairs.values()]).update(added_by=None)
    now = timezone.now()
    for for_good, moment in ((True, now - KEPT_AFTER_DELETION), (False, now)):
        ids = [match.pk for match in lesser if _can_go_for_good(match) is for_good]
        versions.set_deleted(Match.objects.filter(pk__in=ids), moment)
    return len(pairs)


def _identity(match: Match) -> str:
    """The same for an original, its exports, and every import of one sheet."""
    return match.import_key or match.pk.hex


def _worth(match: Match) -> tuple[bool, int, datetime, int]:
    """A game that was played here comes first, then the match that went on longer, then the one edited last."""
    return (
        match.mode == Mode.DIGITAL and not match.import_key,
        match.round_count,
        match.edited_at or _NEVER,
        match.version,
    )


def _can_go_for_good(match: Match) -> bool:
    """Whether it is just as it was imported."""
    return bool(match.import_key) and match.version == 1
