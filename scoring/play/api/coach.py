"""Hints and reviews."""

from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rami.api.schema import described, route
from rami.api.serializers import Reply
from scoring.api.authentication import SharedView, caller
from scoring.play import access, problems
from scoring.play.api.action_serializers import ListedAction
from scoring.play.services import hints, reviews

RETRY_AFTER = 1  # seconds


class Reason(Reply):
    code = serializers.CharField(help_text="Stable. New ones may appear.")
    detail = serializers.CharField(help_text="For people, in the language of `Accept-Language`.")
    meta = serializers.DictField(help_text="The facts behind `detail`: `card`, `cards`, `points`…")


class Hint(Reply):
    version = serializers.IntegerField(help_text="The game's, for which this holds.")
    actions = ListedAction(many=True, help_text="A draw, a swap or the rest of the turn. Post them unchanged.")
    reason = Reason(help_text="For the first action.")


class Decision(Reply):
    """A draw, or the rest of a turn."""

    step = serializers.IntegerField(help_text="The place of its first action among the round's `steps`.")
    played = ListedAction(many=True)
    better = ListedAction(many=True, allow_null=True, help_text="Null where nothing was clearly better.")
    cost = serializers.IntegerField(help_text="About how many points of lead it lost, or 0.")
    reason = Reason()


class Review(Reply):
    decisions = Decision(many=True, help_text="In the order of play.")


class Pending(Reply):
    retry_after = serializers.IntegerField(help_text="Seconds, as in the `Retry-After` header.")


class HintView(SharedView):
    @route(
        "get_hint",
        {200: Hint},
        refusals=[problems.HintsOff, problems.NotYourTurn, problems.NotStarted, problems.NoHint],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """On your turn, what the `hard` bot would do with your view, and why. It plays nothing."""
        return Response(hints.give(access.readable_game(caller(request), id), caller(request)))


class ReviewView(SharedView):
    @route(
        "get_review",
        {200: Review, 202: described(Pending, "It is being worked out. Ask again.")},
        refusals=[problems.NoReview],
    )
    def get(self, request: Request, id: UUID, number: int) -> Response:
        """Your own decisions in a finished round, each judged by what you could know then."""
        decisions = reviews.read_or_queue(access.readable_game(caller(request), id), number, caller(request))
        if decisions is None:
            return Response({"retry_after": RETRY_AFTER}, 202, headers={"Retry-After": str(RETRY_AFTER)})
        return Response({"decisions": decisions})
