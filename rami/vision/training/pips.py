"""The four suits, and the joker's star, as masks. Each deck has its own curves."""

import cmath
from random import Random

from PIL import Image, ImageDraw

from rami.vision.training.fonts import trimmed

SIZE = 96


def draw_suits(rng: Random) -> dict[str, Image.Image]:
    hollow = rng.choice((0, rng.uniform(0, 0.1)))
    side = _curve(0.5, 0.66 - hollow + (0.16 + hollow) * 1j, 0.84 - hollow + (0.34 + hollow) * 1j, 1 + 0.5j)
    diamond = side + [point.conjugate() + 1j for point in reversed(side)]
    spade = [complex(point.real, (1 - point.imag) * 0.82) for point in _half_heart(rng)]
    return {
        "C": _club(rng),
        "D": _mirrored(diamond),
        "H": _mirrored(_half_heart(rng)),
        "S": _mirrored(spade, _half_stalk(rng)),
    }


def draw_star(rng: Random) -> Image.Image:
    points, notch = rng.choice((5, 5, 5, 6, 8)), rng.uniform(0.17, 0.27)
    mask = Image.new("L", (SIZE, SIZE))
    draw, ink = ImageDraw.Draw(mask), 255
    match rng.randrange(4):
        case 0:
            draw.ellipse((0, 0, SIZE - 1, SIZE - 1), outline=255, width=rng.randint(4, 9))
        case 1:
            draw.ellipse((0, 0, SIZE - 1, SIZE - 1), 255)
            ink = 0
    tips = [0.5 + 0.5j - 1j * cmath.rect(notch if n % 2 else 0.48, cmath.pi * n / points) for n in range(2 * points)]
    draw.polygon(_pixels(tips), ink)
    return trimmed(mask)


def _half_heart(rng: Random) -> list[complex]:
    cleft, widest = rng.uniform(0.16, 0.32) * 1j, rng.uniform(0.24, 0.34) * 1j
    tip = complex(rng.uniform(0.55, 0.7), rng.uniform(0.68, 0.84))
    return _curve(0.5 + cleft, 0.55 - 0.08j, 1 - 0.08j, 1 + widest) + _curve(1 + widest, 1 + 0.55j, tip, 0.5 + 1j)


def _half_stalk(rng: Random) -> list[complex]:
    neck = 0.5 + rng.uniform(0.012, 0.05)
    return [0.5 + 0.4j, *_curve(neck + 0.4j, neck + 0.8j, neck + 0.9j, rng.uniform(0.6, 0.76) + 1j), 0.5 + 1j]


def _club(rng: Random) -> Image.Image:
    radius, low = rng.uniform(0.19, 0.26), rng.uniform(0.53, 0.62)
    leaves = [
        [middle + cmath.rect(radius, cmath.tau * n / 24) for n in range(24)]
        for middle in (0.5 + radius * 1j, 1 - radius + low * 1j)
    ]
    joint = rng.uniform(0.03, 0.12)
    middle = [0.5 + 0.3j, 0.5 + joint + 0.3j, 0.5 + joint + (low - joint) * 1j, 0.8 + low * 1j, 0.5 + (low + 0.04) * 1j]
    return _mirrored(*leaves, middle, _half_stalk(rng))


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    steps = [n / 12 for n in range(13)]
    return [(1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d for t in steps]


def _mirrored(*halves: list[complex]) -> Image.Image:
    mask = Image.new("L", (SIZE + 1, SIZE + 1))
    draw = ImageDraw.Draw(mask)
    for half in halves:
        draw.polygon(_pixels(half), 255)
        draw.polygon(_pixels([1 - point.conjugate() for point in half]), 255)
    return trimmed(mask)


def _pixels(points: list[complex]) -> list[tuple[float, float]]:
    return [(point.real * SIZE, point.imag * SIZE) for point in points]
