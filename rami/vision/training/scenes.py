"""A photo of cards on a table, with what a recogniser should find in it."""

import cmath
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from rami.vision.crops import Pose
from rami.vision.labels import JOKER, SUITS
from rami.vision.training import layouts
from rami.vision.training.camera import photograph
from rami.vision.training.decks import BACK, HEIGHT, Deck, Face, PrintedCorner
from rami.vision.training.layouts import Place
from rami.vision.training.tables import draw_table

TRAINING_SIZE = 160

Matrix = NDArray[np.float64]


@dataclass(frozen=True)
class SceneCorner:
    pose: Pose
    sign: str
    suit: str
    right: bool
    # The share of its rank, and of its suit, that nothing covers.
    rank_shown: float
    suit_shown: float

    @property
    def legible(self) -> bool:
        return self.rank_shown >= 0.4 and (self.suit_shown >= 0.3 or self.rank_shown > 0.9)


@dataclass(frozen=True)
class SceneCard:
    middle: complex
    height: float
    shown: float


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    corners: list[SceneCorner]
    cards: list[SceneCard]

    def picture(self) -> Image.Image:
        return Image.open(io.BytesIO(self.jpeg))


@dataclass(frozen=True)
class View:
    size: tuple[int, int]
    # The point of the table in the middle of the picture.
    target: complex
    scale: float
    turn: float = 0
    # How far the phone leans from straight above, in radians.
    tilt: float = 0

    def matrix(self, rng: Random) -> Matrix:
        lean = np.array([[1, 0, 0], [0, math.cos(self.tilt), 0], [0, math.sin(self.tilt) / (6 * HEIGHT), 1]])
        towards = rng.uniform(0, math.tau)
        leaning = _moving(0, towards) @ lean @ _moving(0, -towards)
        return np.asarray(_moving(complex(*self.size) / 2, self.turn, self.scale) @ leaning @ _moving(-self.target, 0))


def training_scene(rng: Random, deck: Deck) -> Scene:
    """A small view, mostly of corners at a size that the finder knows, sometimes of whole cards or a close-up."""
    unit = 2 ** rng.choices([rng.uniform(3.3, 4.9), rng.uniform(1.5, 3.1), rng.uniform(5, 6)], [78, 15, 7])[0]
    count, tight = rng.randint(3, 13), rng.choice((1, 0.8, 0.62, 0.5))
    if rng.random() < (0.25 if unit > 9 else 0.75):
        places = rng.choice((layouts.scattered, layouts.scattered, layouts.apart))(rng, deck, rng.randint(1, 9))
    else:
        places = rng.choice((layouts.fan, layouts.fan, layouts.row, layouts.column))(rng, deck, count, tight)
    signs = rng.choices([*deck.signs, JOKER, BACK], [1] * 13 + [1.3, 0.3], k=len(places))
    faces = [deck.face(sign, "" if sign == BACK else rng.choice(SUITS)) for sign in signs]
    scale, aim = unit / deck.unit, rng.choice(places)
    target = aim.middle + complex(rng.gauss(0, 24), rng.gauss(0, 24)) / scale
    if unit > 9 and rng.random() < 0.85:
        target += (deck.rank_at - complex(deck.width, HEIGHT) / 2) * cmath.rect(1, aim.turn)
    view = View((TRAINING_SIZE, TRAINING_SIZE), target, scale, rng.uniform(0, math.tau), abs(rng.gauss(0, 0.42)) % 0.9)
    laid = list(zip(faces, places, strict=True)) if rng.random() < 0.95 else []
    return draw_scene(rng, deck, laid, view, fingers=rng.choice((0, 0, 0, 0, 1, 2)))


def draw_scene(rng: Random, deck: Deck, laid: Sequence[tuple[Face, Place]], view: View, fingers: int = 0) -> Scene:
    """`laid` goes from the bottom card to the top one."""
    picture, camera = draw_table(rng, deck.fonts, view.size), view.matrix(rng)
    # Each pixel holds the number of the card that shows there, from 1.
    owners = Image.new("L", view.size)
    shadow = rng.choice((0.04, 0.15, 0.3, 0.55)), cmath.rect(rng.uniform(0.5, 2.5), rng.uniform(0, math.tau))
    matrices = [camera @ _moving(p.middle, p.turn) @ _moving(-complex(deck.width, HEIGHT) / 2, 0) for _, p in laid]
    for number, ((face, _), matrix) in enumerate(zip(laid, matrices, strict=True), 1):
        _lay(picture, owners, number, face.picture.reduce(max(1, round(0.9 / view.scale))), matrix, face, shadow)
    for _ in range(fingers):
        _cover(rng, picture, owners, HEIGHT * view.scale)
    corners, cards, owned = [], [], np.asarray(owners)
    for number, ((face, _), matrix) in enumerate(zip(laid, matrices, strict=True), 1):
        shows = owned == number
        if not shows.any():
            continue
        corners += [_seen(face, corner, matrix, shows) for corner in face.corners]
        if face.sign != BACK:
            top, middle, bottom = _project(matrix, deck.width / 2 + np.array([0, 0.5j, 1j]) * HEIGHT)
            spots = complex(deck.width, HEIGHT) / 2 + _grid(deck.width * 0.45, HEIGHT * 0.45)
            cards.append(SceneCard(middle, abs(bottom - top), _shown(_project(matrix, spots), shows)))
    corners = [corner for corner in corners if corner.rank_shown or corner.suit_shown]
    return Scene(photograph(rng, picture, deck.unit * view.scale), corners, [card for card in cards if card.shown])


def _moving(to: complex, turn: float, scale: float = 1) -> Matrix:
    way = cmath.rect(scale, turn)
    return np.array([[way.real, -way.imag, to.real], [way.imag, way.real, to.imag], [0, 0, 1]])


def _project(matrix: Matrix, points: NDArray[np.complex128]) -> NDArray[np.complex128]:
    x, y, depth = matrix @ np.array([points.real, points.imag, np.ones(len(points))])
    return np.asarray((x + 1j * y) / depth)


def _lay(
    picture: Image.Image,
    owners: Image.Image,
    number: int,
    card: Image.Image,
    matrix: Matrix,
    face: Face,
    shadow: tuple[float, complex],
) -> None:
    width, height = face.picture.size
    outline = _project(matrix, np.array([0, width, height * 1j, width + height * 1j]))
    left, top = max(0, int(outline.real.min())), max(0, int(outline.imag.min()))
    size = (
        min(picture.width, int(outline.real.max()) + 1) - left,
        min(picture.height, int(outline.imag.max()) + 1) - top,
    )
    if min(size) <= 0:
        return
    back = _moving(0, 0, card.height / height) @ np.linalg.inv(matrix) @ _moving(complex(left, top), 0)
    card = card.transform(
        size, Image.Transform.PERSPECTIVE, tuple((back / back[2, 2]).flat)[:8], Image.Resampling.BILINEAR
    )
    mask, (depth, offset) = card.getchannel("a"), shadow
    dim = Image.fromarray((np.asarray(mask) * np.float32(depth / 2)).astype(np.uint8))
    for way in (offset, offset / 2, -offset / abs(offset)):
        picture.paste((0, 0, 0), (left + round(way.real), top + round(way.imag)), dim)
    picture.paste(card, (left, top), card)
    owners.paste(number, (left, top), mask.convert("1", dither=Image.Dither.NONE))


def _cover(rng: Random, picture: Image.Image, owners: Image.Image, card_height: float) -> None:
    tip = complex(rng.uniform(0, picture.width), rng.uniform(0, picture.height))
    root, radius = tip + cmath.rect(card_height, rng.uniform(0, math.tau)), card_height * rng.uniform(0.06, 0.11)
    tone = rng.uniform(0.35, 1)
    for sheet, ink in ((picture, (round(240 * tone), round(185 * tone), round(160 * tone))), (owners, 0)):
        draw = ImageDraw.Draw(sheet)
        draw.line((tip.real, tip.imag, root.real, root.imag), ink, round(2 * radius))
        draw.circle((tip.real, tip.imag), radius, ink)


def _seen(face: Face, corner: PrintedCorner, matrix: Matrix, shows: NDArray[np.bool_]) -> SceneCorner:
    at, down = corner.pose.at, corner.pose.down
    rank, suit = _project(matrix, np.array([at, at + down]))
    rank_shown = _shown(_project(matrix, at + _grid(corner.reach * 0.9, 0.42) * abs(down)), shows)
    suit_shown = _shown(_project(matrix, at + down + _grid(0.27, 0.3) * abs(down)), shows)
    pose = Pose(complex(rank), complex(suit - rank))
    return SceneCorner(pose, face.sign, face.suit, corner.right, rank_shown, suit_shown)


_STEPS = np.linspace(-1, 1, 7)


def _grid(across: float, down: float) -> NDArray[np.complex128]:
    return np.asarray((_STEPS * across + _STEPS[:, None] * down * 1j).ravel())


def _shown(points: NDArray[np.complex128], shows: NDArray[np.bool_]) -> float:
    x, y = np.floor(points.real).astype(int), np.floor(points.imag).astype(int)
    inside = (x >= 0) & (y >= 0) & (x < shows.shape[1]) & (y < shows.shape[0])
    return float(shows[y[inside], x[inside]].sum() / len(points))
