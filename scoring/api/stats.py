from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.authentication import BearerAuthentication, SessionAuthentication, account
from accounts.services import clubs
from rami.api.schema import route
from rami.api.serializers import Reply
from rami.problems import NotFound
from scoring.api.authentication import HasAccountOrLink, StandingsLinkAuthentication
from scoring.api.filters import PeriodQuery
from scoring.api.players import visible_player
from scoring.models import StandingsLink
from scoring.stats import figures, profiles, ratings


class Ratio(serializers.FloatField):
    def to_representation(self, value: float) -> Any:
        return round(value, 3)


class OfPlayer(Reply):
    player = serializers.UUIDField(source="player.id")
    name = serializers.CharField(source="player.name")


class Figures(OfPlayer):
    """A player's statistics. Rates and averages are null where there is nothing to divide by."""

    archived = serializers.BooleanField(source="player.archived")
    matches = serializers.IntegerField(help_text="Finished ones.")
    wins = serializers.IntegerField()
    win_rate = Ratio(allow_null=True)
    total = serializers.IntegerField(help_text="The sum of their final totals in those matches, results included.")
    rounds = serializers.IntegerField(help_text="Played, not sat out, in any match.")
    points = serializers.IntegerField()
    average_round = Ratio(allow_null=True)
    best_round = serializers.IntegerField(allow_null=True)
    rounds_with_cards = serializers.IntegerField(help_text="The only ones that the next four figures count.")
    went_out = serializers.IntegerField()
    went_out_rate = Ratio(allow_null=True)
    hand_points = serializers.IntegerField()
    average_hand_points = Ratio(allow_null=True)
    rating = serializers.IntegerField(allow_null=True, help_text="Of all time. Null before a match against a clubmate.")


class Rivalry(OfPlayer):
    ahead = serializers.IntegerField(help_text="Matches finished ahead of them.")
    behind = serializers.IntegerField()
    level = serializers.IntegerField()


class Partnership(OfPlayer):
    matches = serializers.IntegerField(help_text="Finished on the same side.")
    wins = serializers.IntegerField()


class BotRecord(Reply):
    bot = serializers.CharField(help_text="Its level.")
    matches = serializers.IntegerField(help_text="Finished games with such a bot at the table.")
    wins = serializers.IntegerField()


class RatingPoint(Reply):
    match = serializers.UUIDField()
    played_at = serializers.DateTimeField()
    day_only = serializers.BooleanField()
    rating = serializers.IntegerField()

    def to_representation(self, instance: ratings.Point) -> dict[str, Any]:
        # Skip DRF's fields for speed: there can be thousands of points, already stored in the form that is sent.
        return instance._asdict()


class PlayerStats(Figures):
    current_streak = serializers.IntegerField(help_text="Wins in a row.")
    longest_streak = serializers.IntegerField()
    head_to_head = Rivalry(many=True)
    partners = Partnership(many=True)
    against_bots = BotRecord(many=True)
    rating_history = RatingPoint(many=True, help_text="Of all time, oldest first.")


class ClubRecord(OfPlayer):
    match = serializers.UUIDField(source="match.id")
    played_at = serializers.DateTimeField(source="match.played_at")
    value = serializers.IntegerField()


class ClubRecords(Reply):
    best_round = ClubRecord(allow_null=True)
    biggest_comeback = ClubRecord(allow_null=True, help_text="The most points that a winner was behind.")
    shortest_match = ClubRecord(allow_null=True, help_text="The fewest rounds to win with 500 or more.")


class ClubStats(Reply):
    leaderboard = Figures(many=True, help_text="Best rated first.")
    records = ClubRecords()


class PlayerStatsView(APIView):
    @route("get_player_stats", {200: PlayerStats}, parameters=[PeriodQuery])
    def get(self, request: Request, id: UUID) -> Response:
        """A player's figures, streaks, head-to-head results and rating over time."""
        player = visible_player(request, id)
        return Response(PlayerStats(profiles.of(player, PeriodQuery.period(request.query_params))).data)


class ClubStatsView(APIView):
    authentication_classes = (BearerAuthentication, StandingsLinkAuthentication, SessionAuthentication)
    permission_classes = (HasAccountOrLink,)

    @route("get_club_stats", {200: ClubStats}, parameters=[PeriodQuery])
    def get(self, request: Request, id: UUID) -> Response:
        """The club's leaderboard and records."""
        link: object = request.auth
        club = link.club if isinstance(link, StandingsLink) else clubs.membership(account(request), id).club
        if club.pk != id:
            raise NotFound
        return Response(ClubStats(figures.standings(club, PeriodQuery.period(request.query_params))).data)
