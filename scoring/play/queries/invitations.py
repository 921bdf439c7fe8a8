"""Who is expected at a rematch: everyone who sat in the game before it. They cannot read it until they sit down."""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import User
from rami.engine.writing import Json
from scoring.models import Match, Seat
from scoring.play.models import Game, Status, Withdrawal


def inviting(user: User) -> QuerySet[Match]:
    """The matches that this user sat in, whose rematch is waiting without them."""
    waiting = Game.objects.filter(pk=OuterRef("rematch"), status=Status.WAITING)
    seated = Seat.objects.filter(match=OuterRef("rematch"), user=user)
    return Match.objects.filter(Exists(waiting), ~Exists(seated), seats__user=user, rematch__isnull=False)


def unanswered(user: User) -> QuerySet[Match]:
    declined = Withdrawal.objects.filter(game=OuterRef("rematch"), user=user)
    return inviting(user).filter(~Exists(declined)).order_by("-sort_key")


def missing(game: Game) -> list[Json]:
    """Those whom this waiting game expects, if it is a rematch. Whoever has declined comes last."""
    seated = [seat.user_id for seat in game.seats if seat.user_id]
    earlier = Seat.objects.filter(match__rematch=game.pk, user__isnull=False).exclude(user__in=seated)
    declined = Withdrawal.objects.filter(game=game, user=OuterRef("user"))
    found = earlier.select_related("player").annotate(declined=Exists(declined)).order_by("declined", "number")
    return [{"name": seat.name, "declined": seat.declined} for seat in found]
