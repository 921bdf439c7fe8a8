"""Names by which a page can tell clubs apart, and members, since most are never given one."""

from collections import Counter
from collections.abc import Iterable, Iterator
from uuid import UUID

from django import template
from django.db.models import OuterRef, QuerySet, Subquery
from django.template import RequestContext
from django.utils.translation import gettext as _

from accounts.models import Club, Membership
from accounts.services import clubs
from scoring.models import Player

register = template.Library()


@register.simple_tag(takes_context=True)
def club_name(context: RequestContext, club: Club) -> str:
    """Its name, or else its first players. Those of the reader's clubs that would read the same are numbered."""
    request = context["request"]
    if not hasattr(request, "club_names"):
        request.club_names = _numbered(_names(clubs.clubs_of(request.user)))
    return str(request.club_names.get(club.pk, club))


def _names(own: QuerySet[Club]) -> Iterator[tuple[UUID, str]]:
    players = Player.objects.filter(club=OuterRef("pk")).order_by("sort_key").values("name")
    for club in own.annotate(first=Subquery(players[:1]), second=Subquery(players[1:2])).order_by("sort_key"):
        regulars = ", ".join(filter(None, [club.first, club.second]))
        yield club.pk, club.name or (_("%(names)s & co") % {"names": regulars} if regulars else _("New club"))


@register.simple_tag
def named_members(club: Club) -> list[tuple[Membership, str]]:
    """In the order in which they joined. One with no name goes by their player's, or else by a number."""
    player = Subquery(club.players.filter(user=OuterRef("user")).values("name"))
    members = list(club.memberships.select_related("user").annotate(player=player).order_by("sort_key"))
    named = {each.pk: each.user.name or each.user.username or each.player for each in members}
    names = _numbered((pk, name or _("Guest")) for pk, name in named.items())
    return [(member, names[member.pk]) for member in members]


def _numbered(names: Iterable[tuple[UUID, str]]) -> dict[UUID, str]:
    found, seen = dict(names), Counter[str]()
    shared = {name for name, times in Counter(found.values()).items() if times > 1}
    for key, name in found.items():
        seen[name] += 1
        if name in shared:
            found[key] = _("%(name)s, no. %(number)s") % {"name": name, "number": seen[name]}
    return found
