"""A deck that no maker has printed: its lettering, its proportions and each of its cards."""

from dataclasses import dataclass
from functools import cached_property
from random import Random

from PIL import Image, ImageDraw, ImageOps

from rami.vision.crops import Pose
from rami.vision.labels import FRENCH, JOKER, SIGNS
from rami.vision.training.art import Colour, any_colour, draw_back, draw_figure, sized, stamp
from rami.vision.training.fonts import Fonts, lettering
from rami.vision.training.pips import draw_star, draw_suits
from rami.vision.training.strokes import Alphabet

HEIGHT = 350
BACK = "back"
# The pips in the top half of a card, from its middle to the edge of their field. Most are repeated in the other half.
PAIRED_PIPS = {
    2: [-1j],
    3: [-1j],
    4: [-1 - 1j, 1 - 1j],
    5: [-1 - 1j, 1 - 1j],
    6: [-1 - 1j, 1 - 1j, -1],
    7: [-1 - 1j, 1 - 1j, -1],
    8: [-1 - 1j, 1 - 1j, -1, -0.5j],
    9: [-1 - 1j, 1 - 1j, -1 - 0.34j, 1 - 0.34j],
    10: [-1 - 1j, 1 - 1j, -1 - 0.34j, 1 - 0.34j, -0.67j],
}
LONE_PIP = {3: 0j, 5: 0j, 7: -0.5j, 9: 0j}


@dataclass(frozen=True)
class PrintedCorner:
    pose: Pose
    right: bool
    # Half the width of its rank, in units.
    reach: float


@dataclass(frozen=True)
class Face:
    # With its alpha premultiplied, which Pillow would otherwise do at every turning and shrinking.
    picture: Image.Image
    sign: str
    suit: str
    corners: list[PrintedCorner]


class Deck:
    def __init__(self, rng: Random, fonts: Fonts, french: bool, four_corners: bool, jumbo: bool) -> None:
        self.rng, self.fonts, self.french, self.four_corners, self.jumbo = rng, fonts, french, four_corners, jumbo
        between = rng.uniform
        self.width = rng.randint(220, 254)
        self.paper = (255 - rng.randrange(8), 255 - rng.randrange(12), 255 - rng.randrange(25))
        red, black = (rng.randint(165, 235), rng.randint(10, 55), rng.randint(15, 65)), any_colour(rng, 5, 45)
        self.inks: dict[str, Colour] = {"C": black, "D": red, "H": red, "S": black}
        if rng.random() < 0.05:
            self.inks |= {"C": (20, 130, 60), "D": rng.choice([(30, 80, 200), (235, 130, 20)])}
        self.pips = draw_suits(rng)
        self.pip_shape = between(0.72, 1.05)
        self.font, self.bold = fonts.pick(rng), rng.choice((0, 0, 1, 2, 3))
        self.alphabet = Alphabet(rng) if rng.random() < 0.5 else None
        self.rank_height = between(52, 78) if jumbo else between(24, 42)
        self.narrowing = between(0.85, 1.1) if self.alphabet else between(0.6, 1.1)
        self.widest = self.rank_height * between(0.66, 1.0 if jumbo else 1.15)
        self.suit_height = self.rank_height * between(0.52, 0.92)
        self.unit = (self.rank_height + self.suit_height) / 2 + self.rank_height * between(0.06, 0.3)
        self.rank_at = complex(self.widest / 2 + between(3, 13), self.rank_height / 2 + between(8, 20))
        self.margin = self.rank_at.real + self.widest * between(0.38, 0.62)
        self.pip_height = between(28, 44) if jumbo else between(44, 60 if four_corners else 70)
        self.clearance = between(0.42, 0.62)
        self.framed = rng.random() < 0.75
        self._faces: dict[tuple[str, str], Face] = {}

    @classmethod
    def any(cls, rng: Random, fonts: Fonts) -> "Deck":
        french = rng.random() < 0.4
        return cls(rng, fonts, french, rng.random() < (0.85 if french else 0.25), rng.random() < 0.15)

    @property
    def signs(self) -> list[str]:
        foreign = FRENCH.values() if self.french else FRENCH
        return [sign for sign in SIGNS if sign not in foreign and sign != JOKER]

    def face(self, sign: str, suit: str = "") -> Face:
        """Jokers differ by `suit`, which gives their colour."""
        if (sign, suit) not in self._faces:
            card, corners = Image.new("RGB", (self.width, HEIGHT), self.paper), []
            if sign == BACK:
                draw_back(self.rng, card)
            elif sign == JOKER:
                corners = self._print_joker(card, self.inks[suit])
            else:
                self._print_middle(card, sign, suit)
                corners = self._print_corners(card, self._corner(sign, suit), self.inks[suit], self.unit)
            card.putalpha(self._outline)
            self._faces[sign, suit] = Face(card.convert("RGBa"), sign, suit, corners)
        return self._faces[sign, suit]

    @cached_property
    def _outline(self) -> Image.Image:
        mask = Image.new("L", (self.width, HEIGHT))
        ImageDraw.Draw(mask).rounded_rectangle((1, 1, self.width - 2, HEIGHT - 2), self.rng.randint(9, 20), 255)
        return mask

    @cached_property
    def _figures(self) -> list[Image.Image]:
        return [draw_figure(self.rng, 170, 150, list(self.pips.values())) for _ in range(3)]

    def _pip(self, suit: str, height: float) -> Image.Image:
        return sized(self.pips[suit], height * self.pip_shape * (0.92 if suit == "D" else 1), height)

    def _corner(self, sign: str, suit: str) -> list[tuple[Image.Image, float]]:
        rank = self.alphabet.mask(sign) if self.alphabet else lettering(self.font, sign, self.bold)
        width = rank.width / rank.height * self.rank_height * self.narrowing
        rank = sized(rank, min(width, self.widest * (1.1 if sign == "10" else 1)), self.rank_height)
        return [(rank, 0), (self._pip(suit, self.suit_height), self.unit)]

    def _print_corners(
        self, card: Image.Image, marks: list[tuple[Image.Image, float]], ink: Colour, unit: float
    ) -> list[PrintedCorner]:
        """`marks` are what a corner shows, each with its distance below the rank."""
        corners, far, reach = [], complex(self.width, HEIGHT), marks[0][0].width / 2 / unit
        for right in (False, True)[: 1 + self.four_corners]:
            at = self.width - self.rank_at.conjugate() if right else self.rank_at
            for mask, below in marks:
                _stamp_twice(card, mask, ink, at + below * 1j)
            corners += [PrintedCorner(pose, right, reach) for pose in (Pose(at, unit * 1j), Pose(far - at, -unit * 1j))]
        return corners

    def _print_middle(self, card: Image.Image, sign: str, suit: str) -> None:
        middle, ink, pip = complex(self.width, HEIGHT) / 2, self.inks[suit], self._pip(suit, self.pip_height)
        if sign in "JQKVDR":
            self._print_court(card, pip, ink)
        elif sign in ("A", "1"):
            stamp(card, self._pip(suit, self.pip_height * self.rng.choice((1, 1, 1.5, 2.4))), ink, middle)
            if self.rng.random() < 0.4:
                self._print_words(card, ink, middle + 85j)
        else:
            across = max(pip.width * 0.55, middle.real - self.margin - pip.width * self.clearance)
            down = middle.imag - (105 if self.jumbo else self.rank_at.imag + pip.height * 0.55)
            for place in PAIRED_PIPS[int(sign)]:
                _stamp_twice(card, pip, ink, middle + complex(place.real * across, place.imag * down))
            if int(sign) in LONE_PIP:
                stamp(card, pip, ink, middle + LONE_PIP[int(sign)] * down)
        if self.jumbo and self.framed:
            ImageDraw.Draw(card).rectangle((self.margin, 60, self.width - self.margin, HEIGHT - 60), outline=ink)

    def _print_court(self, card: Image.Image, pip: Image.Image, ink: Colour) -> None:
        # French figures spread under the corners, and their frame passes through them.
        side = self.margin * (0.55 if self.french and not self.jumbo else 1)
        top = 60 if self.jumbo else self.rank_at.imag * self.rng.uniform(0.6, 1.2)
        figure = sized(self.rng.choice(self._figures), self.width - 2 * side, HEIGHT / 2 - top)
        _stamp_twice(card, figure, ink, complex(self.width / 2, HEIGHT / 2 - figure.height / 2))
        draw = ImageDraw.Draw(card)
        if self.framed:
            draw.rectangle((side, top, self.width - side, HEIGHT - top), None, (40, 50, 110), self.rng.randint(1, 2))
        if side < self.margin:
            blank = Image.new("L", (round(self.widest + 4), round(self.unit * 2.05)), 255)
            for x in (self.rank_at.real, self.width - self.rank_at.real):
                _stamp_twice(card, blank, self.paper, complex(x, self.rank_at.imag + self.unit * 0.45))
        pip = sized(pip, pip.width * 0.8, pip.height * 0.8)
        x = self.margin + pip.width / 2 + 3
        _stamp_twice(card, pip, ink, complex(self.rng.choice((x, x, self.width - x)), top + pip.height / 2 + 6))

    def _print_words(self, card: Image.Image, ink: Colour, middle: complex) -> None:
        words = lettering(
            self.fonts.pick(self.rng), self.rng.choice(("JOKER", "PLAYING CARDS", "Paris 1848", "No 808"))
        )
        stamp(card, sized(words, self.rng.uniform(50, 120), self.rng.uniform(9, 22)), ink, middle)

    def _print_joker(self, card: Image.Image, ink: Colour) -> list[PrintedCorner]:
        rng, middle = self.rng, complex(self.width, HEIGHT) / 2
        jester = draw_figure(rng, 150, 230, list(self.pips.values()), plain=rng.random() < 0.4)
        if self.fonts.emoji and rng.random() < 0.4:
            jester = sized(rng.choice(self.fonts.emoji), 140, rng.uniform(140, 220))
        stamp(card, ImageOps.flip(jester) if rng.random() < 0.3 else jester, ink, middle)
        if rng.random() < 0.4:
            self._print_words(card, ink, middle + rng.choice((-140j, 135j)))
        if rng.random() < 0.08:
            return []
        ink = ink if rng.random() < 0.8 else any_colour(rng, 0, 170)
        marks, unit = self._joker_word() if rng.random() < 0.6 else self._joker_emblem()
        return self._print_corners(card, marks, ink, unit)

    def _joker_word(self) -> tuple[list[tuple[Image.Image, float]], float]:
        rng, font = self.rng, self.fonts.pick(self.rng)
        word = rng.choice(["JOKER"] * 7 + ["Joker", "Joker", "JOLLY"])
        step = rng.uniform(16, max(32, self.rank_height * 0.7))
        width, first = min(self.widest, step * rng.uniform(0.6, 1.05)), step * 0.4 - self.rank_height / 2
        if rng.random() < 0.15:
            mask = lettering(font, word, self.bold).rotate(rng.choice((90, 270)), expand=True)
            return [(sized(mask, width, step * 4), first + step * 1.6)], step * 1.5
        if rng.random() < 0.2 and not self.four_corners:
            mask = sized(lettering(font, word, self.bold), step * rng.uniform(2.2, 3.6), step)
            return [(ImageOps.expand(mask, (round(mask.width - step), 0, 0, 0)), 0)], step * 1.5
        if rng.random() < 0.15:
            word = "*" + word
        letters = [draw_star(rng) if letter == "*" else lettering(font, letter, self.bold) for letter in word]
        heights = [step * rng.uniform(0.72, 0.92)] * len(word)
        # Some makers print the J large, as a jack's is, and the rest small.
        if rng.random() < 0.3:
            heights = [step * rng.uniform(0.9, 1.2)] + [step * rng.uniform(0.5, 0.75)] * (len(word) - 1)
        marks = [
            (sized(mask, min(width, tall * mask.width / mask.height * 1.2), tall), first + step * n)
            for n, (mask, tall) in enumerate(zip(letters, heights, strict=True))
        ]
        if rng.random() < 0.15:
            marks.append((sized(draw_star(rng), width, width), first + step * len(word)))
        return marks, step * 1.7

    def _joker_emblem(self) -> tuple[list[tuple[Image.Image, float]], float]:
        rng, size = self.rng, self.widest * self.rng.uniform(0.85, 1.15)
        match rng.randrange(5):
            case 0 if self.fonts.emoji:
                emblem = rng.choice(self.fonts.emoji)
            case 1:
                emblem = draw_figure(rng, 60, 60, list(self.pips.values()), plain=rng.random() < 0.6)
            case 2:
                emblem = lettering(self.fonts.pick(rng), rng.choice(("$", "US", "J", "Jo", "&", "§")), self.bold)
            case _:
                emblem = draw_star(rng)
        marks = [(sized(emblem, size, size * rng.uniform(1, 1.25)), 0.0)]
        if rng.random() < 0.25:
            marks.append((sized(draw_star(rng), size * 0.75, size * 0.75), size * 1.2))
        return marks, size * 1.2


def _stamp_twice(card: Image.Image, mask: Image.Image, ink: Colour, middle: complex) -> None:
    """Print a mark, and the same mark for the player opposite."""
    stamp(card, mask, ink, middle)
    stamp(card, mask.transpose(Image.Transpose.ROTATE_180), ink, complex(*card.size) - middle)
