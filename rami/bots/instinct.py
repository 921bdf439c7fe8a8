"""Rules of thumb, quick enough to play out hundreds of rounds for one decision. `medium` plays by them."""

from rami.bots import masks
from rami.bots.masks import JOKERS, NATURALS
from rami.bots.sketch import Sketch

# Thresholds on the shortest rival hand, in cards: start discarding high cards, and stop saving jokers.
NEARLY_OUT = 3
JOKERS_AT_RISK = 4


def ends_within(sketch: Sketch, cards: int) -> bool:
    return sketch.shortest_rival() <= cards or sketch.last_turn


def deepest_dig(sketch: Sketch, overlooked: int = 0) -> int:
    """The most discards that can be taken with the deepest one playable without a joker; 0 if none."""
    held, deepest = sketch.hand, 0
    if worth_a_look := sketch.playable(held | sketch.in_pile) & sketch.in_pile & ~overlooked:
        for count, card in enumerate(reversed(sketch.pile), 1):
            held |= card
            if card & worth_a_look and card & sketch.playable(held):
                deepest = count
    return deepest


def time_for_jokers(sketch: Sketch) -> bool:
    """Whether to play jokers now: only if that goes out, or if the round may end with them still in hand."""
    if ends_within(sketch, JOKERS_AT_RISK):
        return True
    trial = sketch.copy()
    trial.spend_jokers()
    return trial.sizes[trial.turn] <= 1


def discard(sketch: Sketch, among: int) -> int:
    """Pick a discard that makes no meld for the next player: low and unconnected, or high if the round is ending."""
    cards = among & NATURALS or among
    seen = sketch.in_pile | sketch.known[(sketch.turn + 1) % len(sketch.known)]
    cards = cards & ~masks.wanted_by(seen) or cards
    if ends_within(sketch, NEARLY_OUT):
        return masks.highest(cards)
    # Keep a card that pairs with one in the pile: it may let us take that one later.
    return masks.lowest(cards & ~masks.connected(sketch.hand | sketch.in_pile) or cards)


def finish_turn(sketch: Sketch) -> None:
    """Play the rest of a turn after the draw: meld, use jokers if it is time, and discard."""
    sketch.meld()
    if sketch.hand & JOKERS and time_for_jokers(sketch):
        sketch.spend_jokers()
    if hand := sketch.hand:
        sketch.discard(discard(sketch, hand))


def draw_and_finish_turn(sketch: Sketch) -> None:
    sketch.draw()
    finish_turn(sketch)


def play_on(sketch: Sketch, overlooked: int = 0) -> list[int]:
    """Simulate from the end of a turn to the end of the round, and return each seat's score.

    The player whose turn has just ended never digs for the cards in `overlooked`.
    """
    seat = sketch.turn
    while sketch.sizes[sketch.turn] and sketch.stock_size:
        sketch.turn = (sketch.turn + 1) % len(sketch.sizes)
        if count := deepest_dig(sketch, overlooked if sketch.turn == seat else 0):
            sketch.take(count)
        else:
            sketch.draw()
        finish_turn(sketch)
    return sketch.scores()
