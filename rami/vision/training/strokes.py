"""Ranks as card makers cut them, in shapes that no font has: a squared 2, a barred Q, a 10 like "IO"."""

import math
from itertools import pairwise
from random import Random

from PIL import Image, ImageDraw

from rami.vision.training.fonts import trimmed

HEIGHT = 96
MARGIN = 48

# Points in a square of side 1, from its top left.
Stroke = list[complex]


class Alphabet:
    """One maker's lettering: a pen, a width, how square the curves are and how long the serifs."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.width = HEIGHT * rng.uniform(0.42, 0.75)
        self.pen_width = HEIGHT * rng.uniform(0.09, 0.22)
        self.pen_height = self.pen_width * rng.choice((1, 1, 0.8, rng.uniform(0.4, 0.8)))
        self.roundness = rng.uniform(0.5, 1)
        self.serif = rng.choice((0, 0.16, 0.2, 0.26))

    def mask(self, sign: str) -> Image.Image:
        # Drawn with a round pen on a sheet that is then squashed, which gives thick and thin strokes.
        squash = self.pen_height / self.pen_width
        mask = Image.new("L", (HEIGHT + 2 * MARGIN, round((HEIGHT + 2 * MARGIN) / squash)))
        draw = ImageDraw.Draw(mask)
        for stroke in self._strokes(sign):
            points = [(MARGIN + p.real * self.width, (MARGIN + p.imag * HEIGHT) / squash) for p in stroke]
            for start, end in pairwise(points):
                draw.line((start, end), 255, round(self.pen_width))
            for point in points[1:-1]:
                draw.circle(point, self.pen_width / 2 - 0.5, 255)
        mask = trimmed(mask)
        return mask.resize((mask.width, round(mask.height * squash)))

    def _arc(self, top: float, bottom: float, start: int, end: int, left: float = 0, right: float = 1) -> Stroke:
        """Part of a squarish ellipse. Angles are in degrees, clockwise from three o'clock."""
        points = []
        for step in range(25):
            angle = math.radians(start + (end - start) * step / 24)
            x, y = (math.copysign(abs(v) ** self.roundness, v) for v in (math.cos(angle), math.sin(angle)))
            points.append(complex(left + (right - left) * (x + 1) / 2, top + (bottom - top) * (y + 1) / 2))
        return points

    def _serifs(self, *points: complex) -> list[Stroke]:
        return [[point - self.serif, point + self.serif] for point in points if self.serif]

    def _strokes(self, sign: str) -> list[Stroke]:
        return self._figure(sign) if sign.isdigit() else self._letter(sign)

    def _figure(self, sign: str) -> list[Stroke]:
        arc, one_of, between = self._arc, self.rng.choice, self.rng.uniform
        waist = between(0.36, 0.48)
        match sign:
            case "1":
                flag = one_of(([0.15 + 0.22j, 0.5], [0.15 + 0.06j, 0.5], [0.2, 0.5]))
                return [[*flag, 0.5 + 1j], *one_of(([[0.1 + 1j, 0.9 + 1j]], [[0.15 + 1j, 0.85 + 1j]], []))]
            case "2":
                spine = one_of(([], [0.1 + 0.75j], arc(0.55, 1.1, 250, 180)))
                foot = one_of(([], [1 + 0.82j]))
                return [[*arc(0, 0.5, 170, one_of((390, 415))), *spine, 1j, 1 + 1j, *foot]]
            case "3":
                flat = [*one_of(([], [0.05 + 0.16j])), 0.05, 0.95, complex(0.4, waist)]
                head = one_of((flat, flat, arc(0, waist, 190, 450, 0.05, 0.92)))
                return [head + arc(waist, 1, 268, 525)]
            case "4":
                bar = between(0.64, 0.76) * 1j
                return [[0.75 + 1j, 0.75, bar - 0.05, bar + 1.08], *self._serifs(0.75 + 1j)]
            case "5":
                return [[0.92, 0.1, *arc(waist - 0.04, 1, 215, 525)]]
            case "6":
                hook = one_of((arc(0, 0.6, 335, 180), arc(0, 1.1, 290, 180, 0, 1.2), [0.7]))
                return [[*hook, 0.65j], arc(waist, 1, 0, 375)]
            case "7":
                leg = one_of(([], [0.55 + 0.5j]))
                return [[*one_of(([], [0.2j])), 0, 1, *leg, between(0.25, 0.45) + 1j]]
            case "8":
                return [arc(0, waist + 0.02, 0, 375, 0.06, 0.94), arc(waist + 0.02, 1, 0, 375)]
            case "9":
                return [[1 + 1j - point for point in stroke] for stroke in self._figure("6")]
            case _:
                left = self.pen_width / self.width * between(1.3, 1.9) - 0.2
                one = one_of(([-0.2 - 0.05j], [-0.2 - 0.05j], [-0.42 + 0.16j, -0.2]))
                return [[*one, -0.2 + 1.05j], arc(0, 1, 0, 375, left, left + between(0.6, 0.95))]

    def _letter(self, sign: str) -> list[Stroke]:
        arc, serifs, one_of = self._arc, self._serifs, self.rng.choice
        match sign:
            case "A":
                return [[1j, 0.5, 1 + 1j], [0.17 + 0.68j, 0.83 + 0.68j], *serifs(1j, 1 + 1j)]
            case "J":
                return [[0.8, *arc(0.5, 1, 0, one_of((170, 190, 205)), 0, 0.8)], *serifs(0.8)]
            case "Q":
                tail = one_of(
                    (
                        [0.45 + 0.7j, 1.15 + 1.08j],
                        [-0.2 + 0.72j, 0.3 + 0.64j, 0.7 + 0.8j, 1.0 + 1.0j, 1.25 + 0.95j],
                        [0.72j, 0.35 + 0.62j, 0.65 + 0.75j, 0.85 + 1.05j, 1.2 + 1.05j],
                        [-0.2 + 0.62j, 0.3 + 0.68j, 1.2 + 0.98j],
                        [0.5 + 0.75j, 0.65 + 1.12j, 1.05 + 1.15j],
                        [0.4 + 1j, 1.2 + 1.02j],
                    )
                )
                return [arc(0, 1, 0, 375), tail]
            case "K":
                arms: list[Stroke] = [[0.92, 0.62j], [0.35 + 0.4j, 1 + 1j]]
                return [[0, 1j], *arms, *serifs(0, 1j, 0.92, 1 + 1j)]
            case "V":
                return [[0, 0.5 + 1j, 1], *serifs(0, 1)]
            case "D":
                return [[0, 1j], [-self.serif, *arc(0, 1, 270, 450, -0.2, 1.05), 1j - self.serif]]
            case _:
                bowl = [-self.serif, *arc(0, 0.52, 270, 450, 0, 0.95), 0.52j]
                leg = one_of(([0.45 + 0.52j, 1 + 1j], [0.5 + 0.52j, 0.82 + 0.65j, 0.88 + 1j, 1.15 + 1j]))
                return [[0, 1j], bowl, leg, *serifs(1j)]
