"""Runs, sets and lay-offs.

There are few enough melds to list them all. Written cards may leave things unsaid (a suit, a joker's
name, an ace's end), so asking whether they make a meld gives every meld that they could be.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

from rami.rules.cards import ACE, KING, RANKS, Card, Mark, Suit
from rami.rules.refusal import Refusal

SHORTEST_MELD = 3
# The size of each cache of answers about melds. The same few come up at every table.
REMEMBERED = 1_024


class Kind(StrEnum):
    RUN = "run"
    SET = "set"


@dataclass(frozen=True, slots=True, eq=False)
class Meld:
    """One of `MELDS`: the faces it shows, in order, every ace marked.

    Melds compare and hash by identity, which is fast, so each must exist only once in a process.
    """

    kind: Kind
    faces: tuple[Card, ...]

    def __reduce__(self) -> tuple[Any, ...]:
        """Unpickle and copy to the one in `MELDS`. A duplicate would be a new key in every cache, without end."""
        return _listed, (self.kind, self.faces)


def _runs() -> Iterable[Meld]:
    for suit in Suit:
        ladder = [Card(ACE, suit, Mark.LOW), *(Card(rank, suit) for rank in RANKS[1:])]
        ladder.append(Card(ACE, suit, Mark.HIGH))
        for length in range(SHORTEST_MELD, KING + 1):
            for start in range(len(ladder) - length + 1):
                yield Meld(Kind.RUN, tuple(ladder[start : start + length]))


def _sets() -> Iterable[Meld]:
    for rank in RANKS:
        faces = [Card(rank, suit, Mark.HIGH if rank == ACE else None) for suit in Suit]
        for chosen in (*combinations(faces, SHORTEST_MELD), tuple(faces)):
            yield Meld(Kind.SET, chosen)


MELDS = (*_runs(), *_sets())
_BY_FACES = {meld.faces: meld for meld in MELDS}


def _listed(kind: Kind, faces: tuple[Card, ...]) -> Meld:
    return _BY_FACES.get(faces) or Meld(kind, faces)


@cache
def _melds_showing(rank: int | None, length: int) -> tuple[Meld, ...]:
    return tuple(meld for meld in MELDS if len(meld.faces) == length and any(face.rank == rank for face in meld.faces))


def fit(cards: Sequence[Card], faces: Sequence[Card]) -> tuple[Card, ...] | None:
    """The face that each card takes, if the cards can all stand among these faces of one meld."""
    return _fit(tuple(cards), tuple(faces))


@lru_cache(maxsize=REMEMBERED)
def _fit(cards: tuple[Card, ...], faces: tuple[Card, ...]) -> tuple[Card, ...] | None:
    free = list(faces)
    taken: dict[int, Card] = {}
    # The cards that say most about themselves choose first, so no choice needs undoing.
    for index in sorted(range(len(cards)), key=lambda i: (cards[i].rank is None, cards[i].suit is None)):
        face = next((face for face in free if cards[index].could_be(face)), None)
        if face is None:
            return None
        free.remove(face)
        taken[index] = face
    return tuple(taken[index] for index in range(len(cards)))


def readings(cards: Sequence[Card]) -> list[Meld]:
    """Every meld that these cards, in any order, could be. A meld needs one natural card."""
    return list(_readings(tuple(cards)))


@lru_cache(maxsize=REMEMBERED)
def _readings(cards: tuple[Card, ...]) -> tuple[Meld, ...]:
    natural = next((card for card in cards if not card.joker), None)
    if natural is None:
        return ()
    holding = (meld for meld in _melds_showing(natural.rank, len(cards)) if any(map(natural.could_be, meld.faces)))
    return tuple(meld for meld in holding if fit(cards, meld.faces))


def require_meld(cards: Sequence[Card]) -> list[Meld]:
    """The readings of these cards, or a refusal that says why there is none."""
    if found := readings(cards):
        return found
    raise Refusal("invalid_meld", reason=_fault(cards), cards=[str(card) for card in cards])


@cache
def extensions(meld: Meld, count: int) -> tuple[tuple[Meld, tuple[Card, ...]], ...]:
    """Each meld that this one becomes with `count` more cards, and the faces that it gains."""
    longer = _melds_showing(meld.faces[0].rank, len(meld.faces) + count)
    return tuple(
        (other, tuple(face for face in other.faces if face not in meld.faces))
        for other in longer
        if set(meld.faces) < set(other.faces)
    )


def lay_offs(meld: Meld, cards: Sequence[Card]) -> list[Meld]:
    """Every meld that results from adding these cards to the ends of a run, or as a set's fourth."""
    return [longer for longer, gained in extensions(meld, len(cards)) if fit(cards, gained)]


def _fault(cards: Sequence[Card]) -> str:
    named = [card for card in cards if card.rank]
    if len(cards) < SHORTEST_MELD:
        return "too_short"
    if all(card.joker for card in cards):
        return "only_jokers"
    if readings([card._replace(mark=None) for card in cards]):
        return "ace_mark"
    ranks = {card.rank for card in named}
    if len(ranks) == 1:
        return "set_too_long" if len(cards) > len(Suit) else "set_suits"
    if len(ranks) < len(named):
        return "neither"
    if len({card.suit for card in named if card.suit}) > 1:
        return "run_suits"
    return "round_the_corner" if {KING, ACE, 2} <= ranks else "run_gap"
