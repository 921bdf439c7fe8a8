"""What the digital play routes accept."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from rami import engine
from rami.api.cards import CardsField, NotationField
from rami.api.rulesets import RulesField
from rami.api.serializers import ChoiceField, Query, Strict
from rami.bots import BOTS
from rami.problems.broken_rules import BrokenRule
from rami.rules import Notation, Refusal, read_card, read_cards
from rami.rules.rulesets import MOST_CARDS, MOST_PLAYERS
from scoring.api.requests import OnePerPlayer, client_id_field

MOST_ACTIONS = 40
LONGEST_TURN = 7 * 24 * 3600


class OneOf(serializers.Field[Any, Any, Any, Any]):
    """An object whose `type` says which fields it has."""

    kinds: dict[str, type[Strict]]

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        kind = data.get("type") if isinstance(data, dict) else None
        if not isinstance(kind, str) or kind not in self.kinds:
            typed = Typed(data=data, context={"kinds": list(self.kinds)})
            typed.is_valid(raise_exception=True)
        return self.kinds[data["type"]].read(data)


class Typed(serializers.Serializer[Any]):
    def get_fields(self) -> dict[str, Any]:
        return {"type": ChoiceField(self.context["kinds"])}


def _schema(name: str, kinds: dict[str, Any]) -> PolymorphicProxySerializer:
    return PolymorphicProxySerializer(name, kinds, resource_type_field_name="type")


class MeldAction(Strict):
    type = ChoiceField(["meld"])
    cards = CardsField(help_text="In any order. Name a joker, as in `JK=8H`, where it has several readings.")


class LayOffAction(Strict):
    type = ChoiceField(["lay_off"])
    meld = serializers.IntegerField(help_text="The id of a meld on the table.")
    cards = CardsField()


PLAYS: dict[str, type[Strict]] = {"meld": MeldAction, "lay_off": LayOffAction}


@extend_schema_field(_schema("Play", PLAYS))
class PlayField(OneOf):
    kinds = PLAYS


class DrawStockAction(Strict):
    type = ChoiceField(["draw_stock"])


class DrawDiscardAction(Strict):
    type = ChoiceField(["draw_discard"])
    count = serializers.IntegerField(default=1, help_text="How many to take; 1 is the top discard.")
    play = PlayField(required=False, allow_null=True, help_text="Holds the deepest card taken.")


class DiscardAction(Strict):
    type = ChoiceField(["discard"])
    card = serializers.CharField(max_length=100)


class PassAction(Strict):
    type = ChoiceField(["pass"])


ACTIONS: dict[str, type[Strict]] = {
    "draw_stock": DrawStockAction,
    "draw_discard": DrawDiscardAction,
    **PLAYS,
    "discard": DiscardAction,
    "pass": PassAction,
}


@extend_schema_field(_schema("Action", ACTIONS))
class ActionField(OneOf):
    kinds = ACTIONS


class BoundedList(serializers.ListField):
    """Counts before it reads, so that a huge list is refused quickly."""

    def run_child_validation(self, data: Any) -> Any:
        if self.max_length and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().run_child_validation(data)


class Move(Strict):
    actions = BoundedList(child=ActionField(), allow_empty=False, max_length=MOST_ACTIONS)
    version = serializers.IntegerField(min_value=0, required=False, help_text="Send it, and retrying is safe.")
    dry_run = serializers.BooleanField(default=False, help_text="Only check, and answer 204.")
    notation = NotationField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        actions = []
        for index, action in enumerate(attrs["actions"]):
            with _reading(f"actions.{index}"):
                actions.append(_action(action, attrs["notation"]))
        return {**attrs, "actions": actions}


class ChosenCards(Strict):
    cards = CardsField(help_text="Plain cards, and `JK` for a joker.")
    count = serializers.IntegerField(
        required=False, allow_null=True, help_text="Before drawing: how many discards to take with the play."
    )
    notation = NotationField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        with _reading("cards"):
            return {**attrs, "cards": read_cards(attrs["cards"], attrs["notation"])}


@contextmanager
def _reading(attr: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise BrokenRule(refusal, attr) from None


def _action(data: dict[str, Any], notation: Notation) -> engine.Action:
    match data["type"]:
        case "draw_stock":
            return engine.DrawStock()
        case "draw_discard":
            return engine.DrawDiscard(data["count"], _play(data["play"], notation) if data.get("play") else None)
        case "discard":
            return engine.Discard(read_card(data["card"], notation))
        case "pass":
            return engine.Pass()
    return _play(data, notation)


def _play(data: dict[str, Any], notation: Notation) -> engine.Play:
    cards = read_cards(data["cards"], notation)
    return engine.NewMeld(cards) if data["type"] == "meld" else engine.LayOff(data["meld"], cards)


class PositionMeld(Strict):
    seat = serializers.IntegerField()
    cards = CardsField()


class Position(Strict):
    """The first round, set up by hand. Cards not listed are out of play, and seat 0 is to draw."""

    hands = OnePerPlayer(CardsField())
    melds = BoundedList(child=PositionMeld(), default=list, max_length=MOST_CARDS // 3)
    discard_pile = CardsField(help_text="Top card last.")
    stock = CardsField(help_text="Top card first.")


class NewGame(Strict):
    humans = serializers.IntegerField(min_value=1, default=1, help_text="The caller included.")
    bots = BoundedList(child=ChoiceField(list(BOTS)), default=list, max_length=MOST_PLAYERS)
    rules = RulesField(required=False)
    turn_seconds = serializers.IntegerField(
        min_value=1,
        max_value=LONGEST_TURN,
        required=False,
        allow_null=True,
        help_text="When a turn takes longer, the server finishes it.",
    )
    position = Position(required=False, allow_null=True)
    notation = NotationField()
    id = client_id_field()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not (given := attrs.get("position")):
            return attrs
        notation = attrs["notation"]
        with _reading("position"):
            position = engine.Position(
                [read_cards(hand, notation) for hand in given["hands"]],
                read_cards(given["discard_pile"], notation),
                read_cards(given["stock"], notation),
                [(meld["seat"], read_cards(meld["cards"], notation)) for meld in given["melds"]],
            )
        return {**attrs, "position": position}


class JoinCode(Strict):
    code = serializers.CharField(max_length=100, help_text="In any letter case; spaces and hyphens are ignored.")


class EventsAfter(Query):
    after = serializers.IntegerField(
        min_value=0, max_value=2**31 - 1, default=0, help_text="The `number` of the last event that you have."
    )
