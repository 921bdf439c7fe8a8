"""What the score-keeping routes send."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from rest_framework import serializers

from accounts.models import User
from rami.api.rulesets import Ruleset
from rami.api.serializers import Reply
from rami.rules import Scored, standings
from rami.rules.points import point_table
from rami.server.addresses import shareable_url
from scoring import access, models
from scoring.queries import sides
from scoring.queries.scoresheet import Scoresheet


class Preset(Reply):
    name = serializers.CharField()
    rules = Ruleset()


class Player(Reply):
    id = serializers.UUIDField()
    club = serializers.UUIDField(source="club_id")
    name = serializers.CharField()
    user = serializers.UUIDField(source="user_id", allow_null=True, help_text="The member who is this player.")
    archived = serializers.BooleanField(help_text="Left out of the pickers and, by default, of the standings page.")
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
    """One player's scored entry. Cards and card points are null for a typed score."""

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
    """One seat's entry in a round. Cards and card points are null for a typed score."""

    seat = serializers.IntegerField()
    total = serializers.IntegerField(help_text="After this round.")
    unplayed = serializers.BooleanField(
        required=False, help_text="Only when true: the seat's person made no move, or a bot took over from them."
    )


class Round(Reply):
    id = serializers.UUIDField()
    number = serializers.IntegerField()
    dealer = serializers.IntegerField()
    entries = RoundEntry(many=True)


class Seat(Reply):
    seat = serializers.IntegerField()
    player = serializers.UUIDField(allow_null=True, help_text="Null for a bot, and for a player of another club.")
    name = serializers.CharField()
    total = serializers.IntegerField()
    to_go = serializers.IntegerField(help_text="Its side's, to `target`. That ends nothing if the rules set `rounds`.")
    rank = serializers.IntegerField(help_text="Level totals share a rank, and partners have their side's.")
    place = serializers.IntegerField(help_text="In the dealing order.")
    starting_score = serializers.IntegerField()
    left = serializers.BooleanField()
    resigned = serializers.BooleanField()


class Team(Reply):
    seats = serializers.ListField(child=serializers.IntegerField())
    total = serializers.IntegerField(help_text="The sum of its seats'.")
    to_go = serializers.IntegerField()
    rank = serializers.IntegerField()


def _is_member(context: Any, club_id: UUID | None) -> bool:
    """Whether the caller is in that club. Their clubs are read once for a whole reply."""
    if "clubs" not in context:
        caller = context.get("caller") or context["request"].user
        context["clubs"] = access.club_ids(caller.pk) if isinstance(caller, User) else []
    return club_id in context["clubs"]


class MatchSummary(Reply):
    id = serializers.UUIDField()
    club = serializers.UUIDField(allow_null=True, help_text="Null unless the caller is a member.")
    mode = serializers.CharField(help_text="`table` or `digital`.")
    status = serializers.CharField(help_text="`playing` or `finished`.")
    version = serializers.IntegerField(help_text="Grows with every change.")
    rules = Ruleset()
    played_at = serializers.DateTimeField()
    day_only = serializers.BooleanField(help_text="`played_at` stands for a bare date, the same in every time zone.")
    note = serializers.CharField(allow_blank=True)
    dealer = serializers.IntegerField(help_text="The seat that deals the next round.")
    winner = serializers.IntegerField(allow_null=True, help_text="The first of `winners`.")
    winners = serializers.ListField(child=serializers.IntegerField(), help_text="A seat, a side's seats, or none.")
    ended = serializers.CharField(
        allow_null=True, help_text="`target`, `rounds`, `early`, `resigned`, `imported` or `result`."
    )
    game = serializers.UUIDField(allow_null=True, help_text="The game that writes a digital match.")
    practice = serializers.BooleanField(help_text="A game from a set position, which counts for nothing.")
    rematch = serializers.UUIDField(allow_null=True)
    deleted_at = serializers.DateTimeField(allow_null=True)
    round_count = serializers.IntegerField()
    hand_size = serializers.IntegerField(help_text="Cards to deal to each player in the next round.")
    card_points = serializers.DictField(
        child=serializers.IntegerField(), help_text="By rank, with `A=low` and `JK`, under these rules."
    )
    seats = Seat(many=True)
    teams = Team(many=True, allow_null=True, help_text="Null without partnerships.")

    def to_representation(self, instance: models.Match) -> dict[str, Any]:
        return summary_of(instance, list(instance.seats.all()), self.context)


class Match(MatchSummary):
    rounds = Round(many=True)

    def to_representation(self, instance: Scoresheet) -> dict[str, Any]:  # type: ignore[override]
        return summary_of(instance.match, instance.seats, self.context) | {"rounds": rounds_of(instance)}


def rounds_of(sheet: Scoresheet) -> list[dict[str, Any]]:
    return [
        {"id": str(line.id), "number": line.number, "dealer": line.dealer, "entries": line.entries}
        for line in sheet.rounds
    ]


def summary_of(match: models.Match, seats: list[models.Seat], context: Any) -> dict[str, Any]:
    """Build the reply by hand: DRF's fields would take longer than saving a round, so they only feed the schema."""
    digital, rules = match.mode == models.Mode.DIGITAL, match.rules
    by_link = isinstance(context.get("caller"), models.Link)
    every_side = sides.of(seats)
    winners = sides.winning(match, every_side)
    to_go = {seat.number: standings.to_go(side.total, rules.target) for side in every_side for seat in side.seats}
    return {
        "id": match.pk,
        "club": match.club_id if (_is_member(context, match.club_id) if digital else not by_link) else None,
        "mode": match.mode,
        "status": match.status,
        "version": match.version,
        "rules": rules.options(),
        "played_at": _moment(match.played_at),
        "day_only": match.day_only,
        "note": match.note,
        "dealer": match.dealer,
        "winner": match.winner,
        "winners": winners.numbers if winners else [],
        "ended": match.ended or None,
        # A game and its match share one id. An imported match came without its game.
        "game": match.pk if digital and not match.import_key else None,
        "practice": match.practice,
        "rematch": access.rematch_shown(context.get("caller"), match),
        "deleted_at": match.deleted_at and _moment(match.deleted_at),
        "round_count": match.round_count,
        "hand_size": rules.hand_size_for(sum(not seat.left for seat in seats)),
        "card_points": point_table(rules),
        # A table match's players all belong to its club, and a scoring link needs their ids, so those are shown.
        "seats": [
            _seat(seat, to_go[seat.number], known=not digital or _is_member(context, seat.club_id)) for seat in seats
        ],
        "teams": [_team(side, to_go[side.number]) for side in every_side if side.has_partners] or None,
    }


def _team(side: sides.Side, to_go: int) -> dict[str, Any]:
    return {"seats": side.numbers, "total": side.total, "to_go": to_go, "rank": side.rank}


def _seat(seat: models.Seat, to_go: int, *, known: bool) -> dict[str, Any]:
    own = ("name", "total", "rank", "place", "starting_score", "left", "resigned")
    shown = {"seat": seat.number, "player": seat.player_id if known else None, "to_go": to_go}
    return shown | {name: getattr(seat, name) for name in own}


_moment = serializers.DateTimeField().to_representation


class SecretLink(Reply):
    page: str

    id = serializers.UUIDField()
    secret = serializers.CharField(allow_null=True, help_text="For `Authorization: Link SECRET`.")
    url = serializers.SerializerMethodField(help_text="The page to open, or to put in a QR code.")
    created_at = serializers.DateTimeField()

    def get_url(self, link: Any) -> str | None:
        return shareable_url(self.context["request"], reverse(self.page, args=[link.secret])) if link.secret else None


class Link(SecretLink):
    """A share link. If the server's key has changed, it still works, but `secret` and `url` are null."""

    page = "link"
    kind = serializers.CharField(help_text="`watch` or `score`.")


class StandingsLink(SecretLink):
    """A link that reads its club's standings. As with a share link, `secret` and `url` may be null."""

    page = "linked_standings"
    club = serializers.UUIDField(source="club_id")
