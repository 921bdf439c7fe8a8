"""Telling whether an unmarked ace was played low or high, without ever guessing."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rami.rules.cards import ACE, KING, QUEEN, Card, Mark, Suit
from rami.rules.melds import SHORTEST_MELD, Meld, extensions, fit, readings
from rami.rules.refusal import Refusal

_NEIGHBOURS = {Mark.LOW: (2, 3), Mark.HIGH: (KING, QUEEN)}

# What an ace lies next to: "meld" or "loose", and which one.
Holder = tuple[str, int]


def _ambiguous(ace: Card, reason: str) -> Refusal:
    choices = [str(ace._replace(mark=mark)) for mark in Mark]
    return Refusal("ace_ambiguous", reason=reason, card=str(ace), choices=choices)


class Table:
    """Everyone's melded cards in one round: whole melds, and loose cards that could be anywhere."""

    def __init__(self, groups: Sequence[Sequence[Card]]) -> None:
        self.melds = [readings(group) for group in groups if len(group) >= SHORTEST_MELD]
        self.loose = [card for group in groups if len(group) < SHORTEST_MELD for card in group]
        # Each loose ace asks about every other, so each answer is worked out once.
        self._known_ends: dict[Card, list[Mark]] = {}
        self._known_neighbours: dict[Card, set[Holder]] = {}

    def mark_aces(self, group: Sequence[Card]) -> list[Card]:
        """Return one of the table's groups, with every natural ace marked low or high."""
        return [
            card._replace(mark=self._end_of(card, group)) if card.is_ace and not card.mark else card for card in group
        ]

    def _end_of(self, ace: Card, group: Sequence[Card]) -> Mark | None:
        if len(group) >= SHORTEST_MELD:
            ends = {face.mark for meld in readings(group) for face in meld.faces if face.rank == ACE}
            if len(ends) > 1:
                raise _ambiguous(ace, "both")
            return ends.pop()
        possible = self._ends(ace)
        if len(possible) > 1:
            raise _ambiguous(ace, "both")
        if not possible or not self._has_room(possible[0]):
            raise _ambiguous(ace, "neither")
        return possible[0]

    def _ends(self, ace: Card) -> list[Mark]:
        if ace not in self._known_ends:
            self._known_ends[ace] = [end for end in Mark if self._holders(ace, end) or self._in_loose_set(ace, end)]
        return self._known_ends[ace]

    def _has_room(self, end: Mark) -> bool:
        """Whether each loose ace that needs this end has a place of its own: one 2-3-4 cannot take two."""
        aces = [
            card
            for card in self.loose
            if card.is_ace and self._ends(card) == [end] and not self._in_loose_set(card, end)
        ]
        return len(aces) <= len({holder for ace in aces for holder in self._holders(ace, end)})

    def _holders(self, ace: Card, end: Mark) -> set[Holder]:
        """The melds and loose cards that the ace could have been played next to, as a low or a high ace (`end`)."""
        faces = [face for suit in Suit if ace.could_be(face := Card(ACE, suit, end))]
        for face in faces:
            if face not in self._known_neighbours:
                self._known_neighbours[face] = set(self._next_to(face, end))
        return {holder for face in faces for holder in self._known_neighbours[face]}

    def _next_to(self, face: Card, end: Mark) -> Iterator[Holder]:
        near, far = (Card(rank, face.suit) for rank in _NEIGHBOURS[end])
        for number, melds in enumerate(self.melds):
            if any(_gains(meld, {face}) for meld in melds):
                yield "meld", number
        bridged = any(_gains(meld, {face, near}) for melds in self.melds for meld in melds)
        fars = {number for number, card in enumerate(self.loose) if card.could_be(far)}
        for number, card in enumerate(self.loose):
            if card.could_be(near) and (bridged or fars - {number}):
                yield "loose", number

    def _in_loose_set(self, ace: Card, end: Mark) -> bool:
        if end is Mark.LOW:
            return False
        others = [card for card in self.loose if card.rank in (ACE, None)]
        others.remove(ace)
        aces = [Card(ACE, suit, Mark.HIGH) for suit in Suit]
        return any(fit([ace, *pair], aces) for pair in combinations(others, 2))


def _gains(meld: Meld, faces: set[Card]) -> bool:
    return any(set(gained) == faces for _, gained in extensions(meld, len(faces)))
