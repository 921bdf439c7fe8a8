"""Batches and the loss for the reader."""

import cmath
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from rami.vision import labels
from rami.vision.crops import Pose, cut
from rami.vision.labels import JOKER, SIGNS, SUITS
from rami.vision.training.scenes import Scene, SceneCorner

BATCH = 64
# A scene's crops are alike, so those of many scenes are shuffled together.
POOL = 40 * BATCH
# In place of a class: this crop teaches nothing about it.
UNKNOWN = -1
NO_CORNER = (0, UNKNOWN, UNKNOWN, UNKNOWN, 0, 0, 0, 0)

Lesson = tuple[NDArray[np.uint8], tuple[float, ...]]


def batches(rng: Random, scenes: Sequence[tuple[Scene, list[Pose]]]) -> Iterator[tuple[Tensor, ...]]:
    """Each scene comes with the places that the finder took for corners, wrongly."""
    while True:
        pool: list[Lesson] = []
        while len(pool) < POOL:
            pool += _lessons(rng, *rng.choice(scenes))
        rng.shuffle(pool)
        for start in range(0, POOL, BATCH):
            crops, wanted = zip(*pool[start : start + BATCH], strict=True)
            yield torch.from_numpy(np.stack(crops)), torch.tensor(wanted, dtype=torch.float32)


def loss(rows: Tensor, wanted: Tensor) -> Tensor:
    corner = wanted[:, 0]
    side = functional.binary_cross_entropy_with_logits(rows[:, labels.IS_RIGHT], wanted[:, 1].relu(), reduction="none")
    shifts = functional.smooth_l1_loss(rows[:, labels.SHIFTS], wanted[:, 4:], reduction="none", beta=0.03).sum(1)
    classes = (
        functional.cross_entropy(rows[:, part], wanted[:, column].long(), ignore_index=UNKNOWN)
        for part, column in ((labels.SIGN, 2), (labels.SUIT, 3))
    )
    present = functional.binary_cross_entropy_with_logits(rows[:, labels.IS_CORNER], corner)
    return sum(classes, present + ((0.4 * side + 1.5 * shifts) * corner).mean())


def is_false(pose: Pose, scene: Scene) -> bool:
    """Whether no corner, even half hidden, stands there that way up."""
    return not any(
        corner.rank_shown > 0.1
        and abs(corner.pose.to_corner(pose.at)) < 0.55
        and abs(cmath.phase(pose.down / corner.pose.down)) < 1
        and 0.55 < pose.unit / corner.pose.unit < 1.8
        for corner in scene.corners
    )


def _lessons(rng: Random, scene: Scene, mistakes: list[Pose]) -> Iterator[Lesson]:
    picture = scene.picture()
    corners = [corner for corner in scene.corners if corner.rank_shown > 0.3 and 8.5 < corner.pose.unit < 36]
    # Jokers are few and varied, so each comes twice.
    corners += [corner for corner in corners if corner.sign == JOKER]
    for corner in rng.sample(corners, min(len(corners), 8)):
        pose = _jostled(rng, corner.pose, rng.choice((0.4, 1, 1, 1.8)))
        yield cut(picture, pose), _wanted(corner, pose)
        # A corner upside down, or its suit taken for a rank, is no corner.
        wrong = Pose(pose.at + pose.down * rng.randrange(2), pose.down * cmath.rect(1, rng.uniform(0, cmath.tau)))
        if rng.random() < 0.08 and is_false(wrong, scene):
            yield cut(picture, wrong), NO_CORNER
    for pose in rng.sample(mistakes, min(len(mistakes), 3)):
        yield cut(picture, _jostled(rng, pose, 0.6)), NO_CORNER


def _jostled(rng: Random, pose: Pose, amount: float) -> Pose:
    """As far off as the finder tends to be."""
    shift = complex(rng.gauss(0, 0.07), rng.gauss(0, 0.07)) * amount
    return Pose(pose.to_picture(shift), pose.down * cmath.exp(complex(rng.gauss(0, 0.1), rng.gauss(0, 0.13)) * amount))


def _wanted(corner: SceneCorner, pose: Pose) -> tuple[float, ...]:
    rank, suit = pose.to_corner(corner.pose.at), pose.to_corner(corner.pose.at + corner.pose.down) - 1j
    suit_class = UNKNOWN if corner.sign == JOKER else SUITS.index(corner.suit)
    return 1, corner.right, SIGNS.index(corner.sign), suit_class, rank.real, rank.imag, suit.real, suit.imag
