"""Reading what the finder proposes: whether it is a corner, and of which card."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rami.vision import labels, networks
from rami.vision.crops import Pose, cut, first_of_each, from_one_another
from rami.vision.labels import CROP_UNIT, FRENCH, JOKER, SIGNS, SUITS

RANKS = SIGNS[:13]
CARDS = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER)
# Odds are logarithms throughout, so that evidence adds up. Below these, a proposal is no corner.
LEAST_ODDS = -3
# The finder sees more of the surroundings than the reader, so its heat counts too: for, above this, and against, below.
FAIR_HEAT, HEAT_WEIGHT = 0.55, 3
# The weight left to the other language's letters, since two decks may be mixed.
OTHER_LANGUAGE = 0.02
# Bounds the reader's memory.
BATCH = 32

Rows = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Corner:
    pose: Pose
    # That it is a corner at all.
    odds: float
    # The chances that it is a right-hand one, and that it shows each of `CARDS`.
    right: float
    chances: NDArray[np.float32]

    @property
    def is_joker(self) -> bool:
        return bool(self.chances[-1] > 0.5)


def read_corners(levels: list[Image.Image], proposals: list[tuple[float, Pose]]) -> list[Corner]:
    """From the likeliest down. Each is looked at twice: the first look says how to centre the second."""
    hints = np.array([HEAT_WEIGHT * math.log(heat / FAIR_HEAT) for heat, _ in proposals], np.float32)
    rows = _look(levels, [pose for _, pose in proposals])
    hopeful = np.flatnonzero(rows[:, labels.IS_CORNER] + hints > 2 * LEAST_ODDS)
    poses = [_centred(proposals[index][1], rows[index]) for index in hopeful]
    rows = _look(levels, poses)
    rows[:, labels.IS_CORNER] += hints[hopeful]
    likely = [index for index in np.argsort(-rows[:, labels.IS_CORNER]) if rows[index, labels.IS_CORNER] > LEAST_ODDS]
    if not likely:
        return []
    return _distinct(
        [
            Corner(_centred(poses[index], row), float(row[labels.IS_CORNER]), _right(row), chances)
            for index, row, chances in zip(likely, rows[likely], _card_chances(rows[likely]), strict=True)
        ]
    )


def _look(levels: list[Image.Image], poses: list[Pose]) -> Rows:
    rows = [np.empty((0, labels.READER_OUTPUTS), np.float32)]
    for start in range(0, len(poses), BATCH):
        rows.append(networks.run("reader", np.stack([_crop(levels, pose) for pose in poses[start : start + BATCH]])))
    return np.concatenate(rows)


def _crop(levels: list[Image.Image], pose: Pose) -> NDArray[np.uint8]:
    """From the smallest level that has all the detail that the reader can use."""
    level = int(np.clip(np.log2(pose.unit / CROP_UNIT), 0, len(levels) - 1))
    return cut(levels[level], pose.scaled(0.5**level))


def _centred(pose: Pose, row: Rows) -> Pose:
    # The reader learnt only small shifts, and a large one could leave the corner no size.
    shifts = row[labels.SHIFTS].clip(-0.4, 0.4)
    rank, suit = pose.to_picture(complex(*shifts[:2])), pose.to_picture(complex(*shifts[2:]) + 1j)
    return Pose(rank, suit - rank)


def _right(row: Rows) -> float:
    return float(networks.probability(row[labels.IS_RIGHT]))


def _distinct(corners: list[Corner]) -> list[Corner]:
    places, turns = from_one_another([corner.pose for corner in corners])
    jokers = np.array([corner.is_joker for corner in corners])
    same_place = abs(places) < 0.45 * np.maximum(1, abs(turns))
    # Any letter of JOKER, or the star over it, may be taken for the corner.
    same_word = jokers & jokers[:, None] & (abs(places.real) < 0.45) & (abs(places.imag - 0.7) < 2.5)
    return [corners[index] for index in first_of_each(same_place | same_word)]


def _card_chances(rows: Rows) -> Rows:
    signs = networks.shares(rows[:, labels.SIGN])
    signs *= _language_weights(signs, networks.probability(rows[:, labels.IS_CORNER]))
    signs /= signs.sum(1, keepdims=True)
    ranks = signs[:, : len(RANKS)].copy()
    for french, english in FRENCH.items():
        ranks[:, RANKS.index(english)] += signs[:, SIGNS.index(french)]
    plain = ranks[:, :, None] * networks.shares(rows[:, labels.SUIT])[:, None, :]
    return np.column_stack([plain.reshape(len(rows), -1), signs[:, SIGNS.index(JOKER)]])


def _language_weights(signs: Rows, presence: Rows) -> Rows:
    """A deck has one language, so its clear letters decide between a blurred D and Q, or 1 and J."""
    french, english = np.isin(SIGNS, list(FRENCH)), np.isin(SIGNS, list(FRENCH.values()))
    votes = np.log((1 - signs[:, english].sum(1) + 0.1) / (1 - signs[:, french].sum(1) + 0.1))
    is_french = networks.probability(votes @ presence)
    weights = np.select([french, english], [2 * is_french, 2 * (1 - is_french)], 1)
    return np.asarray(weights.clip(OTHER_LANGUAGE, 1), np.float32)
