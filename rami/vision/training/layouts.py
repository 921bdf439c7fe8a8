"""How people put cards down. Lengths are in a card's pixels."""

import cmath
from dataclasses import dataclass
from random import Random

from rami.vision.training.decks import HEIGHT, Deck


@dataclass(frozen=True)
class Place:
    middle: complex
    # In radians, clockwise.
    turn: float


def fan(rng: Random, deck: Deck, count: int, tight: float = 1) -> list[Place]:
    """Below 1, `tight` lets a card cover part of the corner before it."""
    radius = HEIGHT * rng.uniform(0.25, 1.1)
    step = deck.margin * tight * rng.uniform(1.15, 1.7) / (radius + HEIGHT * 0.25)
    places, turn = [], 0.0
    for _ in range(count):
        places.append(Place(cmath.rect(radius + rng.gauss(0, 5), turn) * -1j + radius * 1j, turn))
        turn += step * rng.uniform(tight, 1.3)
    return places


def row(rng: Random, deck: Deck, count: int, tight: float = 1) -> list[Place]:
    return _spread(rng, count, complex(deck.margin * tight * rng.uniform(1.25, 2.6), rng.gauss(3, 6)), tight)


def column(rng: Random, deck: Deck, count: int, tight: float = 1) -> list[Place]:
    step = (deck.rank_at.imag + deck.unit * 1.5) * tight * rng.uniform(1.05, 1.5)
    return _spread(rng, count, complex(rng.gauss(0, 8), step), tight)


def apart(rng: Random, deck: Deck, count: int) -> list[Place]:
    step = complex(deck.width * rng.uniform(1.1, 1.5), HEIGHT * rng.uniform(1.08, 1.3))
    return [Place(complex(n % 3 * step.real, n // 3 * step.imag), rng.gauss(0, 0.04)) for n in range(count)]


def scattered(rng: Random, deck: Deck, count: int) -> list[Place]:
    spread = deck.width * count**0.5 * rng.uniform(0.25, 0.6)
    return [Place(complex(rng.gauss(0, spread), rng.gauss(0, spread)), rng.uniform(0, cmath.tau)) for _ in range(count)]


def _spread(rng: Random, count: int, step: complex, tight: float) -> list[Place]:
    places, middle = [], 0j
    for _ in range(count):
        places.append(Place(middle, rng.gauss(0, 0.025 / tight**2)))
        middle += step * rng.uniform(tight, 1.25)
    return places
