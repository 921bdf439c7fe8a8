"""One wait for all of an account's games."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import account
from rami.api.schema import route
from rami.api.serializers import ChoiceField, Reply
from rami.live.views import Waiting, held_unless_new
from scoring.play.queries import turns
from scoring.play.services import list_versions


class TurnsQuery(Waiting):
    follow = ChoiceField(
        ["turns", "games"],
        default="turns",
        help_text="`games` gives another `version`, which also rises with any turn, seat or round of your games.",
    )


class Turn(Reply):
    id = serializers.UUIDField()
    version = serializers.IntegerField(help_text="The game's.")
    deadline = serializers.DateTimeField(allow_null=True)


class Turns(Reply):
    version = serializers.IntegerField(help_text="Rises when the list changes.")
    games = Turn(many=True, help_text="Oldest first.")


class TurnsView(APIView):
    @route("list_turns", {200: Turns}, parameters=[TurnsQuery])
    def get(self, request: Request) -> Response:
        """The caller's games in which it is their turn. With `after` and `wait`, waits for a greater `version`."""
        user, follow = account(request), TurnsQuery.read(request.query_params)["follow"]
        version, (games, _outline) = list_versions.read(
            user, follow, lambda: (turns.waiting_on(user), follow == "games" and turns.outline(user))
        )
        [topic] = turns.topics([user.pk])
        return held_unless_new(request, Response({"version": version, "games": games}), version, topic)
