"""What cards lie on, and what lies about: wood, cloth, carpet, papers, objects."""

import string
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageOps

from rami.vision.training.art import any_colour, sized, stamp
from rami.vision.training.fonts import Fonts, lettering

SURFACES = [
    (120, 75, 40),
    (175, 130, 85),
    (40, 120, 70),
    (25, 25, 30),
    (225, 220, 205),
    (240, 240, 240),
    (140, 125, 95),
]
CHARACTERS = string.ascii_letters + string.ascii_uppercase + string.digits * 3 + "     $%&.-"


def noise(rng: Random, size: tuple[int, int], across: float, down: float) -> NDArray[np.float32]:
    """Smooth noise of deviation about 1, whose blotches are `across` by `down` pixels."""
    shape = (int(size[1] / down) + 2, int(size[0] / across) + 2)
    coarse = np.random.default_rng(rng.getrandbits(32)).standard_normal(shape, np.float32)
    return np.asarray(Image.fromarray(coarse).resize(size, Image.Resampling.BICUBIC))


def draw_table(rng: Random, fonts: Fonts, size: tuple[int, int]) -> Image.Image:
    grain, rough = 2 ** rng.uniform(0.3, 3), rng.choice((0.02, 0.06, 0.15, 0.35))
    stretch = rng.choice((1, 1, 3, 20))
    shade = 1 + rough * noise(rng, size, grain * stretch, grain) + rough / 2 * noise(rng, size, 25 * stretch, 25)
    colour = rng.choice(SURFACES) if rng.random() < 0.7 else any_colour(rng)
    table = Image.fromarray((shade[..., None] * np.array(colour, np.float32)).clip(0, 255).astype(np.uint8))
    if rng.random() < 0.2:
        _weave(rng, table)
    if size[0] == size[1]:
        table = table.rotate(rng.randrange(4) * 90)
    for _ in range(rng.choice((0, 0, 1, 2, 5))):
        drop_clutter(rng, fonts, table)
    return table


def drop_clutter(rng: Random, fonts: Fonts, table: Image.Image) -> None:
    match rng.randrange(5):
        case 0 | 1 if fonts.emoji:
            thing = sized(rng.choice(fonts.emoji), rng.uniform(20, 200), rng.uniform(20, 200))
        case 2:
            thing = _line(rng, fonts, rng.uniform(10, 50))
            thing = Image.merge("RGBA", [*Image.new("RGB", thing.size, any_colour(rng)).split(), thing])
        case _:
            thing = _paper(rng, fonts)
    thing = thing.rotate(rng.uniform(0, 360), Image.Resampling.BILINEAR, expand=True)
    stamp(table, thing, (0, 0, 0), complex(rng.uniform(0, table.width), rng.uniform(0, table.height)))


def _line(rng: Random, fonts: Fonts, height: float) -> Image.Image:
    mask = lettering(fonts.pick(rng), rng.choice("AKQJDRV123456789") + "".join(rng.choices(CHARACTERS, k=7)))
    return sized(mask, mask.width * height / mask.height, height)


def _paper(rng: Random, fonts: Fonts) -> Image.Image:
    """A score pad, a book, a napkin or a remote control: what could be taken for a card."""
    light = rng.random() < 0.75
    width = round(2 ** rng.uniform(4.6, 7.8))
    paper = Image.new("RGB", (width, round(width * rng.uniform(0.6, 1.8))), any_colour(rng, 225 if light else 0))
    ink = rng.choice([(20, 20, 20), (20, 20, 20), (190, 30, 40), (30, 40, 140)]) if light else any_colour(rng)
    height = 2 ** rng.uniform(2, 4.8)
    if rng.random() < 0.8:
        lines = [_line(rng, fonts, height) for _ in range(3)]
        for y in range(round(height), paper.height, round(height * rng.uniform(1.1, 2))):
            x = rng.randint(2, 12)
            while x < width:
                line = rng.choice(lines)
                paper.paste(ink, (x, y - line.height // 2), line)
                x += line.width + round(height * rng.uniform(0.4, 2))
    return ImageOps.expand(paper, rng.choice((0, 2, 6)), rng.choice(("white", any_colour(rng)))).convert("RGBA")


def _weave(rng: Random, table: Image.Image) -> None:
    """Checks, planks or a printed cloth."""
    draw, step = ImageDraw.Draw(table, "RGBA"), rng.randint(10, 90)
    ink, width = (*any_colour(rng), rng.randint(60, 230)), rng.randint(1, step // 2)
    if rng.random() < 0.35:
        sides = rng.choice((3, 4, 6, 20))
        for x in range(0, table.width, step):
            for y in range(0, table.height, step):
                draw.regular_polygon((x, y, width + 1), sides, 45, ink)
        return
    slant = rng.uniform(-0.5, 0.5) * table.height
    for at in range(-max(table.size), 2 * max(table.size), step):
        draw.line((at, 0, at + slant, table.height), ink, width)
        draw.line((0, at, table.width, at - slant), ink, width if step % 2 else 0)
