"""Batches and the loss for the finder."""

import math
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from rami.vision import labels
from rami.vision.labels import CARD_HEAT, CORNER_HEAT, FINDER_HEIGHTS, FINDER_UNITS, STRIDE
from rami.vision.training.scenes import TRAINING_SIZE, Scene

BATCH = 10
# Jokers and whole cards are few and varied, and would otherwise be learnt last.
RARE_WEIGHT = 3
SIDE = TRAINING_SIZE // STRIDE
# The middle of each of the finder's squares, in pixels.
SQUARES = (np.arange(SIDE) + 0.5 + (np.arange(SIDE)[:, None] + 0.5) * 1j) * STRIDE


def batches(rng: Random, scenes: Sequence[Scene]) -> Iterator[tuple[Tensor, ...]]:
    while True:
        lessons = [_lesson(rng.choice(scenes), rng.randrange(4)) for _ in range(BATCH)]
        yield tuple(torch.from_numpy(np.stack(part)) for part in zip(*lessons, strict=True))


def loss(maps: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
    heat, target = maps[:, :2], wanted[:, :2]
    # The quality focal loss: a square that is already about right teaches nothing.
    wrong = functional.binary_cross_entropy_with_logits(heat, target, reduction="none") * (heat.sigmoid() - target) ** 2
    apart = functional.smooth_l1_loss(maps[:, 2:], wanted[:, 2:], reduction="none", beta=0.1)
    return ((wrong * weights[:, :2]).sum() + 0.35 * (apart * weights[:, 2:]).sum()) / (BATCH * 12)


def _lesson(scene: Scene, quarter_turns: int) -> tuple[NDArray[np.uint8], NDArray[np.float32], NDArray[np.float32]]:
    """The picture, the maps wanted, and how much each value counts. What is half hidden counts neither way."""
    wanted = np.zeros((labels.FINDER_OUTPUTS, SIDE, SIDE), np.float32)
    weights = np.zeros_like(wanted)
    weights[:2] = 1
    jokers = np.zeros((SIDE, SIDE), bool)
    turn, middle = (-1j) ** quarter_turns, (1 + 1j) * TRAINING_SIZE / 2
    for corner in scene.corners:
        unit, down = corner.pose.unit, corner.pose.down * turn
        offset = middle + (corner.pose.at - middle) * turn - SQUARES
        distance = abs(offset)
        if corner.legible and FINDER_UNITS[0] <= unit <= FINDER_UNITS[1]:
            heat = _peak(distance, 1.6 + unit * 0.1)
            near = heat > np.maximum(wanted[CORNER_HEAT], 0.25)
            wanted[CORNER_HEAT] = np.maximum(wanted[CORNER_HEAT], heat)
            wanted[labels.OFFSET, near] = offset[near].real / 8, offset[near].imag / 8
            wanted[labels.DIRECTION, near] = [[down.real / unit], [down.imag / unit]]
            wanted[labels.UNIT, near] = math.log(unit / labels.USUAL_UNIT)
            weights[2 : labels.HEIGHT, near] = heat[near]
            jokers |= near & (corner.sign == labels.JOKER)
        elif corner.rank_shown > 0.15 and unit > 6:
            weights[CORNER_HEAT, distance < 3 + unit * 0.35] = 0
    for card in scene.cards:
        distance = abs(middle + (card.middle - middle) * turn - SQUARES)
        if card.shown > 0.8 and FINDER_HEIGHTS[0] <= card.height <= FINDER_HEIGHTS[1]:
            heat = _peak(distance, card.height * 0.09)
            wanted[CARD_HEAT] = np.maximum(wanted[CARD_HEAT], heat)
            wanted[labels.HEIGHT, heat > 0.3] = math.log(card.height / labels.USUAL_HEIGHT)
            weights[labels.HEIGHT, heat > 0.3] = 1
        elif card.shown > 0.55 and card.height < FINDER_HEIGHTS[1] * 1.3:
            weights[CARD_HEAT, distance < card.height * 0.2] = 0
    weights[:2][wanted[:2] > 0.2] = 1
    weights[CORNER_HEAT, jokers] = weights[CARD_HEAT, wanted[CARD_HEAT] > 0.2] = RARE_WEIGHT
    return np.rot90(np.asarray(scene.picture()), quarter_turns), wanted, weights


def _peak(distance: NDArray[np.float64], width: float) -> NDArray[np.float64]:
    return np.asarray(np.exp(-((distance / width) ** 2) / 2).clip(0, 0.85) / 0.85)
