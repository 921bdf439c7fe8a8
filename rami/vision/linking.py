"""Which corners belong to one card: those that show the same thing, and lie as a card's corners do."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from rami.vision.corners import CARDS, Corner

# A card's span is the distance from a top corner's rank to the rank below it, in units. Jumbo decks have the least.
SPANS = (2.8, 13.0)
USUAL_SPAN = 8.5
# The distance between the two top ranks, as a share of the span.
WIDTH = 0.65
# What a card's height has beyond its span, in units.
MARGINS = 1.9
# The ways in which a second corner can lie from a left-hand one: where, in spans, which way up, and on which side.
WAYS = ((WIDTH + 1j, -1, False), (WIDTH + 0j, 1, True), (1j, -1, True))

# Costs are negative logarithms of odds. Two corners are joined below this,
JOIN_BELOW = 1.5
# or below this if the decks could not hold two such cards,
SURPLUS_BELOW = 6
# provided that each other corner of the two cards fits below this.
TOLERATE_BELOW = 12

# Only corners with better odds than these measure the span, or get a joker's allowance.
CLEAR_ODDS = 2

Table = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class SeenCard:
    corners: tuple[Corner, ...]
    # The deck's, as measured on this picture.
    span: float

    @cached_property
    def chances(self) -> NDArray[np.float32]:
        # Corners of a card are printed alike and lit alike, so two are worth less than two separate witnesses.
        evidence = np.log([corner.chances + 1e-5 for corner in self.corners]).sum(0) / len(self.corners) ** 0.5
        odds = np.exp(evidence - evidence.max())
        return np.asarray(odds / odds.sum())

    @property
    def name(self) -> str:
        return CARDS[self.chances.argmax()]

    @property
    def unit(self) -> float:
        return float(np.mean([corner.pose.unit for corner in self.corners]))

    @cached_property
    def sides(self) -> list[int]:
        """1 for each left-hand corner, and -1 for each other. A fan hides edges, so the clearest corner decides."""
        clearest = max(self.corners, key=lambda corner: abs(corner.right - 0.5))
        sides = []
        for corner in self.corners:
            is_across = abs(clearest.pose.to_corner(corner.pose.at).real) > WIDTH * self.span / 2
            is_turned = (corner.pose.down / clearest.pose.down).real < 0
            sides.append(-1 if (clearest.right > 0.5) ^ is_across ^ is_turned else 1)
        return sides

    @cached_property
    def middle(self) -> complex:
        halves = (complex(WIDTH * side, 1) * self.span / 2 for side in self.sides)
        return complex(np.mean([c.pose.to_picture(half) for c, half in zip(self.corners, halves, strict=True)]))

    @cached_property
    def down(self) -> complex:
        """From its top edge to its bottom one."""
        first = self.corners[0].pose.down
        downs = [corner.pose.down * math.copysign(1, (corner.pose.down / first).real) for corner in self.corners]
        return complex(np.mean(downs)) * (self.span + MARGINS)


def link(corners: list[Corner], decks: int) -> list[SeenCard]:
    if not corners:
        return []
    disagreement = _disagreement(corners)
    misfit, spans = _misfit(corners, *SPANS)
    real = np.array([corner.odds > CLEAR_ODDS for corner in corners])
    clear = (misfit < 4) & (disagreement < -3) & real & real[:, None]
    span = float(np.median(spans[clear])) if clear.any() else USUAL_SPAN
    if clear.any():
        # Each pair is in the table twice. The more there are, the better the span is known.
        doubt = 1 + 0.4 / clear.sum()
        misfit, _ = _misfit(corners, span / doubt, span * doubt)
    cards = _join([[index] for index in range(len(corners))], misfit + disagreement, JOIN_BELOW)
    # A card seen more often than the decks hold it is more likely one card, bent or seen at a slant.
    names = [SeenCard(tuple(corners[index] for index in card), span).name for card in cards]
    for name in sorted({name for name in names if names.count(name) > decks}):
        copies = [card for card, other in zip(cards, names, strict=True) if other == name]
        _join(copies, misfit + disagreement, SURPLUS_BELOW)
    return [SeenCard(tuple(corners[index] for index in sorted(card)), span) for card in cards if card]


def _join(cards: list[list[int]], costs: Table, below: float) -> list[list[int]]:
    """Move corners into one another's cards, the best fits first, and return the cards that are left."""
    card_of = {index: card for card in cards for index in card}
    pairs = [pair for pair in combinations(card_of, 2) if costs[pair] < below]
    for one, other in sorted(pairs, key=lambda pair: costs[pair]):
        kept, emptied = card_of[one], card_of[other]
        if kept is not emptied and len(kept + emptied) <= 4 and costs[np.ix_(kept, emptied)].max() < TOLERATE_BELOW:
            card_of |= dict.fromkeys(emptied, kept)
            kept += emptied
            emptied.clear()
    return [card for card in cards if card]


def _disagreement(corners: list[Corner]) -> Table:
    """About -4 for two corners that clearly show one card, and 0 if either could be anything."""
    chances = np.stack([corner.chances for corner in corners])
    return np.asarray(-np.log(len(CARDS) * (chances @ chances.T) + 1e-3), float)


def _misfit(corners: list[Corner], least: float, most: float) -> tuple[Table, Table]:
    """For each two corners, how far they are from lying as a card's do, and the span that this would give."""
    at, down = np.array([(corner.pose.at, corner.pose.down) for corner in corners]).T
    right = np.array([corner.right for corner in corners]).clip(0.002, 0.998)
    # A joker's corner has no suit to give its size, and often no clear way up. Faint marks get no such allowance,
    # or any two of them would make a card.
    jokers = np.array([corner.is_joker and corner.odds > CLEAR_ODDS for corner in corners])
    turn = down / down[:, None]
    costs, spans = [], []
    for place, way_up, other_side in WAYS:
        # The second corner, as seen from the first, in the mean of their two frames.
        seen = (at - at[:, None] + 1e-6) * 2j / (down * way_up + down[:, None] + 1e-6)
        twist = np.log(turn * way_up)
        for is_right in (False, True):
            error = np.log(seen / (-place.conjugate() if is_right else place))
            size = error.real - error.real.clip(math.log(least), math.log(most))
            first, second = (right if side else 1 - right for side in (is_right, is_right != other_side))
            sizes = (size / 0.11) ** 2 + (twist.real / 0.16) ** 2
            angles = (error.imag / 0.11) ** 2 + (twist.imag / 0.14) ** 2
            squares = np.where(jokers & jokers[:, None], sizes / 16 + angles / 4, sizes + angles)
            costs.append(squares / 2 - np.log(first[:, None] * second))
            spans.append(np.exp(error.real))
    best = np.argmin(costs, 0)[None]
    return np.take_along_axis(np.array(costs), best, 0)[0], np.take_along_axis(np.array(spans), best, 0)[0]
