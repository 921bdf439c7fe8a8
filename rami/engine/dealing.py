"""Starting a round: from a shuffle, or from a position set up by hand."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rami.engine import deck
from rami.engine.state import Round
from rami.engine.table import put_down
from rami.rules import Card, Refusal, Rules
from rami.rules.rulesets import FEWEST_PLAYERS, MOST_PLAYERS
from rami.rules.tally import count_copy


class Position(NamedTuple):
    """A starting position. Unlisted cards are out of play. The top card is first in the stock, last in the pile."""

    hands: Sequence[Sequence[Card]]
    discard_pile: Sequence[Card]
    stock: Sequence[Card]
    melds: Sequence[tuple[int, Sequence[Card]]] = ()


def check_deal_fits(rules: Rules, players: int) -> None:
    """Refuse a deal unless there are cards for every hand, the first discard and one stock draw each."""
    _check_players(players)
    needed = players * (rules.hand_size_for(players) + 1) + 1
    cards = len(deck.new_deck(rules, players))
    if needed > cards:
        raise Refusal("deal_does_not_fit", players=players, needed=needed, limit=cards)


def deal(rules: Rules, players: int, dealer: int, secret: str) -> Round:
    """Shuffle, and deal one card at a time from the dealer's left. The next card starts the discard pile."""
    check_deal_fits(rules, players)
    cards = deck.shuffle(deck.new_deck(rules, players), secret)
    dealt = players * rules.hand_size_for(players)
    first = (dealer + 1) % players
    hands = tuple(deck.in_order(cards[(seat - first) % players : dealt : players]) for seat in range(players))
    return Round(rules, secret, dealer, first, hands, ((),) * players, cards[dealt + 1 :], (cards[dealt],))


def set_up(rules: Rules, position: Position, secret: str = "") -> Round:
    """Start a round from a position. Seat 0 draws first, so the last seat counts as the dealer."""
    players = len(position.hands)
    _check_players(players)
    piles = [*position.hands, position.discard_pile, position.stock]
    if not all(piles):
        raise Refusal("invalid_position", reason="empty")
    if any(seat not in range(players) for seat, _ in position.melds):
        raise Refusal("invalid_position", reason="seat", players=players)
    seen: Counter[Card] = Counter()
    for card in (card for cards in (*piles, *(cards for _, cards in position.melds)) for card in cards):
        if not (card.joker or card.suit):
            raise Refusal("invalid_position", reason="suit", card=str(card))
        count_copy(card, seen, rules, players)
    *hands, pile, stock = (tuple(card.plain for card in cards) for cards in piles)
    melds = tuple(put_down(cards, seat, rules) for seat, cards in position.melds)
    return Round(rules, secret, players - 1, 0, tuple(map(deck.in_order, hands)), ((),) * players, stock, pile, melds)


def _check_players(players: int) -> None:
    if players < FEWEST_PLAYERS:
        raise Refusal("too_few_players", limit=FEWEST_PLAYERS)
    if players > MOST_PLAYERS:
        raise Refusal("too_many_players", limit=MOST_PLAYERS)
