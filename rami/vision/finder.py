"""Finding what may be corners, and whole cards, at every size."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

from rami.vision import labels, networks
from rami.vision.crops import Pose, first_of_each, from_one_another
from rami.vision.labels import FINDER_HEIGHTS, FINDER_UNITS, STRIDE

# The finder proposes freely, since the reader refuses what is no corner. Nothing checks a whole card after it.
CORNER_HEAT_NEEDED = 0.15
CARD_HEAT_NEEDED = 0.5
# Two decks with every corner showing have 432. It bounds the work on a picture of something else.
MOST_CORNERS = 450
# A picture is looked over in strips, to bound memory. They overlap by as far as the finder sees.
STRIP, OVERLAP = 544, 80

Maps = NDArray[np.float32]


@dataclass(frozen=True)
class WholeCard:
    middle: complex
    height: float
    heat: float


def pyramid(picture: Image.Image) -> list[Image.Image]:
    """The picture, then half its size, and so on."""
    levels = [picture]
    while max(levels[-1].size) > 2 * FINDER_HEIGHTS[1]:
        levels.append(levels[-1].reduce(2))
    return levels


def find(levels: list[Image.Image]) -> tuple[list[tuple[float, Pose]], list[WholeCard]]:
    """Corners with their heat, and whole cards, each from the likeliest down, in pixels of the first level."""
    corners: list[tuple[float, Pose]] = []
    cards: list[WholeCard] = []
    for number, level in enumerate(levels):
        pixels = np.pad(np.asarray(level), ((0, -level.height % 16), (0, -level.width % 16), (0, 0)), "edge")
        maps, factor = look_over(pixels), 2**number
        corners += [(heat, pose.scaled(factor)) for heat, pose in corner_peaks(maps, CORNER_HEAT_NEEDED)]
        for heat, middle, values in _peaks(maps, labels.CARD_HEAT, CARD_HEAT_NEEDED):
            cards.append(
                WholeCard(middle * factor, labels.USUAL_HEIGHT * math.exp(values[labels.HEIGHT]) * factor, heat)
            )
    corners = sorted(corners, key=lambda corner: -corner[0])[: 2 * MOST_CORNERS]
    places, turns = from_one_another([pose for _, pose in corners])
    kept = first_of_each((abs(places) < 0.25) & (abs(turns - 1) < 0.3))[:MOST_CORNERS]
    return [corners[index] for index in kept], sorted(cards, key=lambda card: -card.heat)[:MOST_CORNERS]


def look_over(pixels: NDArray[np.uint8]) -> Maps:
    strips = []
    for top in range(0, len(pixels), STRIP):
        above = min(top, OVERLAP)
        maps = networks.run("finder", pixels[None, top - above : top + STRIP + OVERLAP])[0]
        strips.append(maps[:, above // STRIDE : (above + STRIP) // STRIDE])
    return np.concatenate(strips, 1)


def corner_peaks(maps: Maps, needed: float) -> Iterator[tuple[float, Pose]]:
    for heat, middle, values in _peaks(maps, labels.CORNER_HEAT, needed):
        unit = labels.USUAL_UNIT * math.exp(values[labels.UNIT])
        if FINDER_UNITS[0] * 0.9 < unit < FINDER_UNITS[1] * 1.1:
            down = cmath.rect(unit, cmath.phase(complex(*values[labels.DIRECTION])))
            yield heat, Pose(middle + complex(*values[labels.OFFSET]) * 8, down)


def _peaks(maps: Maps, channel: int, needed: float) -> Iterator[tuple[float, complex, Maps]]:
    heat = networks.probability(maps[channel])
    rows, columns = np.nonzero(heat > needed)
    highest = sliding_window_view(np.pad(heat, 1), (3, 3))[rows, columns].max(axis=(1, 2))
    for row, column in np.transpose([rows, columns])[heat[rows, columns] == highest]:
        yield float(heat[row, column]), complex(column + 0.5, row + 0.5) * STRIDE, maps[:, row, column]
