"""Cards as they are written down: the suit is optional, a joker may be named and an ace marked."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
RANK_LETTERS = {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Mark(StrEnum):
    """Where an ace stands: before the 2, or anywhere else."""

    LOW = "low"
    HIGH = "high"


class Card(NamedTuple):
    """One card. On a joker, the rank, suit and mark are those of the card it stands for."""

    rank: int | None = None
    suit: Suit | None = None
    mark: Mark | None = None
    joker: bool = False

    def __str__(self) -> str:
        if self.rank is None:
            return "JK"
        face = RANK_LETTERS.get(self.rank, str(self.rank)) + (self.suit or "")
        return ("JK=" if self.joker else "") + face + (f"={self.mark}" if self.mark else "")

    def __repr__(self) -> str:
        return f"<{self}>"

    @property
    def is_ace(self) -> bool:
        """A real ace, not a joker standing for one."""
        return self.rank == ACE and not self.joker

    @property
    def plain(self) -> "Card":
        """The physical card: a joker without the card that it stands for, an ace without its mark."""
        if self.joker:
            return JOKER
        return Card(self.rank, self.suit) if self.mark else self

    def could_be(self, face: "Card") -> bool:
        """Whether this card could be `face`: its rank, suit and mark each match or were left unwritten."""
        return self.rank in (None, face.rank) and self.suit in (None, face.suit) and self.mark in (None, face.mark)


JOKER = Card(joker=True)


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def write_groups(groups: Iterable[Iterable[Card]]) -> str:
    return "; ".join(map(write_cards, groups))
