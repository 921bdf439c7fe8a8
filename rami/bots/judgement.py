"""What a dig or a discard is worth, in points of margin at the end of the round.

The weights were tuned by play against `medium`'s rules of thumb, never on the arena's reported deals.
"""

from rami.bots import masks
from rami.bots.masks import JOKERS, NATURALS
from rami.bots.sketch import Sketch

# Far above its face value, while there is time to use it: it is what lets a hand go out.
JOKER_IN_HAND = 60
EACH_CARD_LEFT = 2
GOING_OUT = 30


def standing(sketch: Sketch) -> float:
    """Of the hand whose turn it is, once it has melded what it can."""
    melded = sketch.copy()
    melded.meld()
    seat = sketch.turn
    # The shorter a rival's hand, the likelier that ours is caught.
    risk = 1.0 if sketch.last_turn else min(1.0, 0.35 + 1 / sketch.shortest_rival())
    jokers = (melded.hand & JOKERS).bit_count()
    loose = melded.caught_with(seat) - jokers * sketch.worth.joker
    kept = jokers * (JOKER_IN_HAND - 15 + sketch.worth.joker)
    size = melded.sizes[seat] - jokers
    return melded.points[seat] - risk * loose + kept - EACH_CARD_LEFT * size + GOING_OUT * (melded.sizes[seat] <= 1)


def dig(sketch: Sketch, count: int) -> float:
    """Over drawing from the stock. The engine has already said that it is legal."""
    dug, card = sketch.copy(), sketch.pile[-count]
    dug.take(count)
    if not card & dug.playable(dug.hand) and dug.hand & JOKERS:
        dug.play_joker(dug.hand if card & JOKERS else card)
    return standing(dug) - standing(sketch)


def discards(sketch: Sketch, among: int) -> list[tuple[float, int]]:
    """Each card and what throwing it is worth, best first."""
    hand = sketch.hand
    rivals = [known for seat, known in enumerate(sketch.known) if seat != sketch.turn]
    feeds = touches = 0
    for known in rivals:
        feeds |= masks.wanted_by(sketch.in_pile | known)
        touches |= masks.neighbours(sketch.in_pile | known) | masks.ranks_held(sketch.in_pile | known)
    # For each point that the card is worth.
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
