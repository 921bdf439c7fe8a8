"""Counting a round without an account, and without storing anything."""

from drf_spectacular.utils import inline_serializer
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rami.api.schema import route
from rami.rules import PRESETS, Rules
from scoring import problems
from scoring.api import replies, requests
from scoring.services import entries

CARD_CODES = [
    "unknown_card",
    "invalid_meld",
    "ace_ambiguous",
    "too_many_copies",
    "several_went_out",
    "went_out_with_cards",
]
ENTRIES = [
    {"player": "Anne", "melded": ["7H 8H 9H", "KS KH KD", "5C"], "hand": "AS 4"},
    {"player": "Bruno", "score": -30},
    {"player": "Chloé", "sat_out": True},
]
PresetList = inline_serializer(
    "PresetList",
    {
        "next": serializers.URLField(allow_null=True),
        "previous": serializers.URLField(allow_null=True),
        "results": replies.Preset(many=True),
    },
)


class OpenView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)


class RulesetsView(OpenView):
    @route("list_rulesets", {200: PresetList})
    def get(self, request: Request) -> Response:
        """The presets, each with every option."""
        presets = replies.Preset([{"name": name, "rules": rules} for name, rules in PRESETS.items()], many=True)
        return Response({"next": None, "previous": None, "results": presets.data})


class ScoreView(OpenView):
    @route(
        "score",
        {200: replies.ScoredRound},
        body=requests.Tally,
        refusals=[*CARD_CODES, problems.TooManyPlayers],
        example={"entries": ENTRIES},
    )
    def post(self, request: Request) -> Response:
        """Score a round, and store nothing."""
        data = requests.Tally.read(request.data)
        players = [entry.get("player") for entry in data["entries"]]
        scored = entries.score(data["entries"], players, Rules().changed(data.get("rules", {})), data["notation"])
        lines = [{"player": player, **replies.points_of(each)} for player, each in zip(players, scored, strict=True)]
        return Response(replies.ScoredRound({"entries": lines}).data)
