"""Who is expected at a rematch: everyone who sat in the game before it. They cannot read it until they sit down."""

from django.db.models import Exists, F, OuterRef, QuerySet

from accounts.models import Membership, User
from rami.engine.writing import Json
from scoring.models import Match, Seat
from scoring.play.models import Game, Status, Withdrawal


def welcome_back() -> QuerySet[Seat]:
    """The seats whose people may ask for a rematch or join one: all but those who have left the game's club."""
    member = Membership.objects.filter(user=OuterRef("user"), club=OuterRef("club"))
    return Seat.objects.filter(user__isnull=False).exclude(~Exists(member), club__isnull=False, club=F("match__club"))


def inviting(user: User) -> QuerySet[Match]:
    """The matches that this user sat in, whose rematch is waiting without them."""
    waiting = Game.objects.filter(pk=OuterRef("rematch"), status=Status.WAITING)
    seated = Seat.objects.filter(match=OuterRef("rematch"), user=user)
    sat = welcome_back().filter(user=user, match__rematch__isnull=False)
    return Match.objects.filter(Exists(waiting), ~Exists(seated), pk__in=sat.values("match"))


def unanswered(user: User) -> QuerySet[Match]:
    declined = Withdrawal.objects.filter(game=OuterRef("rematch"), user=user)
    return inviting(user).filter(~Exists(declined)).order_by("-sort_key")


def missing(game: Game) -> list[Json]:
    """Those whom this waiting game expects, if it is a rematch. Whoever has declined comes last."""
    seated = [seat.user_id for seat in game.seats if seat.user_id]
    earlier = welcome_back().filter(match__rematch=game.pk).exclude(user__in=seated)
    declined = Withdrawal.objects.filter(game=game, user=OuterRef("user"))
    found = earlier.select_related("player").annotate(declined=Exists(declined)).order_by("declined", "number")
    return [{"name": seat.name, "declined": seat.declined} for seat in found]
