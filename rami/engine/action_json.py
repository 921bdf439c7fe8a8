"""The JSON of each action, defined once. Reading, writing, records and the API's schema all follow `SHAPES`."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from rami.engine.actions import Action, CallRummy, Discard, DrawDiscard, DrawStock, LayOff, NewMeld, Pass, SwapJoker
from rami.rules import read_card

Json = dict[str, Any]
Kind = Literal["number", "card", "cards", "play"]


class Field(NamedTuple):
    """A key of the JSON, which is also an attribute of the action. Only a `play` may be absent or null."""

    name: str
    kind: Kind
    help: str = ""
    # For the API's requests alone. Stored actions always give the value.
    default: int | None = None


class Shape(NamedTuple):
    action: type[Action]
    fields: tuple[Field, ...] = ()


_COUNT = Field("count", "number", "How many to take; 1 is the top discard.", default=1)
_MELD = Field("meld", "number", "The id of a meld on the table.")

# By the JSON's `type`.
SHAPES = {
    "draw_stock": Shape(DrawStock),
    "draw_discard": Shape(DrawDiscard, (_COUNT, Field("play", "play", "Holds the deepest card taken."))),
    "meld": Shape(
        NewMeld,
        (Field("cards", "cards", "In any order. Name a joker, as in `JK=8H`, where it has several readings."),),
    ),
    "lay_off": Shape(LayOff, (_MELD, Field("cards", "cards"))),
    "discard": Shape(Discard, (Field("card", "card"),)),
    "pass": Shape(Pass),
    "swap_joker": Shape(SwapJoker, (_MELD, Field("card", "card", "The card that the joker stands for."))),
    "call_rummy": Shape(CallRummy, (_COUNT, Field("play", "play", "Holds the deepest card, and only cards taken."))),
}
# The types that a field of the kind `play` can hold.
PLAYS = ("meld", "lay_off")
_TYPES = {shape.action: name for name, shape in SHAPES.items()}


class MalformedAction(ValueError):
    def __init__(self, field: str) -> None:
        super().__init__(field)
        self.field = field


def write_action(action: Action) -> Json:
    data: Json = {"type": _TYPES[type(action)]}
    for field in SHAPES[data["type"]].fields:
        if (value := getattr(action, field.name)) is not None:
            data[field.name] = _WRITERS[field.kind](value)
    return data


def read_action(data: Json) -> Action:
    """The reverse of `write_action`. A value of another shape is a `MalformedAction`, which is a ValueError."""
    _check(data, "actions")
    return build_action(data, {"card": read_card, "cards": lambda texts: tuple(map(read_card, texts))})


def build_action(data: Json, readers: Mapping[Kind, Callable[[Any], Any]]) -> Action:
    """From JSON whose shape has been checked. `readers` turn the text of a `card` and of `cards` into cards."""
    read = {"number": int, "play": lambda play: build_action(play, readers), **readers}
    shape = SHAPES[data["type"]]
    given = (field for field in shape.fields if data.get(field.name) is not None)
    return shape.action(**{field.name: read[field.kind](data[field.name]) for field in given})


def _check(data: object, name: str) -> None:
    if not isinstance(data, dict):
        raise MalformedAction(name)
    if data.get("type") not in (PLAYS if name == "play" else tuple(SHAPES)):
        raise MalformedAction("type")
    for field in SHAPES[data["type"]].fields:
        value = data.get(field.name)
        if field.kind != "play" and not _IS_VALID[field.kind](value):
            raise MalformedAction(field.name)
        if field.kind == "play" and value is not None:
            _check(value, "play")


_WRITERS: dict[Kind, Callable[[Any], Any]] = {
    "number": int,
    "card": str,
    "cards": lambda cards: [str(card) for card in cards],
    "play": write_action,
}
_IS_VALID: dict[Kind, Callable[[Any], bool]] = {
    "number": lambda value: type(value) is int,  # or `true` would pass for 1
    "card": lambda value: isinstance(value, str),
    "cards": lambda value: isinstance(value, list) and all(isinstance(text, str) for text in value),
}
