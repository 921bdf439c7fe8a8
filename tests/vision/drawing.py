"""Whole photos from the training's generator, with seeds and a font that training never used."""

import math
import sys
from random import Random

from rami.vision.labels import FRENCH, JOKER
from rami.vision.training import layouts
from rami.vision.training.decks import HEIGHT, Deck
from rami.vision.training.fonts import Fonts
from rami.vision.training.scenes import View, draw_scene

IN_FRENCH = {english: french for french, english in FRENCH.items()}


def new_deck(seed, french=False, four_corners=False, jumbo=False):
    return Deck(Random(f"test {seed}"), Fonts.built_in(), french, four_corners, jumbo)


def faces_of(deck, cards):
    signs = [(JOKER, "S") if card == JOKER else (card[:-1], card[-1]) for card in cards]
    return [deck.face(IN_FRENCH.get(sign, sign) if deck.french else sign, suit) for sign, suit in signs]


def draw_photo(rng, deck, faces, places, side=800, tilt=0.25):
    """A square scene that holds every card, from any direction."""
    middle = sum(place.middle for place in places) / len(places)
    reach = max(abs(place.middle - middle) for place in places) + HEIGHT * 0.75
    view = View((side, side), middle, side / 2 / reach, rng.uniform(0, math.tau), rng.uniform(0, tilt))
    return draw_scene(rng, deck, list(zip(faces, places, strict=True)), view)


def scene_of(cards, layout=layouts.fan, seed=0, **kind):
    rng, deck = Random(seed), new_deck(seed, **kind)
    return draw_photo(rng, deck, faces_of(deck, cards), layout(rng, deck, len(cards)))


if __name__ == "__main__":
    sys.stdout.buffer.write(scene_of(sys.argv[1:]).jpeg)
