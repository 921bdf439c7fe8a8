"""The shapes of what the digital play routes send, for the schema. `scoring.play.queries` fills them."""

from typing import Any

from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from rest_framework import serializers

from rami.api.rulesets import PortableRuleset, Ruleset
from rami.api.serializers import Reply
from scoring.api.replies import RoundEntry
from scoring.play.api.action_serializers import ListedAction


def _cards(**kwargs: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **kwargs)


def _numbers() -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text="By seat.")


class FoundPlays(Reply):
    version = serializers.IntegerField(help_text="The game's, for which this holds.")
    actions = ListedAction(many=True, help_text="Empty when there is none, off turn or in the wrong phase.")


class YourSeat(Reply):
    seat = serializers.IntegerField()


class You(YourSeat):
    hand = _cards()
    locked = serializers.CharField(allow_null=True, help_text="The card that `no_throw_back` holds.")


class GameSummarySeat(YourSeat):
    name = serializers.CharField()
    bot = serializers.CharField(allow_null=True, help_text="The level of the bot that plays this seat.")
    free = serializers.BooleanField(help_text="Waiting for someone to join.")
    resigned = serializers.BooleanField()
    total = serializers.IntegerField()


class GameSeat(GameSummarySeat):
    hand_size = serializers.IntegerField()
    known = _cards(help_text="What everyone saw this seat take, and has not seen it play.")
    melded_points = serializers.IntegerField()


class PlacedCard(Reply):
    card = serializers.CharField(help_text="An ace is high unless marked `=low`.")
    seat = serializers.IntegerField(help_text="Whom it scores for.")


class TableMeld(Reply):
    id = serializers.IntegerField()
    kind = serializers.CharField(help_text="`run`, `set` or `open`.")
    cards = PlacedCard(many=True)


class LastRound(Reply):
    number = serializers.IntegerField()
    ended = serializers.CharField(help_text="`went_out` or `stock_empty`.")
    secret = serializers.CharField(help_text="What that round's shuffle came from.")
    entries = RoundEntry(many=True)


class GameSummary(Reply):
    id = serializers.UUIDField()
    match = serializers.UUIDField()
    status = serializers.CharField(help_text="`waiting`, `playing` or `finished`.")
    version = serializers.IntegerField()
    rules = Ruleset()
    practice = serializers.BooleanField()
    turn_seconds = serializers.IntegerField(allow_null=True)
    hints = serializers.BooleanField(help_text="Whether its players may ask for hints.")
    join_code = serializers.CharField(allow_null=True, help_text="For seated players, while a seat is free.")
    round = serializers.IntegerField(help_text="0 before the first deal.")
    turn = serializers.IntegerField(allow_null=True, help_text="Null unless playing.")
    deadline = serializers.DateTimeField(allow_null=True)
    paused = serializers.BooleanField(help_text="Everyone has timed out three turns in a row, so the clock is stopped.")
    winner = serializers.IntegerField(allow_null=True)
    ended = serializers.CharField(allow_null=True, help_text="As in the match.")
    rematch = serializers.UUIDField(allow_null=True)
    created_at = serializers.DateTimeField()
    you = YourSeat(allow_null=True)
    seats = GameSummarySeat(many=True)


class MissingPerson(Reply):
    name = serializers.CharField()
    declined = serializers.BooleanField(help_text="They turned the rematch down, or left it. They may still come.")


class GameView(GameSummary):
    """Only what the caller's seat may know. `you` is null for a watcher."""

    you = You(allow_null=True)
    seats = GameSeat(many=True)
    missing = MissingPerson(many=True, help_text="For those seated in a waiting rematch: who has yet to sit down.")
    dealer = serializers.IntegerField()
    phase = serializers.CharField(allow_null=True, help_text="`draw` or `play`; null unless playing.")
    shuffle_commitment = serializers.CharField(allow_null=True, help_text="The SHA-256 of this round's secret.")
    last_event = serializers.IntegerField()
    stock_size = serializers.IntegerField()
    discard_pile = _cards(help_text="Top card last.")
    melds = TableMeld(many=True)
    legal_actions = ListedAction(many=True, help_text="Off turn, only calls. Longer melds and lay-offs are legal too.")
    last_round = LastRound(allow_null=True)


class OtherEvent(Reply):
    """What every event has. New types may appear."""

    number = serializers.IntegerField()
    version = serializers.IntegerField(help_text="The game's, once this had happened.")
    round = serializers.IntegerField()
    seat = serializers.IntegerField(allow_null=True)
    type = serializers.CharField()


_EVENTS: dict[str, tuple[str, dict[str, Any]]] = {
    "join": ("Someone took the seat.", {"name": serializers.CharField()}),
    "leave": ("The seat was freed before the start.", {}),
    "start": (
        "The seat started the game without waiting. Seats after a dropped one have moved down, this one included.",
        {"dropped": serializers.ListField(child=serializers.IntegerField())},
    ),
    "deal": (
        "The seat dealt.",
        {"shuffle_commitment": serializers.CharField(), "hand_sizes": _numbers(), "discard_pile": _cards()},
    ),
    "draw_stock": ("The seat drew a card, unseen.", {}),
    "draw_discard": ("The seat took these cards, deepest first.", {"cards": _cards()}),
    "meld": ("The seat put down a meld.", {"meld": serializers.IntegerField(), "cards": _cards()}),
    "lay_off": ("The seat added cards to a meld.", {"meld": serializers.IntegerField(), "cards": _cards()}),
    "swap_joker": (
        "The seat put a card in a joker's place, and took the joker.",
        {"meld": serializers.IntegerField(), "card": serializers.CharField(), "joker": serializers.CharField()},
    ),
    "call_rummy": ("The seat called and took these cards, deepest first. It is now its turn.", {"cards": _cards()}),
    "discard": ("The seat ended its turn.", {"card": serializers.CharField()}),
    "pass": ("The seat ended the round instead of drawing.", {}),
    "reshuffle": ("All discards but the top one became the stock.", {"stock_size": serializers.IntegerField()}),
    "timeout": ("The seat's time ran out: the rest of this turn is the server's.", {}),
    "resume": ("The seat restarted the clock of a paused game, without playing.", {}),
    "round_end": (
        "The round is over; the seat is whoever went out.",
        {
            "ended": serializers.CharField(),
            "secret": serializers.CharField(),
            "hands": serializers.ListField(child=_cards()),
            "scores": _numbers(),
        },
    ),
    "resign": ("The seat resigned.", {}),
    "abandon": ("The seat ended a game that was paused or held up.", {}),
    "game_end": (
        "The game is over.",
        {"winner": serializers.IntegerField(allow_null=True), "ended": serializers.CharField()},
    ),
    "rematch": ("A rematch was opened.", {"game": serializers.UUIDField()}),
}


def _event(kind: str, meaning: str, fields: dict[str, Any]) -> Any:
    name = kind.title().replace("_", "") + "Event"
    return type(name, (OtherEvent,), {"__doc__": meaning, "type": serializers.ChoiceField([kind]), **fields})


class AnyEvent(serializers.DictField):
    pass


EVENT_TYPES = [*(_event(kind, *described) for kind, described in _EVENTS.items()), OtherEvent]


class AnyEventSchema(OpenApiSerializerFieldExtension):
    target_class = AnyEvent

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        """`anyOf`, since every event is also an `OtherEvent`: that is what leaves room for new types."""
        return {"anyOf": [auto_schema.resolve_serializer(kind, direction).ref for kind in EVENT_TYPES]}


class EventList(Reply):
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = serializers.ListField(child=AnyEvent())


class RoundStep(Reply):
    """What happened, and the table just after."""

    turn = serializers.IntegerField()
    events = serializers.ListField(child=AnyEvent())
    hands = serializers.ListField(child=_cards(), help_text="By seat.")
    melded_points = _numbers()
    stock_size = serializers.IntegerField()
    discard_pile = _cards(help_text="Top card last.")
    melds = TableMeld(many=True)


class RetracedRound(Reply):
    number = serializers.IntegerField()
    dealer = serializers.IntegerField()
    ended = serializers.CharField(help_text="`went_out` or `stock_empty`.")
    entries = RoundEntry(many=True)
    steps = RoundStep(many=True, help_text="The deal, then one for each action.")


class DealtMeld(Reply):
    seat = serializers.IntegerField()
    cards = _cards()


class Deal(Reply):
    hands = serializers.ListField(child=_cards())
    melds = DealtMeld(many=True)
    discard_pile = _cards()
    stock = _cards(help_text="Top card first.")


class RecordedAction(ListedAction):
    seat = serializers.IntegerField()


class RecordedRound(Reply):
    number = serializers.IntegerField()
    dealer = serializers.IntegerField()
    secret = serializers.CharField()
    shuffle_commitment = serializers.CharField()
    deal = Deal()
    actions = RecordedAction(many=True)
    ended = serializers.CharField()
    scores = _numbers()


class Record(Reply):
    """For `rami verify`."""

    format = serializers.IntegerField()
    game = serializers.UUIDField()
    rules = PortableRuleset()
    practice = serializers.BooleanField(help_text="If so, the first deal was set up and not shuffled.")
    players = serializers.ListField(child=serializers.CharField())
    rounds = RecordedRound(many=True)
