"""What a lamp and a phone do to a scene."""

import io
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from rami.vision.training.tables import noise

# A corner whose unit is fewer pixels than this cannot be read by anyone.
LEGIBLE_UNIT = 5.5


def photograph(rng: Random, scene: Image.Image, unit: float) -> bytes:
    """A JPEG of `scene`, blurred no more than leaves corners of this `unit` legible."""
    picture = _lit(rng, scene)
    if rng.random() < 0.45 and unit > LEGIBLE_UNIT:
        # A small picture, enlarged again.
        factor = min(1, max(0.3, rng.uniform(LEGIBLE_UNIT, 13) / unit))
        small = picture.resize((round(scene.width * factor), round(scene.height * factor)), Image.Resampling.BILINEAR)
        if rng.random() < 0.5:
            small = small.filter(ImageFilter.UnsharpMask(1, rng.randint(40, 150), 0))
        picture = Image.open(io.BytesIO(_jpeg(small, rng.randint(65, 95)))).resize(scene.size)
    elif rng.random() < 0.6:
        blur = min(unit, 25) * rng.uniform(0.02, 0.075)
        picture = picture.filter(ImageFilter.GaussianBlur((blur * rng.uniform(0.3, 1.3), blur * rng.uniform(0.3, 1.3))))
    elif rng.random() < 0.6:
        picture = picture.filter(ImageFilter.UnsharpMask(2, rng.randint(40, 130), 0))
    return _jpeg(picture, rng.randint(55, 95))


def _lit(rng: Random, scene: Image.Image) -> Image.Image:
    size, span = scene.size, max(scene.size)
    pixels: NDArray[np.floating] = np.asarray(scene, np.float32)
    if rng.random() < 0.3:
        # Glare washes the ink out, unevenly on a textured card.
        glare = (0.4 + 0.35 * noise(rng, size, span / 2, span / 2)).clip(0, 1) * rng.uniform(0.4, 0.9)
        glare = (glare * (1 + rng.uniform(0, 0.12) * noise(rng, size, 2, 2))).clip(0, 0.86)
        pixels = pixels + (255 - pixels) * glare[..., None]
    light = rng.uniform(0.55, 1.08) * (1 + 0.08 * noise(rng, size, span, span))
    if rng.random() < 0.4:
        shadow = (noise(rng, size, span / 1.5, span / 1.5) * 2 ** rng.uniform(0, 4)).clip(0, 1)
        light = light * (1 - shadow * rng.uniform(0.25, 0.8))
    warmth = rng.gauss(0.03, 0.1)
    tint = np.array([1 + min(warmth, 0), 1 - abs(warmth) * rng.uniform(0.3, 1), 1 - 1.6 * max(warmth, 0)], np.float32)
    pixels = pixels * light[..., None] * tint + rng.uniform(-12, 14)
    pixels += noise(rng, size, 1.3, 1.3)[..., None] * rng.uniform(0, 4)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _jpeg(picture: Image.Image, quality: int) -> bytes:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=quality)
    return file.getvalue()
