"""Finding the melds and lay-offs in a hand, fast.

A hand is a bit mask with one bit for each natural card, and every three-card meld is precomputed.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import or_

from rami.engine.actions import LayOff, NewMeld, Play
from rami.engine.deck import NATURALS
from rami.engine.table import TableMeld
from rami.rules import JOKER, Card, Kind, Meld
from rami.rules.cards import ACE, KING
from rami.rules.melds import MELDS, SHORTEST_MELD, extensions

BIT = {JOKER: 0} | {card: 1 << place for place, card in enumerate(NATURALS)}

Chains = dict[Card, list[tuple[int, tuple[Card, ...]]]]


def mask(cards: Iterable[Card]) -> int:
    bits = 0
    for card in cards:
        bits |= BIT[card]
    return bits


def _joker_as(face: Card, *, marked: bool = False) -> Card:
    return Card(face.rank, face.suit, face.mark if marked else None, joker=True)


def _spelled(meld: Meld, naturals: Sequence[Card], unnamed: bool) -> NewMeld:
    if unnamed and (meld.kind is Kind.SET or len(naturals) == 1):
        return NewMeld((*(face.plain for face in naturals), *[JOKER] * (SHORTEST_MELD - len(naturals))))
    return NewMeld(tuple(face.plain if face in naturals else _joker_as(face) for face in meld.faces))


@cache
def _melds_by_naturals(unnamed: bool) -> dict[int, tuple[NewMeld, ...]]:
    """Map the mask of one, two or three natural cards to the three-card melds that they make, jokers filling in."""
    found: dict[int, dict[NewMeld, None]] = {}
    for meld in MELDS:
        for count in range(1, SHORTEST_MELD + 1) if len(meld.faces) == SHORTEST_MELD else ():
            for naturals in combinations(meld.faces, count):
                bits = mask(face.plain for face in naturals)
                found.setdefault(bits, {})[_spelled(meld, naturals, unnamed)] = None
    return {bits: tuple(melds) for bits, melds in found.items()}


@cache
def _partners(bit: int) -> tuple[int, ...]:
    """The masks of natural cards that can be in a three-card meld with this one, itself included, largest first."""
    groups = [bits for bits in _melds_by_naturals(False) if bits & bit]
    return tuple(sorted(groups, key=int.bit_count, reverse=True))


_NEIGHBOURS = {bit: reduce(or_, _partners(bit)) for bit in BIT.values() if bit}


@cache
def _melds_among(bit: int, near: int, jokers: int, unnamed: bool) -> tuple[NewMeld, ...]:
    """The three-card melds of card `bit`. Only 7 other cards (`near`) and the jokers matter, so the cache is small."""
    groups = (bits for bits in _partners(bit) if bits & near == bits and bits.bit_count() + jokers >= SHORTEST_MELD)
    return tuple(meld for bits in groups for meld in _melds_by_naturals(unnamed)[bits])


def melds_with(card: Card, held: int, jokers: int, unnamed: bool) -> tuple[NewMeld, ...]:
    """The three-card melds that hold this natural card, those with fewest jokers first."""
    bit = BIT[card]
    return _melds_among(bit, held & _NEIGHBOURS[bit], jokers, unnamed)


def new_melds(hand: Sequence[Card], unnamed: bool) -> list[NewMeld]:
    """Every three-card meld in a hand, with each naming of its jokers."""
    held, jokers = mask(hand), hand.count(JOKER)
    found: list[NewMeld] = []
    while held:
        bit = held & -held
        if (near := held & _NEIGHBOURS[bit]) != bit or jokers > 1:
            found += _melds_among(bit, near, jokers, unnamed)
        held ^= bit  # drop the card, so that its melds are not listed twice
    return found


@cache
def _openings(readings: tuple[Meld, ...]) -> tuple[tuple[int, Card, Card | None], ...]:
    """For each card that extends a meld: its bit, how to write it, and a joker standing for it (or None)."""
    openings: dict[Card, tuple[int, Card, Card | None]] = {}
    completes_a_set = False
    for longer, (face,) in (way for reading in readings for way in extensions(reading, 1)):
        # An ace needs a mark only on a run from the 2 to the king, where it fits at both ends.
        marked = face.rank == ACE and len(longer.faces) == KING
        # If a set could take either of two suits, list the joker for only one of them.
        repeats = completes_a_set and longer.kind is Kind.SET
        completes_a_set |= longer.kind is Kind.SET
        joker = None if repeats else _joker_as(face, marked=marked)
        openings[face] = (BIT[face.plain], face if marked else face.plain, joker)
    return tuple(openings.values())


def lay_offs(hand: Sequence[Card], melds: Sequence[TableMeld]) -> list[LayOff]:
    """Every one-card lay-off in a hand, with each naming of a joker."""
    held, has_joker = mask(hand), JOKER in hand
    found = []
    for place, meld in enumerate(melds):
        for bit, card, joker in _openings(meld.readings):
            if bit & held:
                found.append(LayOff(place, (card,)))
            if has_joker and joker:
                found.append(LayOff(place, (joker,)))
    return found


@cache
def _chains(readings: tuple[Meld, ...]) -> Chains:
    """Map each card that could ever join a meld to the lay-offs that reach it, as (mask, cards to lay off)."""
    chains: Chains = {}
    for reading in readings:
        for count in range(1, KING):
            for longer, gained in extensions(reading, count):
                outwards = gained[::-1] if longer.faces[:count] == gained else gained
                if count == 1 or gained in (longer.faces[:count], longer.faces[-count:]):
                    chains.setdefault(outwards[-1].plain, []).append((mask(face.plain for face in gained), gained))
    return chains


@cache
def _reach(readings: tuple[Meld, ...]) -> tuple[int, int]:
    """Two masks: the cards that extend a meld by themselves, and all that a longer lay-off could add to it."""
    return reduce(or_, (bit for bit, _card, _joker in _openings(readings)), 0), mask(_chains(readings))


def plays_by_depth(
    hand: tuple[Card, ...], pile: tuple[Card, ...], melds: Sequence[TableMeld], unnamed: bool
) -> Iterator[tuple[int, Iterable[Play]]]:
    """Yield (depth, short plays of the discard at that depth). If any play of that card is legal, one of these is."""
    held, jokers = mask(hand), hand.count(JOKER)
    at_once = within_reach = 0
    for meld in melds:
        near, far = _reach(meld.readings)
        at_once |= near
        within_reach |= far
    for count, card in enumerate(reversed(pile), 1):
        if not (bit := BIT[card]):
            jokers += 1
            yield count, _with_a_joker(hand + pile[-count:], held, jokers, melds, unnamed)
            continue
        held |= bit
        found: Sequence[Play] = _melds_among(bit, held & _NEIGHBOURS[bit], jokers, unnamed)
        # A lay-off, however long, starts with a card that fits at once or with a joker.
        may_reach = bit & within_reach and (held & at_once or jokers)
        # One meld is enough. Add lay-offs only if there is none, or if it might leave too few cards to end the turn.
        if may_reach and (not found or len(hand) + count <= SHORTEST_MELD + 1):
            found = [*found, *_reaching(card, held, jokers, melds)]
        if found:
            yield count, found


def _with_a_joker(
    hand: Sequence[Card], held: int, jokers: int, melds: Sequence[TableMeld], unnamed: bool
) -> Iterator[Play]:
    yield from lay_offs((JOKER,), melds)
    found = (meld for card in hand if not card.joker for meld in melds_with(card, held, jokers, unnamed))
    yield from (meld for meld in found if any(card.joker for card in meld.cards))


def _reaching(card: Card, held: int, jokers: int, melds: Sequence[TableMeld]) -> Iterator[LayOff]:
    for place, meld in enumerate(melds):
        for bits, faces in _chains(meld.readings).get(card, ()):
            if (bits & ~held).bit_count() <= jokers:
                yield LayOff(place, tuple(_from_hand(face, held) for face in faces))


def _from_hand(face: Card, held: int) -> Card:
    return face if BIT[face.plain] & held else _joker_as(face, marked=True)
