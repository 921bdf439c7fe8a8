"""Cutting a corner out of a picture, upright. Points are complex numbers, x + yj, so that a product turns them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from rami.vision.labels import CROP_RANK, CROP_SIZE, CROP_UNIT


@dataclass(frozen=True)
class Pose:
    """Where a corner is: the middle of its rank, and the way from there to the middle of its suit."""

    at: complex
    down: complex

    @property
    def unit(self) -> float:
        return abs(self.down)

    def to_picture(self, point: complex) -> complex:
        """`point` is in units from the rank: x to the reader's right, y towards the suit."""
        return self.at + point * self.down / 1j

    def to_corner(self, point: complex) -> complex:
        return (point - self.at) * 1j / self.down

    def scaled(self, factor: float) -> "Pose":
        return Pose(self.at * factor, self.down * factor)


def cut(picture: Image.Image, pose: Pose) -> NDArray[np.uint8]:
    origin = pose.to_picture(-CROP_RANK / CROP_UNIT)
    step = pose.down / 1j / CROP_UNIT
    matrix = (step.real, -step.imag, origin.real, step.imag, step.real, origin.imag)
    return np.asarray(picture.transform(CROP_SIZE, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR))


def from_one_another(poses: list[Pose]) -> tuple[NDArray[np.complex128], NDArray[np.complex128]]:
    """Two tables with a row for each pose: where every other is in its units, and how that one is turned and scaled."""
    at, down = np.array([(pose.at, pose.down) for pose in poses], complex).reshape(-1, 2).T
    return (at - at[:, None]) * 1j / down[:, None], down / down[:, None]


def first_of_each(alike: NDArray[np.bool_]) -> list[int]:
    """Non-maximum suppression: the rows, best first, that are like no earlier row that was kept."""
    kept, dropped = [], np.zeros(len(alike), bool)
    for index, row in enumerate(alike):
        if not dropped[index]:
            kept.append(index)
            dropped |= row
    return kept
