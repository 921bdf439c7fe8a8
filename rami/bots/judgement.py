"""Estimates of a dig (taking discards to play the deepest) or a discard, in points of lead at the round's end.

The weights were tuned against `medium`'s rules of thumb, never on the deals that `benchmarks.arena` reports on.
"""

from rami.bots import masks
from rami.bots.masks import JOKERS, NATURALS
from rami.bots.sketch import Sketch

# In points, like the next two. A kept joker is worth far more than it scores, because it lets a hand go out.
JOKER_IN_HAND = 60
EACH_CARD_LEFT = 2
GOING_OUT = 30


def standing(sketch: Sketch) -> float:
    """The estimated value, in points, of the current player's position once they have melded what they can."""
    melded = sketch.copy()
    melded.meld()
    seat = sketch.turn
    # The shorter a rival's hand, the likelier that the round ends with our cards still in hand.
    risk = 1.0 if sketch.last_turn else min(1.0, 0.35 + 1 / sketch.shortest_rival())
    jokers = (melded.hand & JOKERS).bit_count()
    loose = melded.caught_with(seat) - jokers * sketch.worth.joker
    kept = jokers * (JOKER_IN_HAND - 15 + sketch.worth.joker)
    size = melded.sizes[seat] - jokers
    return melded.points[seat] - risk * loose + kept - EACH_CARD_LEFT * size + GOING_OUT * (melded.sizes[seat] <= 1)


def dig(sketch: Sketch, count: int) -> float:
    """The points gained by taking `count` discards instead of drawing from the stock. The dig must be legal."""
    dug, card = sketch.copy(), sketch.pile[-count]
    dug.take(count)
    if not card & dug.playable(dug.hand) and dug.hand & JOKERS:
        dug.play_joker(dug.hand if card & JOKERS else card)
    return standing(dug) - standing(sketch)


def discards(sketch: Sketch, among: int) -> list[tuple[float, int]]:
    """(Estimated value of discarding it, card) for each card of `among`, best first."""
    hand = sketch.hand
    rivals = [known for seat, known in enumerate(sketch.known) if seat != sketch.turn]
    feeds = touches = 0
    for known in rivals:
        feeds |= masks.wanted_by(sketch.in_pile | known)
        touches |= masks.neighbours(sketch.in_pile | known) | masks.ranks_held(sketch.in_pile | known)
    # (Cards, weight): discarding one of those cards is worth that weight for each of its points.
    effects = (
        (feeds, -0.8),
        (touches, -0.3),
        (masks.ranks_paired(hand), -0.5),
        (masks.neighbours(hand), -0.4),
        (masks.ranks_held(sketch.gone), 0.4),
    )
    shedding = 1.0 if sketch.last_turn else 1.5 / sketch.shortest_rival() - 0.85
    scored = []
    for card in masks.each_of(among & NATURALS or among):
        each_point = shedding + sum(effect for cards, effect in effects if card & cards)
        scored.append((each_point * sketch.worth(card) - (10 if card & feeds else 0), card))
    return sorted(scored, reverse=True)
