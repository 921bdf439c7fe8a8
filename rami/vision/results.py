"""What is found in a picture."""

from dataclasses import dataclass


@dataclass(frozen=True)
class FoundCard:
    """One physical card, however many of its corners show."""

    # In the API's notation, whatever the deck's language. None for a card that is seen but not read.
    card: str | None
    sure: bool
    # Shared by cards that overlap.
    group: int
    # Its corners, in pixels. A card that shows none has its middle instead.
    at: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Reading:
    width: int
    height: int
    # Group by group, in the order in which they lie.
    cards: tuple[FoundCard, ...]
