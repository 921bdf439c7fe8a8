"""Who may see and change a match. A match that the caller may not see gives 404, as if it did not exist.

Members of a match's club may change it. Having sat in a game, or sharing a club with someone who has, lets you read it
and share it by a link of your own, and nothing more. A link never opens what its maker cannot see.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Membership, User
from rami.database import transactions
from rami.problems import Forbidden, NotFound
from scoring.models import KEPT_AFTER_DELETION, Link, LinkKind, Match, Mode, Player, Seat
from scoring.problems import DigitalMatch

Caller = User | Link


def visible_players(user: User) -> QuerySet[Player]:
    return Player.objects.filter(club__in=user.memberships.values("club"))


def club_history(club_id: UUID, *, deleted_too: bool = False) -> QuerySet[Match]:
    """The club's own matches, and other clubs' digital matches that its players joined."""
    played_in = Seat.objects.filter(club=club_id).values("match")
    matches = Match.objects.kept() if deleted_too else Match.objects.present()
    return matches.filter(Q(club=club_id) | Q(pk__in=played_in))


def readable_match(caller: Caller, match_id: UUID, *, deleted: bool | None = False) -> Match:
    return _seen_by(caller, stored_match(match_id), deleted)


def links_of(caller: Caller, match_id: UUID) -> QuerySet[Link]:
    """The match's share links that are the caller's or their clubs'. A link's holder may not read the others."""
    match = readable_match(caller, match_id)
    if isinstance(caller, Link):
        raise Forbidden
    return match.links.filter(Q(made_by=caller) | Q(club__in=club_ids(caller.pk)))


def opens(link: Link, match: Match) -> bool:
    if match.deleted_at or not link.matches.contains(match):
        return False
    # A club's links are revoked when anyone leaves it, so their makers are all still members.
    in_own_club = link.club_id is not None and link.club_id == match.club_id
    return in_own_club or link.made_by_id is None or _is_in_history(link.made_by_id, match)


def rematch_shown(caller: object, match: Match) -> UUID | None:
    """The id of the match's rematch. A link's holder is told of it only once the link opens it."""
    hidden = isinstance(caller, Link) and match.rematch is not None and not opens(caller, match.rematch)
    return None if hidden else match.live_rematch_id


def may_change(user: User, match: Match) -> bool:
    return match.club_id in club_ids(user.pk)


@contextmanager
def writing(
    caller: Caller,
    match_id: UUID,
    *,
    deleted: bool | None = False,
    digital: bool = False,
    rounds: bool = False,
    alone: bool = False,
) -> Iterator[Match]:
    """Yield the match, locked in a transaction, if the caller may change it.

    `rounds` admits a scoring link, `digital` a digital match, and `deleted=None` a match that can be restored.
    `alone` is for a change that reaches other matches: see `transactions`.
    """
    with transactions.write(alone=alone):
        match = _seen_by(caller, stored_match(match_id, lock=True), deleted)
        if isinstance(caller, Link) and not (rounds and caller.kind == LinkKind.SCORE):
            raise Forbidden
        if match.mode == Mode.DIGITAL and not digital:
            raise DigitalMatch
        if match.mode == Mode.DIGITAL and not (isinstance(caller, User) and may_change(caller, match)):
            raise Forbidden
        yield match


@contextmanager
def sharing(caller: Caller, match_id: UUID) -> Iterator[Match]:
    """Yield the match, locked in a transaction, if the caller may make a link to it."""
    with transactions.write():
        match = _seen_by(caller, stored_match(match_id, lock=True))
        if isinstance(caller, Link):
            raise Forbidden
        yield match


def stored_match(match_id: UUID, *, lock: bool = False) -> Match:
    """Fetch a match with no permission check: the calling code must do that."""
    try:
        return (Match.objects.select_for_update() if lock else Match.objects).get(pk=match_id)
    except Match.DoesNotExist:
        raise NotFound from None


def _seen_by(caller: Caller, match: Match, deleted: bool | None = False) -> Match:
    """Return the match or raise `NotFound`. Agrees with `History.of_user`, but usually takes one simple query."""
    if isinstance(caller, Link):
        seen = opens(caller, match)
    else:
        seen = _is_wanted(match, deleted) and _is_in_history(caller.pk, match)
    if not seen or (match.added_by and not match.added_by.done):
        raise NotFound
    return match


def _is_wanted(match: Match, deleted: bool | None) -> bool:
    if not match.deleted_at:
        return deleted is not True
    return deleted is not False and match.mode == Mode.TABLE and match.deleted_at > timezone.now() - KEPT_AFTER_DELETION


def _is_in_history(user_id: UUID, match: Match) -> bool:
    """A user sees their clubs' matches, and the digital ones in which they or one of their clubs hold a seat."""
    own_clubs = club_ids(user_id)
    return match.club_id in own_clubs or match.seats.filter(Q(user=user_id) | Q(club__in=own_clubs)).exists()


def club_ids(user_id: UUID) -> list[UUID]:
    return list(Membership.objects.filter(user=user_id).values_list("club", flat=True))
