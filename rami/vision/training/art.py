"""Stand-ins for the pictures on cards. The networks need only learn that these are not corners."""

import cmath
from random import Random

from PIL import Image, ImageDraw

Colour = tuple[int, int, int]

COURT_COLOURS = [(200, 30, 40), (235, 195, 40), (30, 60, 150), (25, 25, 30), (60, 160, 200), (50, 130, 70)]


def any_colour(rng: Random, low: int = 0, high: int = 255) -> Colour:
    return rng.randint(low, high), rng.randint(low, high), rng.randint(low, high)


def stamp(picture: Image.Image, mask: Image.Image, ink: Colour, middle: complex) -> None:
    """Print a mask in `ink`, or a coloured picture as it is."""
    place = round(middle.real - mask.width / 2), round(middle.imag - mask.height / 2)
    picture.paste(ink if mask.mode == "L" else mask, place, mask)


def sized(mask: Image.Image, width: float, height: float) -> Image.Image:
    return mask.resize((max(1, round(width)), max(1, round(height))), Image.Resampling.BILINEAR)


def draw_figure(rng: Random, width: int, height: int, pips: list[Image.Image], plain: bool = False) -> Image.Image:
    """Robes, hatching and curls, wider towards the bottom, on a clear ground. `plain` is black and white."""
    figure = Image.new("RGBA", (width, height))
    draw = ImageDraw.Draw(figure)
    paper, line = (250, 248, 240), rng.choice([(20, 20, 25), (30, 40, 120)])
    colours = [paper, line] if plain else [paper, *COURT_COLOURS[:2], *rng.sample(COURT_COLOURS, 3)]
    for size in [0.45] * 7 + [0.2] * 22 + [0.09] * 30:
        y = rng.random() ** 0.6
        middle = complex(width * rng.gauss(0.5, 0.07 + 0.22 * y), height * y)
        reach, colour = size * width * rng.uniform(0.4, 1) * (0.3 + 0.7 * y), rng.choice(colours)
        way = cmath.rect(reach, rng.uniform(0, cmath.tau))
        match rng.randrange(7):
            case 0 | 1 | 2:
                turns = sorted(rng.uniform(0, cmath.tau) for _ in range(rng.randint(3, 7)))
                points = [middle + cmath.rect(reach, turn) for turn in turns]
                draw.polygon([(p.real, p.imag) for p in points], colour, line)
            case 3:
                for n in range(rng.randint(3, 8)):
                    start = middle + way * 1j / reach * n * 4
                    draw.line((start.real, start.imag, (start + way).real, (start + way).imag), line, rng.randint(1, 2))
            case 4:
                box = (middle.real - reach, middle.imag - reach, middle.real + reach, middle.imag + reach)
                draw.arc(box, rng.randrange(360), rng.randrange(360), rng.choice((line, colour)), rng.randint(1, 7))
            case 5:
                draw.circle((middle.real, middle.imag), reach / 3, colour, line, rng.randint(1, 2))
            case _:
                pip = sized(rng.choice(pips), *[rng.randint(7, 16)] * 2).rotate(rng.randrange(360))
                for n in range(rng.randint(1, 5)):
                    stamp(figure, pip, colour, middle + way / reach * n * pip.width * 1.2)
    return figure


def draw_back(rng: Random, card: Image.Image) -> None:
    border = rng.choice((0, 12, 18))
    ink = rng.choice([(170, 30, 40), (30, 50, 130), any_colour(rng, 0, 180)])
    back = Image.new("RGB", (card.width - 2 * border, card.height - 2 * border), ink)
    draw, step, rings = ImageDraw.Draw(back), rng.randint(8, 30), rng.random() < 0.5
    for x in range(0, back.width + step, step):
        for y in range(0, back.height + step, step):
            draw.regular_polygon((x, y, step * 0.6), 12 if rings else 4, 45, outline="white")
    for down in rng.choice(([], [0.5], [0.28, 0.72])):
        draw.circle((back.width / 2, back.height * down), 45, ink, "white", 4)
    card.paste(back, (border, border))
