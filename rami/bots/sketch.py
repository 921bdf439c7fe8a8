"""A rough, fast model of a round, for simulations. Every real move is still checked by the engine.

It melds greedily, knows which cards can be laid off but not on which meld, ignores swaps, calls and the options
that restrict a turn, and ends at an empty stock.
"""

from collections.abc import Iterable
from functools import cache
from typing import Self

from rami.bots import masks
from rami.bots.masks import JOKERS, LOW_ACES, NATURALS, PLACES, cards_at, connected, places, ranks_held, ranks_tripled
from rami.engine import View, points_on_table
from rami.rules import Card, Kind, Meld
from rami.rules.cards import KING


class Sketch:
    """A round as bit masks. Until a deal is guessed, the other hands hold only the cards known to be in them."""

    __slots__ = (
        *("worth", "bonus", "turn", "hands", "twins", "sizes", "known", "points"),
        *("stock", "stock_size", "pile", "in_pile", "gone", "upwards", "downwards", "fourths", "jokers_seen"),
    )

    def __init__(self, view: View) -> None:
        seats = range(len(view.hand_sizes))
        self.worth, self.bonus, self.turn = masks.worth_under(view.rules), view.rules.going_out_bonus, view.turn
        self.jokers_seen = 0
        # With two decks, a card held twice is in `twins` too.
        self.hands, self.twins = [0 for _seat in seats], [0 for _seat in seats]
        for seat in seats:
            for card in self._bits(view.hand if seat == view.seat else view.known[seat]):
                self.give(seat, card)
        self.known = self.hands[:]
        self.known[view.turn] &= sum({masks.BIT.get(card, 0) for card in view.known[view.turn]})
        self.sizes = list(view.hand_sizes)
        self.points = [points_on_table(view, seat) for seat in seats]
        self.stock: list[int] = []
        self.stock_size = view.stock_size
        self.pile = self._bits(view.discard_pile)
        self.in_pile = sum(set(self.pile))
        self.gone = self.upwards = self.downwards = self.fourths = 0
        for meld in view.melds:
            self.gone |= sum(self._bits(each.card.plain for each in meld.cards))
            for up, down, fourth in map(_openings, meld.readings):
                self.upwards |= up
                self.downwards |= down
                self.fourths |= fourth

    def _bits(self, cards: Iterable[Card]) -> list[int]:
        return [self.next_joker() if card.joker else masks.BIT[card] for card in cards]

    def next_joker(self) -> int:
        self.jokers_seen += 1
        return masks.FIRST_JOKER << self.jokers_seen - 1

    def copy(self) -> Self:
        other = object.__new__(type(self))
        other.worth, other.bonus, other.turn, other.jokers_seen = self.worth, self.bonus, self.turn, self.jokers_seen
        other.hands, other.twins, other.sizes = self.hands[:], self.twins[:], self.sizes[:]
        other.known, other.points, other.pile, other.stock = self.known[:], self.points[:], self.pile[:], self.stock[:]
        other.stock_size, other.in_pile, other.gone = self.stock_size, self.in_pile, self.gone
        other.upwards, other.downwards, other.fourths = self.upwards, self.downwards, self.fourths
        return other

    @property
    def hand(self) -> int:
        return self.hands[self.turn]

    @property
    def lay_offs(self) -> int:
        return cards_at(self.upwards | self.downwards) | self.fourths

    @property
    def last_turn(self) -> bool:
        """Whether the stock could run out before this player's next turn."""
        return self.stock_size < len(self.sizes)

    def shortest_rival(self) -> int:
        """The fewest cards that anyone else holds."""
        return min(self.sizes[: self.turn] + self.sizes[self.turn + 1 :])

    def caught_with(self, seat: int) -> int:
        return self.worth(self.hands[seat]) + (self.worth(self.twins[seat]) if self.twins[seat] else 0)

    def scores(self) -> list[int]:
        return [
            points - self.caught_with(seat) if self.sizes[seat] else points + self.bonus
            for seat, points in enumerate(self.points)
        ]

    def playable(self, cards: int) -> int:
        """Which of these could go on the table without a joker's help."""
        spots = places(cards)
        runs, up, down = spots & spots >> 1 & spots >> 2, spots & self.upwards, spots & self.downwards
        spots = runs | runs << 1 | runs << 2 | up | down | up << 1 & spots | down >> 1 & spots
        return cards & (spots | (spots & LOW_ACES) << 13 | ranks_tripled(cards) | self.fourths)

    def give(self, seat: int, card: int) -> None:
        self.twins[seat] |= self.hands[seat] & card
        self.hands[seat] |= card

    def draw(self) -> None:
        self.stock_size -= 1
        self.sizes[self.turn] += 1
        self.give(self.turn, self.stock.pop())

    def take(self, count: int) -> None:
        """Move the top `count` discards into the hand, without playing any."""
        seat = self.turn
        for card in self.pile[-count:]:
            self.give(seat, card)
            self.known[seat] |= card
        self.sizes[seat] += count
        del self.pile[-count:]
        self.in_pile = sum(set(self.pile))

    def discard(self, card: int) -> None:
        self._part_with(card)
        self.pile.append(card)
        self.in_pile |= card

    def _part_with(self, cards: int) -> None:
        seat = self.turn
        self.sizes[seat] -= cards.bit_count()
        self.known[seat] &= ~cards
        self.hands[seat] ^= cards & ~self.twins[seat]
        self.twins[seat] &= ~cards

    def _put_down(self, spots: int, joker: int = 0) -> None:
        self.points[self.turn] += self.worth(spots | joker)
        cards = cards_at(spots) | joker
        self.gone |= cards
        self._part_with(cards)

    def _open_run(self, first: int) -> None:
        self.upwards |= first << 3 & PLACES & ~LOW_ACES
        self.downwards |= first >> 1 & PLACES

    def meld(self) -> None:
        """Play every meld and lay-off that needs no joker."""
        while True:
            hand = self.hands[self.turn]
            spots = places(hand)
            runs, sets = spots & spots >> 1 & spots >> 2, ranks_tripled(hand)
            if sets and not (runs and sets & (runs | runs << 1 | runs << 2) & ~masks.ACES):
                rank = ranks_held(sets & -sets)
                played = hand & rank
                self.fourths |= rank ^ played
            elif runs:
                first = 1 << runs.bit_length() - 1
                played = 0b111 * first
                self._open_run(first)
            elif played := spots & self.upwards:
                self.upwards = self.upwards ^ played | played << 1 & PLACES
            elif played := hand & self.fourths:
                self.fourths ^= played
            elif played := spots & self.downwards:
                self.downwards = self.downwards ^ played | played >> 1 & PLACES
            else:
                return
            self._put_down(played)

    def play_joker(self, beside: int) -> bool:
        """Meld a joker with the highest card of `beside` that has a partner, or lay it off. False if neither fits."""
        hand = self.hands[self.turn]
        joker = hand & JOKERS & -(hand & JOKERS)
        if card := masks.highest(connected(hand) & beside):
            self._put_down(self._pair_up(card, hand), joker)
            return True
        spots = places(beside)
        if up := self.upwards & spots >> 1 or (0 if self.downwards & spots << 1 else self.upwards):
            up &= -up
            self.upwards = self.upwards ^ up | up << 1 & PLACES
        elif down := self.downwards & spots << 1 or self.downwards:
            down &= -down
            self.downwards = self.downwards ^ down | down >> 1 & PLACES
        elif self.fourths:
            self.fourths &= self.fourths - 1
        else:
            return False
        self._put_down(0, joker)
        return True

    def _pair_up(self, card: int, hand: int) -> int:
        """Return the card and a partner from the hand, to meld with a joker, and record the lay-offs this opens."""
        rank = ranks_held(card)
        if others := hand & rank & ~card:
            pair = card | others & -others
            left = rank ^ pair
            self.fourths |= left & -left
            return pair
        spots = places(hand)
        if card & masks.ACES and not spots & (card >> 1 | card >> 2):
            card >>= 13
        partners = spots & (card << 1 | card >> 1) or spots & (card << 2 | card >> 2)
        pair = card | 1 << partners.bit_length() - 1
        first = pair & -pair
        self._open_run(first if first << 2 & NATURALS else first >> 1)
        return pair

    def spend_jokers(self) -> None:
        while self.hand & JOKERS and self.play_joker(self.hand):
            self.meld()


@cache
def _openings(meld: Meld) -> tuple[int, int, int]:
    """Three masks: the cards that extend a meld upwards, downwards, and as a set's fourth."""
    faces = sum(map(masks.bit, meld.faces))
    if meld.kind is Kind.SET:
        return 0, 0, ranks_held(faces) ^ faces
    if len(meld.faces) == KING:
        return 0, 0, 0
    return faces << 1 & PLACES & ~faces, faces >> 1 & PLACES & ~faces, 0
