"""What the score-keeping routes send."""

from typing import Any
from uuid import UUID

from rest_framework import serializers

from accounts.models import User
from rami.rules import Scored
from rami.rules.points import point_table
from rami.web.addresses import shareable_url
from rami.web.rulesets import Ruleset
from rami.web.serializers import Reply
from scoring import models
from scoring.scoresheet import Scoresheet


class Preset(Reply):
    name = serializers.CharField()
    rules = Ruleset()


class Player(Reply):
    id = serializers.UUIDField()
    club = serializers.UUIDField(source="club_id")
    name = serializers.CharField()
    user = serializers.UUIDField(source="user_id", allow_null=True, help_text="The member who is this player.")
    created_at = serializers.DateTimeField()


class Merged(Reply):
    into = Player()
    matches_moved = serializers.IntegerField()
    matches_after = serializers.IntegerField()


class Points(Reply):
    melded = serializers.ListField(child=serializers.ListField(child=serializers.CharField()), allow_null=True)
    hand = serializers.ListField(child=serializers.CharField(), allow_null=True)
    melded_points = serializers.IntegerField(allow_null=True)
    hand_points = serializers.IntegerField(allow_null=True)
    score = serializers.IntegerField()
    went_out = serializers.BooleanField()
    sat_out = serializers.BooleanField()


class ScoredEntry(Points):
    """Cards and card points are null for a typed score."""

    player = serializers.CharField(allow_null=True)


def points_of(scored: Scored) -> dict[str, Any]:
    entry = scored.entry
    return {
        "melded": [[str(card) for card in group] for group in entry.melded] if entry.has_cards else None,
        "hand": [str(card) for card in entry.hand] if entry.has_cards else None,
        "melded_points": scored.melded_points,
        "hand_points": scored.hand_points,
        "score": scored.score,
        "went_out": entry.went_out,
        "sat_out": entry.sat_out,
    }


class ScoredRound(Reply):
    entries = ScoredEntry(many=True)


class RoundEntry(Points):
    """Cards and card points are null for a typed score."""

    seat = serializers.IntegerField()
    total = serializers.IntegerField(help_text="After this round.")

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        """The scoresheet's entries have this shape already, and a match can hold 8,000 of them."""
        return instance


class Round(Reply):
    id = serializers.UUIDField()
    number = serializers.IntegerField()
    dealer = serializers.IntegerField()
    entries = RoundEntry(many=True)


class Seat(Reply):
    seat = serializers.IntegerField(source="number")
    player = serializers.SerializerMethodField(help_text="Null for a bot, and for a player of another club.")
    name = serializers.CharField()
    total = serializers.IntegerField()
    to_go = serializers.IntegerField()
    rank = serializers.IntegerField(help_text="Level totals share a rank.")
    place = serializers.IntegerField(help_text="In the dealing order.")
    starting_score = serializers.IntegerField()
    left = serializers.BooleanField()
    resigned = serializers.BooleanField()

    def get_player(self, seat: models.Seat) -> UUID | None:
        # At a real table every player is the match's club's, and a scoring link needs their ids.
        known = seat.match.mode == models.Mode.TABLE or _is_member(self.context, seat.club_id)
        return seat.player_id if known else None


def _is_member(context: Any, club_id: UUID | None) -> bool:
    """Whether the caller is in that club. Their clubs are read once for a whole reply."""
    if "clubs" not in context:
        caller = context.get("caller") or context["request"].user
        context["clubs"] = set(caller.memberships.values_list("club", flat=True)) if isinstance(caller, User) else set()
    return club_id in context["clubs"]


class MatchSummary(Reply):
    id = serializers.UUIDField()
    club = serializers.SerializerMethodField(help_text="Null unless the caller is a member.")
    mode = serializers.CharField(help_text="`table` or `digital`.")
    status = serializers.CharField(help_text="`playing` or `finished`.")
    version = serializers.IntegerField(help_text="Grows with every change.")
    rules = Ruleset()
    played_at = serializers.DateTimeField()
    note = serializers.CharField(allow_blank=True)
    dealer = serializers.IntegerField(help_text="The seat that deals the next round.")
    winner = serializers.IntegerField(allow_null=True, help_text="A seat.")
    ended = serializers.SerializerMethodField(help_text="`target`, `early`, `resigned` or `imported`.")
    game = serializers.SerializerMethodField(help_text="The game that writes a digital match.")
    practice = serializers.BooleanField(help_text="A game from a set position, which counts for nothing.")
    rematch = serializers.UUIDField(source="live_rematch_id", allow_null=True)
    deleted_at = serializers.DateTimeField(allow_null=True)
    round_count = serializers.IntegerField()
    hand_size = serializers.SerializerMethodField(help_text="Cards to deal to each player in the next round.")
    card_points = serializers.SerializerMethodField(help_text="By rank, with `A=low` and `JK`, under these rules.")
    seats = Seat(many=True)

    def get_hand_size(self, match: models.Match) -> int:
        return match.rules.hand_size_for(sum(not seat.left for seat in match.seats.all()))

    def get_card_points(self, match: models.Match) -> dict[str, int]:
        return point_table(match.rules)

    def get_club(self, match: models.Match) -> UUID | None:
        if match.mode == models.Mode.DIGITAL:
            return match.club_id if _is_member(self.context, match.club_id) else None
        return None if isinstance(self.context.get("caller"), models.Link) else match.club_id

    def get_ended(self, match: models.Match) -> str | None:
        return match.ended or None

    def get_game(self, match: models.Match) -> UUID | None:
        """A game and its match share one id. An imported match came without its game."""
        return match.pk if match.mode == models.Mode.DIGITAL and not match.added_by_id else None


class Match(MatchSummary):
    rounds = Round(many=True)

    def to_representation(self, instance: Scoresheet) -> dict[str, Any]:
        summary = MatchSummary(context=self.context).to_representation(instance.match)
        return {**summary, "rounds": Round(many=True).to_representation(instance.rounds)}


class Link(Reply):
    """`secret` and `url` are null once the server's key has changed: the link works, but cannot be shown."""

    id = serializers.UUIDField()
    kind = serializers.CharField(help_text="`watch` or `score`.")
    secret = serializers.CharField(allow_null=True, help_text="For `Authorization: Link SECRET`.")
    url = serializers.SerializerMethodField(help_text="The page to open, or to put in a QR code.")
    created_at = serializers.DateTimeField()

    def get_url(self, link: models.Link) -> str | None:
        return shareable_url(self.context["request"], f"/t/{link.secret}/") if link.secret else None
