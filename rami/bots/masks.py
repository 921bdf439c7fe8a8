"""Sets of cards as bit masks, so that one shift or AND tests a whole hand.

A suit takes 16 bits: the low ace, the 2 to the king, the ace, then a gap that keeps shifts out of the next suit. A hand
holds its aces high; `places` adds them low too, for looking at runs. Each joker has a bit above the suits.
"""

from collections.abc import Iterator
from functools import lru_cache

from rami.engine.deck import NATURALS as NATURAL_CARDS
from rami.rules import JOKER, Card, Mark, Rules, Suit, card_points
from rami.rules.cards import ACE

EACH_SUIT = LOW_ACES = 1 | 1 << 16 | 1 << 32 | 1 << 48
ACES = EACH_SUIT << 13
ONE_SUIT = 0x3FFE
NATURALS = ONE_SUIT * EACH_SUIT
PLACES = NATURALS | LOW_ACES
FIRST_JOKER = 1 << 64
JOKERS = 0b111111 * FIRST_JOKER

_SHIFT = {suit: 16 * place for place, suit in enumerate(Suit)}


def bit(face: Card) -> int:
    """The bit of a natural card, or of the card that a joker stands for."""
    assert face.rank is not None
    assert face.suit is not None
    return 1 << _SHIFT[face.suit] + (13 if face.rank == ACE and face.mark is not Mark.LOW else face.rank - 1)


BIT = {card: bit(card) for card in NATURAL_CARDS}
_CARD = {each: card for card, each in BIT.items()}


def card_of(one: int) -> Card:
    return _CARD.get(one, JOKER)


def each_of(cards: int) -> Iterator[int]:
    while cards:
        yield (one := cards & -cards)
        cards ^= one


def places(cards: int) -> int:
    return cards & NATURALS | cards >> 13 & LOW_ACES


def cards_at(spots: int) -> int:
    """The reverse of `places`: a low ace becomes the ace's usual, high bit."""
    return (spots | (spots & LOW_ACES) << 13) & NATURALS


def ranks_held(cards: int) -> int:
    """All four cards of each rank held at least once. The next two do the same for twice and three times."""
    cards &= NATURALS
    return ((cards | cards >> 16 | cards >> 32 | cards >> 48) & ONE_SUIT) * EACH_SUIT


def ranks_paired(cards: int) -> int:
    a = cards & NATURALS
    b, c, d = a >> 16, a >> 32, a >> 48
    return ((a & b | c & d | (a | b) & (c | d)) & ONE_SUIT) * EACH_SUIT


def ranks_tripled(cards: int) -> int:
    a = cards & NATURALS
    b, c, d = a >> 16, a >> 32, a >> 48
    return ((a & b & (c | d) | c & d & (a | b)) & ONE_SUIT) * EACH_SUIT


def neighbours(cards: int) -> int:
    """The cards within two places of one of these, in its suit."""
    spots = places(cards)
    return cards_at((spots << 1 | spots >> 1 | spots << 2 | spots >> 2) & PLACES)


def connected(cards: int) -> int:
    """Those of the cards that have a partner among them, and so are one card short of a meld."""
    return cards & (neighbours(cards) | ranks_paired(cards))


def wanted_by(cards: int) -> int:
    """The cards that would make a meld with two of these."""
    spots = places(cards)
    above, below = spots << 1, spots >> 1
    return cards_at((above & below | above & spots << 2 | below & spots >> 2) & PLACES) | ranks_paired(cards)


def highest(cards: int) -> int:
    """The highest-ranked of these cards; a joker only if there is nothing else."""
    if ranks := ranks_held(cards) & ONE_SUIT:
        cards &= EACH_SUIT << ranks.bit_length() - 1
    return cards & -cards


def lowest(cards: int) -> int:
    if ranks := ranks_held(cards) & ONE_SUIT:
        cards &= EACH_SUIT * (ranks & -ranks)
    return cards & -cards


class Worth:
    """Callable that adds up the points of a mask under one set of rules, with one table look-up for each suit."""

    def __init__(self, rules: Rules) -> None:
        self.joker = card_points(JOKER, rules)
        self.suit = [0]
        for face in (Card(ACE, mark=Mark.LOW), *map(Card, range(2, 14)), Card(ACE)):
            points = card_points(face, rules)
            self.suit += [others + points for others in self.suit]

    def __call__(self, cards: int) -> int:
        suit = self.suit
        naturals = suit[cards & 0xFFFF] + suit[cards >> 16 & 0xFFFF] + suit[cards >> 32 & 0xFFFF]
        return naturals + suit[cards >> 48 & 0xFFFF] + self.joker * (cards >> 64).bit_count()


worth_under = lru_cache(maxsize=32)(Worth)
