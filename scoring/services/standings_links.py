"""Links that show a club's standings to someone with no account. Only the club's owner makes, sees and revokes them."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.services import clubs
from rami.database import transactions
from rami.database.secret_links import digest
from rami.problems import NotFound
from scoring import problems
from scoring.models import StandingsLink


class UnknownStandingsLink(problems.UnknownLink):
    message = _("This link is mistyped, or was revoked. Ask the club's owner for a new one.")


def of_club(user: User, club_id: UUID) -> QuerySet[StandingsLink]:
    return clubs.owned_club(user, club_id).standings_links.all()


@transactions.write()
def create(user: User, club_id: UUID) -> StandingsLink:
    return clubs.owned_club(user, club_id).standings_links.create()


def find(secret: str) -> StandingsLink:
    if link := StandingsLink.objects.select_related("club").filter(digest=digest(secret)).first():
        return link
    raise UnknownStandingsLink


@transactions.write()
def revoke(user: User, club_id: UUID, link_id: UUID) -> None:
    deleted, _by_model = of_club(user, club_id).filter(pk=link_id).delete()
    if not deleted:
        raise NotFound
