"""House rules: every option, its limits and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from rami.rules.refusal import Refusal

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8

ALLOWED: dict[str, range | tuple[Any, ...]] = {
    "target": range(50, 10_001),
    "decks": (1, 2),
    "jokers_per_deck": range(4),
    "hand_size": range(7, 14),
    "card_values": ("face", "fives"),
    "low_ace": (1, 5, 15),
    "joker_value": range(51),
    "going_out_bonus": range(101),
    "unnamed_jokers": (False, True),
    "no_throw_back": (False, True),
    "must_use_top_discard": (False, True),
    "must_discard_to_go_out": (False, True),
    "empty_stock": ("end", "reshuffle", "continue"),
}
FOLLOW_THE_PLAYERS = ("decks", "hand_size")
MOST_CARDS = max(ALLOWED["decks"]) * (52 + max(ALLOWED["jokers_per_deck"]))


@dataclass(frozen=True, slots=True)
class Rules:
    """Stored matches may lack a newer option, so its default must be the behaviour before it."""

    target: int = 500
    decks: int | None = None
    jokers_per_deck: int = 2
    hand_size: int | None = None
    card_values: Literal["face", "fives"] = "face"
    low_ace: int = 1
    joker_value: int = 15
    going_out_bonus: int = 0
    unnamed_jokers: bool = False
    no_throw_back: bool = False
    must_use_top_discard: bool = False
    must_discard_to_go_out: bool = False
    empty_stock: Literal["end", "reshuffle", "continue"] = "end"

    def __post_init__(self) -> None:
        for option, value in self.options().items():
            allowed = ALLOWED[option]
            if value is None and option in FOLLOW_THE_PLAYERS:
                continue
            if type(value) is not type(allowed[0]) or value not in allowed:
                raise Refusal("invalid_option", option=option)

    def options(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def changed(self, options: Mapping[str, Any]) -> "Rules":
        """These rules with some options changed. A `preset` among them is the starting point instead."""
        changes = dict(options)
        start = preset(changes.pop("preset")) if "preset" in changes else self
        for option in changes:
            if option not in ALLOWED:
                raise Refusal("invalid_option", option=option)
        return replace(start, **changes)

    def decks_for(self, players: int) -> int:
        """Two decks from five players, those sitting out included."""
        return self.decks or (2 if players >= 5 else 1)

    def jokers_for(self, players: int) -> int:
        return self.decks_for(players) * self.jokers_per_deck

    def hand_size_for(self, players: int) -> int:
        """13 cards each for two players, otherwise 7."""
        return self.hand_size or (13 if players == 2 else 7)


PRESETS = {
    "rami500": Rules(),
    "strict": Rules(must_use_top_discard=True, must_discard_to_go_out=True, no_throw_back=True),
    "classic": Rules(jokers_per_deck=0, must_use_top_discard=True, empty_stock="continue"),
    "fives": Rules(card_values="fives", low_ace=5, no_throw_back=True),
}


def preset(name: object) -> Rules:
    if not isinstance(name, str) or name not in PRESETS:
        raise Refusal("invalid_option", option="preset")
    return PRESETS[name]
