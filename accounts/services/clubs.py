"""Clubs, their members and invitations."""

from uuid import UUID

from django.db.models import QuerySet

from accounts import problems
from accounts.models import Club, Invitation, Membership, User
from accounts.services.writing import acting_as
from accounts.signals import club_erasing
from rami.database import transactions
from rami.database.secret_links import digest
from rami.problems import NotFound


def clubs_of(user: User) -> QuerySet[Club]:
    return Club.objects.filter(pk__in=user.memberships.values("club"))


def chosen_club(user: User, club_id: UUID | None, attr: str = "club") -> Club:
    """The club that a request names, or else the account's default."""
    if club_id is None:
        return user.default_club
    if club := clubs_of(user).filter(pk=club_id).first():
        return club
    raise problems.UnknownClub(attr, club=str(club_id))


def membership(user: User, club_id: UUID) -> Membership:
    if found := user.memberships.select_related("club").filter(club=club_id).first():
        return found
    raise NotFound


def owned_club(user: User, club_id: UUID) -> Club:
    found = membership(user, club_id)
    if not found.is_owner:
        raise problems.OwnerOnly
    return found.club


def create_club(user: User, name: str = "") -> Membership:
    with acting_as(user):
        return Membership.objects.create(club=Club.objects.create(name=name), user=user, is_owner=True)


@transactions.write()
def rename_club(user: User, club_id: UUID, name: str) -> None:
    Club.objects.filter(pk=owned_club(user, club_id).pk).update(name=name)


def make_default(user: User, club: Club) -> None:
    user.default_club = club
    user.save(update_fields=["default_club"])


def add_member(club: Club, user: User) -> Membership:
    return Membership.objects.get_or_create(club=club, user=user)[0]


def find_invitation(secret: str) -> Invitation:
    if invitation := Invitation.objects.select_related("club").filter(digest=digest(secret)).first():
        return invitation
    raise problems.UnknownInvitation("secret")


@transactions.write()
def invite(user: User, club_id: UUID) -> Invitation:
    return owned_club(user, club_id).invitations.create()


def accept_invitation(user: User, secret: str) -> Membership:
    with acting_as(user):
        club = find_invitation(secret).club
        joined = add_member(club, user)
        make_default(user, club)
    return joined


@transactions.write(alone=True)
def remove_member(caller: User, club_id: UUID, user_id: UUID) -> None:
    """The owner removes someone, or a member leaves."""
    leaving = caller.pk == user_id
    club = membership(caller, club_id).club if leaving else owned_club(caller, club_id)
    members = {member.user_id: member for member in club.memberships.all()}
    if user_id not in members:
        raise NotFound
    if len(members) == 1:
        raise problems.LastMember
    _drop(members[user_id])
    pass_on(club)
    if not leaving:
        # Otherwise they could rejoin with the invitation that they first used.
        club.invitations.all().delete()


def delete_club(user: User, club_id: UUID) -> None:
    with transactions.write(alone=True):
        club = owned_club(user, club_id)
        own, *others = club.memberships.all()
        if others:
            raise problems.ClubHasMembers
        _drop(own)
        pass_on(club)
    erase_abandoned(club)


def pass_on(club: Club) -> None:
    """After a member leaves: make the earliest member the owner if there is none. Nobody can join an empty club."""
    first = club.memberships.order_by("-is_owner", "sort_key").first()
    if first is None:
        club.invitations.all().delete()
    elif not first.is_owner:
        first.is_owner = True
        first.save()


def erase_abandoned(*only: Club) -> None:
    """Erase the clubs, of these or else of all, that have no member. A long history takes many transactions."""
    abandoned = Club.objects.filter(memberships=None)
    for club in abandoned.filter(pk__in=[club.pk for club in only]) if only else abandoned:
        club_erasing.send(Club, club=club)
        with transactions.write(alone=True):
            Club.objects.filter(pk=club.pk).delete()


def _drop(member: Membership) -> None:
    """Delete a membership. If that was the user's default club, pick another of theirs or create one."""
    user = member.user
    member.delete()
    if user.default_club_id == member.club_id:
        make_default(user, (user.memberships.order_by("sort_key").first() or create_club(user)).club)
