"""What a player can do."""

from dataclasses import dataclass

from rami.rules import Card


@dataclass(frozen=True, slots=True)
class DrawStock:
    pass


@dataclass(frozen=True, slots=True)
class NewMeld:
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class LayOff:
    """`meld` is the place of a meld on the table, from 0."""

    meld: int
    cards: tuple[Card, ...]


Play = NewMeld | LayOff


@dataclass(frozen=True, slots=True)
class DrawDiscard:
    """Take the top `count` discards. `play` holds the deepest of them, and is part of the same move."""

    count: int = 1
    play: Play | None = None


@dataclass(frozen=True, slots=True)
class CallRummy:
    """As `DrawDiscard`, but also out of turn, and with a `play` that uses only the cards taken."""

    count: int = 1
    play: Play | None = None


@dataclass(frozen=True, slots=True)
class SwapJoker:
    """Put `card` in the place of the joker that stands for it in a meld, and take that joker."""

    meld: int
    card: Card


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card


@dataclass(frozen=True, slots=True)
class Pass:
    """End the round instead of drawing, when play goes on past an empty stock."""


Action = DrawStock | DrawDiscard | CallRummy | Play | SwapJoker | Discard | Pass
