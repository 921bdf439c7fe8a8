"""Reading what the finder proposes: whether it is a corner, and of which card."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rami.vision import labels, networks
from rami.vision.crops import Pose, cut
from rami.vision.labels import CROP_UNIT, FRENCH, JOKER, SIGNS, SUITS

RANKS = SIGNS[:13]
CARDS = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER)
# Below this chance of being a corner, a proposal is dropped.
LEAST_PRESENCE = 0.1
# The weight left to the other language's letters, since two decks may be mixed.
OTHER_LANGUAGE = 0.02
# Bounds the reader's memory.
BATCH = 32

Rows = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Corner:
    pose: Pose
    # The chances that it is a corner at all, that it is a right-hand one, and that it shows each of `CARDS`.
    presence: float
    right: float
    chances: NDArray[np.float32]


def read_corners(levels: list[Image.Image], poses: list[Pose]) -> list[Corner]:
    """From the likeliest down. Each is looked at twice: the first look says how to centre the second."""
    rows = _look(levels, poses)
    poses = [_centred(pose, row) for pose, row in zip(poses, rows, strict=True) if _presence(row) > LEAST_PRESENCE]
    rows = _look(levels, poses)
    kept: list[tuple[Pose, Rows]] = []
    for index in np.argsort(-rows[:, labels.IS_CORNER]):
        pose = _centred(poses[index], rows[index])
        if _presence(rows[index]) > LEAST_PRESENCE and not any(_same_place(pose, other) for other, _ in kept):
            kept.append((pose, rows[index]))
    if not kept:
        return []
    chances = _card_chances(np.stack([row for _, row in kept]))
    return [
        Corner(pose, _presence(row), float(networks.probability(row[labels.IS_RIGHT])), card_chances)
        for (pose, row), card_chances in zip(kept, chances, strict=True)
    ]


def _look(levels: list[Image.Image], poses: list[Pose]) -> Rows:
    rows = [np.empty((0, labels.READER_OUTPUTS), np.float32)]
    for start in range(0, len(poses), BATCH):
        rows.append(networks.run("reader", np.stack([_crop(levels, pose) for pose in poses[start : start + BATCH]])))
    return np.concatenate(rows)


def _crop(levels: list[Image.Image], pose: Pose) -> NDArray[np.uint8]:
    """From the smallest level that has all the detail that the reader can use."""
    level = int(np.clip(np.log2(pose.unit / CROP_UNIT), 0, len(levels) - 1))
    return cut(levels[level], pose.scaled(0.5**level))


def _presence(row: Rows) -> float:
    return float(networks.probability(row[labels.IS_CORNER]))


def _centred(pose: Pose, row: Rows) -> Pose:
    # The reader learnt only small shifts, and a large one could leave the corner no size.
    shifts = row[labels.SHIFTS].clip(-0.4, 0.4)
    rank, suit = pose.to_picture(complex(*shifts[:2])), pose.to_picture(complex(*shifts[2:]) + 1j)
    return Pose(rank, suit - rank)


def _same_place(pose: Pose, other: Pose) -> bool:
    return abs(pose.at - other.at) < 0.3 * max(pose.unit, other.unit)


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
