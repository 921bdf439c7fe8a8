"""Random numbers that depend on a view alone, so that the same question always gets the same answer."""

from random import Random

from rami.engine import View


def rng_for(view: View, purpose: str) -> Random:
    melds = [meld.cards for meld in view.melds]
    return Random(repr((purpose, view.hand, view.discard_pile, melds, view.hand_sizes, view.stock_size)))
