"""Rules of thumb, quick enough to play out hundreds of rounds for one decision. `medium` plays by them."""

from rami.bots import masks
from rami.bots.masks import JOKERS, NATURALS
from rami.bots.sketch import Sketch

# Cards in a rival's hand at which to shed points, and at which to stop saving jokers.
NEARLY_OUT = 3
JOKERS_AT_RISK = 4


def ends_within(sketch: Sketch, cards: int) -> bool:
    return sketch.shortest_rival() <= cards or sketch.last_turn


def deepest_dig(sketch: Sketch) -> int:
    """How many discards can be taken without spending a joker; 0 if none."""
    held, deepest = sketch.hand, 0
    if worth_a_look := sketch.playable(held | sketch.in_pile) & sketch.in_pile:
        for count, card in enumerate(reversed(sketch.pile), 1):
            held |= card
            if card & worth_a_look and card & sketch.playable(held):
                deepest = count
    return deepest


def time_for_jokers(sketch: Sketch) -> bool:
    """Kept, a joker turns the last pair into a way out. It is spent when it does, or could be caught in hand."""
    if ends_within(sketch, JOKERS_AT_RISK):
        return True
    trial = sketch.copy()
    trial.spend_jokers()
    return trial.sizes[trial.turn] <= 1


def discard(sketch: Sketch, among: int) -> int:
    """A card that feeds neither the pile nor the next player: cheap and loose, or dear if the round is ending."""
    cards = among & NATURALS or among
    seen = sketch.in_pile | sketch.known[(sketch.turn + 1) % len(sketch.known)]
    cards = cards & ~masks.wanted_by(seen) or cards
    if ends_within(sketch, NEARLY_OUT):
        return masks.highest(cards)
    # A card that pairs with a discard may dig it out later.
    return masks.lowest(cards & ~masks.connected(sketch.hand | sketch.in_pile) or cards)


def finish_turn(sketch: Sketch) -> None:
    """After the draw."""
    sketch.meld()
    if sketch.hand & JOKERS and time_for_jokers(sketch):
        sketch.spend_jokers()
    if hand := sketch.hand:
        sketch.discard(discard(sketch, hand))


def play_on(sketch: Sketch) -> list[int]:
    """From the end of a turn to the end of the round, whose scores it returns."""
    while sketch.sizes[sketch.turn] and sketch.stock_size:
        sketch.turn = (sketch.turn + 1) % len(sketch.sizes)
        if count := deepest_dig(sketch):
            sketch.take(count)
        else:
            sketch.draw()
        finish_turn(sketch)
    return sketch.scores()
