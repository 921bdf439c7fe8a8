"""What the score-keeping routes accept."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail

from rami.api.cards import CardsField, GroupsField, NotationField, score_field
from rami.api.rulesets import RulesField
from rami.api.serializers import ChoiceField, IdField, MomentField, NameField, Query, Strict
from rami.rules.rulesets import MOST_PLAYERS
from scoring.models import HIGHEST_TOTAL, LONGEST_NOTE, MOST_SEATS, LinkKind
from scoring.problems import TooManyPlayers


class OnePerPlayer(serializers.ListField):
    def __init__(self, child: Any, **kwargs: Any) -> None:
        super().__init__(child=child, max_length=MOST_PLAYERS, **kwargs)

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and len(data) > MOST_PLAYERS:
            raise TooManyPlayers(self.field_name, limit=MOST_PLAYERS)
        return super().to_internal_value(data)


def seat_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=MOST_SEATS - 1, required=False, help_text=help_text)


def client_id_field() -> IdField:
    return IdField(required=False, help_text="Your own random id: sent again, it gets 200 and adds nothing.")


class LooseEntry(Strict):
    """One player's round: `melded` and `hand` together, or a `score`, or `sat_out`."""

    player = NameField(required=False)
    melded = GroupsField(
        required=False, allow_null=True, help_text="Groups: a meld if three cards or more, else loose cards."
    )
    hand = CardsField(required=False, allow_null=True)
    score = score_field(allow_null=True)
    sat_out = serializers.BooleanField(required=False)
    went_out = serializers.BooleanField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        cards = [name for name in ("melded", "hand") if attrs.get(name) is not None]
        forms = bool(cards) + (attrs.get("score") is not None) + attrs.get("sat_out", False)
        if forms != 1:
            message = _("Give one of these: “melded” with “hand”, or “score”, or “sat_out”.")
            raise serializers.ValidationError(_about(attrs, message, "invalid" if forms else "required"))
        if len(cards) == 1:
            message = _('“melded” and “hand” come together. Write "" for no cards.')
            missing = "hand" if cards == ["melded"] else "melded"
            raise serializers.ValidationError({missing: _about(attrs, message, "required")})
        if attrs.get("sat_out") and attrs.get("went_out"):
            message = _("A player who sat out cannot have gone out.")
            raise serializers.ValidationError({"went_out": _about(attrs, message, "invalid")})
        return attrs


def _about(entry: dict[str, Any], message: str, code: str) -> list[ErrorDetail]:
    return [ErrorDetail(f"{message} ({entry['player']})" if "player" in entry else message, code)]


class Entry(LooseEntry):
    """One player's round: `melded` and `hand` together, or a `score`, or `sat_out`."""

    player = NameField(help_text="A name or an id.")


class Tally(Strict):
    entries = OnePerPlayer(LooseEntry(), allow_empty=False)
    rules = RulesField(required=False)
    notation = NotationField()


class RoundBase(Strict):
    entries = OnePerPlayer(Entry())
    notation = NotationField()
    dealer = seat_field("The seat that dealt, if not the one expected.")


class NewRound(RoundBase):
    id = client_id_field()
    number = serializers.IntegerField(
        min_value=1, required=False, help_text="Send it, so that two phones saving one round give one round."
    )


class Correction(RoundBase):
    version = serializers.IntegerField(min_value=0, required=False, help_text="The match's, as you last saw it.")


class Removal(Query):
    version = serializers.IntegerField(min_value=0, help_text="The match's, as you last saw it.")


class History(Query):
    deleted = serializers.BooleanField(default=False, help_text="List those that can be restored instead.")


def totals_field(help_text: str) -> OnePerPlayer:
    total = serializers.IntegerField(min_value=-HIGHEST_TOTAL, max_value=HIGHEST_TOTAL)
    return OnePerPlayer(total, required=False, help_text=help_text)


class MatchChange(Strict):
    totals = totals_field("A result's final totals, in seat order.")
    rules = RulesField(required=False)
    club = IdField(required=False)
    played_at = MomentField(required=False)
    note = serializers.CharField(max_length=LONGEST_NOTE, allow_blank=True, required=False)
    dealer = seat_field("The seat that deals the next round. The rotation goes on from there.")


class NewMatch(MatchChange):
    players = OnePerPlayer(NameField(), help_text="Names or ids, in dealing order. New names become players.")
    totals = totals_field("One for each player. Makes it a result: a finished match with no rounds.")
    teams = OnePerPlayer(
        OnePerPlayer(serializers.IntegerField()),
        required=False,
        allow_null=True,
        help_text="Partnerships: the seats of each side, as in `[[0, 2], [1, 3]]`. Two to four sides of equal size.",
    )
    dealer = seat_field("The seat that deals first; 0 by default.")
    id = client_id_field()
    rematch_of = IdField(
        required=False, help_text="Make it this match's rematch. Ignored unless that is one of the club's and has none."
    )


class Rematch(Strict):
    id = client_id_field()


class SeatBase(Strict):
    place = seat_field("Where in the dealing order, from 0. A newcomer is last by default.")
    starting_score = score_field()


class NewSeat(SeatBase):
    player = NameField(help_text="A name or an id.")
    id = client_id_field()


class SeatChange(SeatBase):
    left = serializers.BooleanField(required=False)
    player = NameField(required=False, help_text="A name or an id: who takes this seat, with all its rounds.")


class NewPlayer(Strict):
    name = NameField()
    club = IdField(required=False)


class PlayerChange(Strict):
    name = NameField(required=False)
    user = IdField(required=False, allow_null=True, help_text="The member who is this player.")
    archived = serializers.BooleanField(required=False)


class PlayerMerge(Strict):
    into = IdField(help_text="The player who stays.")
    dry_run = serializers.BooleanField(default=False, help_text="Only say what would happen.")


class NewLink(Strict):
    kind = ChoiceField(LinkKind.values, help_text="`watch` reads; `score` also saves, corrects and removes rounds.")
