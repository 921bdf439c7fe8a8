"""House rules: every option, its limits and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Literal

from rami.rules.refusal import Refusal

FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
HIGH_ACE = 15

# In the order of the form.
Affects = Literal["match", "points", "deal", "play"]
# The paragraphs of the rules page.
Topic = Literal["jokers", "draw", "discard", "call", "going_out", "stock"]


def _(text: str) -> str:
    """Marks text for the translators. The pages translate it, since this package does not import Django."""
    return text


@dataclass(frozen=True)
class Option:
    allowed: range | tuple[Any, ...]
    # The soak plays every combination of the deal and play options.
    affects: Affects
    # On the form, and in the summary of a match's house rules.
    label: str
    # In the API's schema.
    help: str
    # The form's name for each value that is not a number. None is allowed only if it is named here.
    names: Mapping[Any, str] = field(default_factory=dict)
    # What the rules page says for each value, and in which paragraph.
    topic: Topic | None = None
    sentences: Mapping[Any, str] = field(default_factory=dict)
    # The form shows the usual options, each with its hint, and folds the others away.
    usual: bool = False
    hint: str = ""
    # The first format of exports and game records that can hold it.
    since: int = 1

    @property
    def nullable(self) -> bool:
        return None in self.names

    @property
    def is_switch(self) -> bool:
        return isinstance(self.allowed[0], bool)

    def allows(self, value: object) -> bool:
        # By exact type, or True would pass for 1.
        return self.nullable if value is None else type(value) is type(self.allowed[0]) and value in self.allowed


def option(
    default: object, allowed: range | tuple[Any, ...], affects: Affects, label: str, help: str, **more: Any
) -> Any:
    """A field of `Rules`."""
    return field(default=default, metadata={"option": Option(allowed, affects, label, help, **more)})


def switch(label: str, help: str, **more: Any) -> Any:
    """A rule of play that is off by default."""
    return option(False, (False, True), "play", label, help, **more)


_BY_THE_PLAYERS = {None: _("By the number of players")}


@dataclass(frozen=True, slots=True)
class Rules:
    """The table of options. The API's fields, the form, the rules page and the presets are all made from it.

    Stored matches lack any option that is newer than they are, so its default must be the behaviour before it.
    """

    target: int = option(500, range(50, 10_001), "match", _("Points to win"), "The total that wins.", usual=True)
    decks: int | None = option(
        None, (1, 2), "deal", _("Decks"), "Null: one deck, or two from five players.", names=_BY_THE_PLAYERS
    )
    jokers_per_deck: int = option(2, range(4), "deal", _("Jokers in each deck"), "Jokers in each deck.")
    hand_size: int | None = option(
        None,
        range(7, 14),
        "deal",
        _("Cards dealt to each player"),
        "Null: 13 cards for two players, else 7.",
        names=_BY_THE_PLAYERS,
    )
    card_values: Literal["face", "fives"] = option(
        "face",
        ("face", "fives"),
        "points",
        _("Cards from 2 to 9"),
        "`face`, or `fives`, where 2 to 9 are worth 5.",
        names={"face": _("Face value"), "fives": _("5 points each")},
        usual=True,
    )
    low_ace: int = option(
        1, (1, 5, 15), "points", _("Points for an ace before the 2"), "The worth of an ace at the low end of a run."
    )
    joker_value: int = option(
        15, range(51), "points", _("Points for a joker"), "The worth of a joker, melded or in hand."
    )
    going_out_bonus: int = option(
        0, range(101), "points", _("Bonus for going out"), "Added for whoever went out; never to a typed score."
    )
    unnamed_jokers: bool = switch(
        _("Jokers may stay unnamed"),
        "Jokers may stay unnamed until a lay-off settles the meld.",
        topic="jokers",
        sentences={
            False: _("Say which card it is when you play it."),
            True: _("One card with two jokers may stay unnamed until someone adds to it."),
        },
    )
    no_throw_back: bool = switch(
        _("No discarding the card just taken from the pile"),
        "A top discard taken and kept may not be discarded that turn.",
        topic="discard",
        sentences={True: _("It cannot be the top discard that you have just taken.")},
    )
    must_use_top_discard: bool = switch(
        _("Even the top discard must be played at once"),
        "The top discard too must be played at once.",
        topic="draw",
        sentences={
            False: _("You must play that card at once, unless it was the top one."),
            True: _("You must play that card at once, even if it was the top one."),
        },
    )
    must_discard_to_go_out: bool = switch(
        _("You must discard to go out"),
        "A hand can be emptied only by a discard.",
        topic="going_out",
        sentences={True: _("Their last card must be a discard.")},
    )
    empty_stock: Literal["end", "reshuffle", "continue"] = option(
        "end",
        ("end", "reshuffle", "continue"),
        "play",
        _("When the stock runs out"),
        "At an empty stock: `end` the round, `reshuffle` the discards, or `continue` from them.",
        names={
            "end": _("The round ends"),
            "reshuffle": _("Shuffle the discards"),
            "continue": _("Play on from the pile"),
        },
        topic="stock",
        sentences={
            "end": _("It also ends after the turn that empties the stock."),
            "reshuffle": _(
                "When the stock runs out, shuffle all the discards but the top one into a new stock, "
                "three times at most."
            ),
            "continue": _("When the stock runs out, play on from the discard pile until someone passes."),
        },
    )
    rounds: int | None = option(
        None,
        range(1, 51),
        "match",
        _("Number of rounds"),
        "The match ends after this many rounds, and not at `target`. Level leaders play on.",
        names={None: ""},
        usual=True,
        hint=_("If you give one, whoever leads after that round wins, whatever the points."),
        since=2,
    )
    high_ace: int = option(
        HIGH_ACE,
        range(5, 26),
        "points",
        _("Points for a high ace"),
        "The worth of every ace that is not low, in hand too.",
        usual=True,
        since=2,
    )
    joker_swap: bool = switch(
        _("A joker can be taken back with the card that it stands for"),
        "After drawing, a melded joker may be taken in exchange for the card that it stands for.",
        topic="jokers",
        sentences={
            False: _("It is never taken back."),
            True: _(
                "If you hold that very card, you may put it there after drawing and take the joker. "
                "Your card then scores for whoever had played the joker."
            ),
        },
        usual=True,
        since=2,
    )
    call_rummy: bool = switch(
        _("Call “Rummy!” on a discard that can be played"),
        "Before the next draw, anyone but the discarder may take and play a discard that needs no card from a hand.",
        topic="call",
        sentences={
            True: _(
                "If a card in the pile can be played, alone or with cards above it, anyone but the player who has just "
                "discarded may call “Rummy!” before the next draw. The first to call takes it with all those above it, "
                "plays it and finishes the turn. Play goes on from their left."
            )
        },
        usual=True,
        since=2,
    )

    def __post_init__(self) -> None:
        for name, value in self.options().items():
            if not OPTIONS[name].allows(value):
                raise Refusal("invalid_option", option=name)

    def options(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in OPTIONS}

    def portable_options(self) -> dict[str, Any]:
        """For a file: without the later options that are not in use, which an earlier release would refuse."""
        return {name: value for name, value in self.options().items() if OPTIONS[name].since == 1 or self._sets(name)}

    @property
    def file_format(self) -> int:
        """The earliest format of an export or a game record that can hold these rules."""
        return max(OPTIONS[name].since for name in self.portable_options())

    def _sets(self, name: str) -> bool:
        return bool(getattr(self, name) != getattr(PRESETS["rami500"], name))

    def changed(self, options: Mapping[str, Any]) -> "Rules":
        """These rules with some options changed. A `preset` among them is the starting point instead."""
        changes = dict(options)
        start = preset(changes.pop("preset")) if "preset" in changes else self
        for name in changes:
            if name not in OPTIONS:
                raise Refusal("invalid_option", option=name)
        return replace(start, **changes)

    def decks_for(self, players: int) -> int:
        """Two decks from five players, those sitting out included."""
        return self.decks or (2 if players >= 5 else 1)

    def jokers_for(self, players: int) -> int:
        return self.decks_for(players) * self.jokers_per_deck

    def hand_size_for(self, players: int) -> int:
        """13 cards each for two players, otherwise 7."""
        return self.hand_size or (13 if players == 2 else 7)


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Rules)}
ALLOWED = {name: each.allowed for name, each in OPTIONS.items()}
# The options whose default, None, depends on the number of players.
FOLLOW_THE_PLAYERS = tuple(name for name, each in OPTIONS.items() if each.names == _BY_THE_PLAYERS)
MOST_CARDS = max(ALLOWED["decks"]) * (52 + max(ALLOWED["jokers_per_deck"]))

PRESETS = {
    "rami500": Rules(),
    "strict": Rules(must_use_top_discard=True, must_discard_to_go_out=True, no_throw_back=True),
    "classic": Rules(jokers_per_deck=0, must_use_top_discard=True, empty_stock="continue"),
    "fives": Rules(card_values="fives", low_ace=5, no_throw_back=True),
}
PRESET_NAMES = {"rami500": _("Rami 500"), "strict": _("Strict"), "classic": _("No jokers"), "fives": _("By fives")}


def preset(name: object) -> Rules:
    if not isinstance(name, str) or name not in PRESETS:
        raise Refusal("invalid_option", option="preset")
    return PRESETS[name]
