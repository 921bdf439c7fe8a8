"""What the digital play routes accept."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rest_framework import serializers

from rami import engine
from rami.api.cards import CardsField, NotationField
from rami.api.rulesets import RulesField
from rami.api.serializers import ChoiceField, Query, Strict
from rami.bots import BOTS
from rami.problems.refusal_messages import BrokenRule
from rami.rules import Refusal, read_cards
from rami.rules.rulesets import MOST_CARDS, MOST_PLAYERS
from scoring.api.requests import OnePerPlayer, client_id_field
from scoring.play.api.action_serializers import ActionField, read_validated

MOST_ACTIONS = 40
LONGEST_TURN = 7 * 24 * 3600


class BoundedList(serializers.ListField):
    """Checks its length before validating its items, so that a huge list is refused quickly."""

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
                actions.append(read_validated(action, attrs["notation"]))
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
    hints = serializers.BooleanField(
        required=False, help_text="Allow hints between people. Against bots they always are."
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


class Start(Strict):
    bot = ChoiceField(
        list(BOTS), required=False, allow_null=True, help_text="Takes the free seats. Without one, they are dropped."
    )


class JoinCode(Strict):
    code = serializers.CharField(max_length=100, help_text="In any letter case; spaces and hyphens are ignored.")


class EventsAfter(Query):
    after = serializers.IntegerField(
        min_value=0, max_value=2**31 - 1, default=0, help_text="The `number` of the last event that you have."
    )
