"""Guessing the hidden cards: random deals that agree with what a seat has seen."""

from collections import Counter
from random import Random
from typing import NamedTuple

from rami.bots import masks
from rami.bots.sketch import Sketch
from rami.engine import Phase, View
from rami.engine.deck import new_deck

# The probability that a player passed up a meld, a lay-off or a dig (taking discards to play the deepest).
HOLDS_BACK = 0.15


class Guess(NamedTuple):
    """Each seat's unseen cards, and the stock."""

    hands: list[list[int]]
    stock: list[int]

    def dealt_into(self, sketch: Sketch) -> Sketch:
        dealt = sketch.copy()
        for seat, cards in enumerate(self.hands):
            for card in cards:
                dealt.give(seat, card)
        dealt.stock = self.stock[:]
        return dealt


class Guesser:
    def __init__(self, view: View, rng: Random) -> None:
        self.rng, self.stock_size = rng, view.stock_size
        players = len(view.hand_sizes)
        deck = new_deck(view.rules, players)
        seen = [*view.hand, *view.discard_pile, *(each.card.plain for meld in view.melds for each in meld.cards)]
        seen += [card for seat, known in enumerate(view.known) if seat != view.turn for card in known]
        self.sketch = Sketch(view)
        left = (Counter(deck) - Counter(seen)).elements()
        self.unseen = [self.sketch.next_joker() if card.joker else masks.BIT[card] for card in left]
        self.missing = [size - len(known) for size, known in zip(view.hand_sizes, view.known, strict=True)]
        self.missing[view.turn] = 0
        # Who has had a turn? Everyone, unless so few stock cards are gone that play is still on its first lap.
        order = [(seat - view.dealer - 1) % players for seat in range(players)]
        drawn = len(deck) - players * view.rules.hand_size_for(players) - 1 - view.stock_size
        first_time_round = drawn - (view.phase is Phase.PLAY) <= order[view.turn]
        self.has_played = [not first_time_round or place < order[view.turn] for place in order]

    def guess(self) -> Guess:
        cards = self.unseen[:]
        self.rng.shuffle(cards)
        hands = [self._hand(seat, cards) for seat in range(len(self.missing))]
        self.rng.shuffle(cards)
        return Guess(hands, cards[: self.stock_size])

    def _hand(self, seat: int, cards: list[int]) -> list[int]:
        """Deal the seat's unseen cards from `cards`, usually skipping any that it could have played last turn."""
        hand: list[int] = []
        passed_over: list[int] = []
        if self.missing[seat] and self.has_played[seat] and self.rng.random() > HOLDS_BACK:
            # Leave out the discards made since this seat's turn: it had no chance to take them.
            since = (self.sketch.turn - seat - 1) % len(self.missing)
            within_reach = self.sketch.hands[seat] | sum(set(self.sketch.pile[: -since or None]))
            lay_offs = self.sketch.lay_offs
            useful = lay_offs | masks.wanted_by(within_reach)
            while cards and len(hand) < self.missing[seat]:
                if (card := cards.pop()) & useful:
                    passed_over.append(card)
                else:
                    hand.append(card)
                    within_reach |= card
                    useful = lay_offs | masks.wanted_by(within_reach)
        cards[:0] = passed_over
        return hand + [cards.pop() for _card in range(self.missing[seat] - len(hand))]
