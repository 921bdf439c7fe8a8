"""Telling cards from print and patterns that look like a corner, by what else the picture holds."""

import cmath
import math
from itertools import product
from statistics import median

from rami.vision.finder import WholeCard
from rami.vision.labels import JOKER
from rami.vision.linking import SeenCard

# All are logarithms of odds.
# A card with these odds, and a name, shows how large the others should be.
CLEAR = 5
# Enough to be reported, and to be checked by a person.
DOUBTFUL = 1
# For each further corner, and for a card's outline round them.
ANOTHER_CORNER = 1.5
OUTLINE = 2
# Against a joker, since any word or emblem may pass for one's corner; and against a corner with no likely name.
ANY_EMBLEM = 2.5
NAMELESS = 3
# For a joker that lies in a fan or row of clear cards.
IN_LINE = 3
# Against a corner in the picture of a clear card that lies in full view.
INSIDE = 4
# Against a card that is larger or smaller than the clear ones: for each doubling, beyond what a slant explains.
OTHER_SIZE = 8
SLANT = 0.4


def weigh(cards: list[SeenCard], whole_cards: list[WholeCard]) -> dict[SeenCard, float]:
    """The odds that each is really a card."""
    odds = {card: _alone(card, whole_cards) for card in cards}
    clear = [card for card in cards if odds[card] > CLEAR and card.name != JOKER]
    if not clear:
        return odds
    unit = median(card.unit for card in clear)
    uncovered = [card for card in cards if odds[card] > CLEAR and _shows_both_ends(card)]
    for card in cards:
        doubt = OTHER_SIZE * max(0, abs(math.log2(card.unit / unit)) - SLANT * (2 if card.name == JOKER else 1))
        odds[card] -= doubt + INSIDE * any(_inside(card, other) for other in uncovered if other is not card)
        in_line = card.name == JOKER and any(_in_line(card, other) for other in clear)
        # Its company can keep a card from being dropped, but never make it sure.
        if card in clear or (in_line and odds[card] > -IN_LINE):
            odds[card] = max(odds[card], DOUBTFUL)
    return odds


def _alone(card: SeenCard, whole_cards: list[WholeCard]) -> float:
    best, *others = sorted((corner.odds for corner in card.corners), reverse=True)
    # Faint marks agree too easily on being a joker's.
    odds = best + sum(max(0, other / 2 + ANOTHER_CORNER * (card.name != JOKER)) for other in others)
    odds += OUTLINE * any(_fits(card, whole) for whole in whole_cards)
    return odds - ANY_EMBLEM * (card.name == JOKER) - NAMELESS * bool(card.chances.max() < 0.5)


def _fits(card: SeenCard, whole: WholeCard) -> bool:
    return abs(whole.middle - card.middle) < 0.2 * whole.height and 0.7 < abs(card.down) / whole.height < 1.4


def _in_line(card: SeenCard, other: SeenCard) -> bool:
    for corner, neighbour in product(card.corners, other.corners):
        place = neighbour.pose.to_corner(corner.pose.at)
        parallel = abs(cmath.phase(corner.pose.down / neighbour.pose.down)) < 0.7
        if parallel and 0.6 < abs(place.real) < 5 and abs(place.imag) < 0.8 + 0.25 * abs(place.real):
            return True
    return False


def _shows_both_ends(card: SeenCard) -> bool:
    first = card.corners[0].pose
    return any((corner.pose.down / first.down).real < 0 for corner in card.corners)


def _inside(card: SeenCard, other: SeenCard) -> bool:
    places = ((corner.pose.at - other.middle) / other.down for corner in card.corners)
    return all(abs(place.real) < 0.45 and abs(place.imag) < 0.33 for place in places)
