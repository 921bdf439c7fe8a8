"""The deck, and a shuffle that anyone can reproduce in any programming language."""

import hashlib
from collections.abc import Iterable, Sequence

from rami.rules import JOKER, Card, Rules, Suit
from rami.rules.cards import RANKS

NATURALS = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
_PLACE = {card: place for place, card in enumerate((*NATURALS, JOKER))}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sort cards: spades, hearts, diamonds, clubs, each from ace to king; then jokers."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def new_deck(rules: Rules, players: int) -> tuple[Card, ...]:
    return (*NATURALS, *[JOKER] * rules.jokers_per_deck) * rules.decks_for(players)


def shuffle(cards: Sequence[Card], secret: str, reshuffles: int = 0) -> tuple[Card, ...]:
    """Sort the cards by the SHA-256 of `secret:reshuffles:position`."""
    keys = [hashlib.sha256(f"{secret}:{reshuffles}:{position}".encode()).digest() for position in range(len(cards))]
    return tuple(cards[position] for position in sorted(range(len(cards)), key=keys.__getitem__))


def commitment(secret: str) -> str:
    """The secret's hash, published at the deal. It hides the shuffle, but proves later that it was not changed."""
    return hashlib.sha256(secret.encode()).hexdigest()
