"""The fonts and small pictures that decks and tables are drawn with."""

import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

SIZE = 96
EMOJI_FILE = "NotoColorEmoji.ttf"
# The only size that this font has.
EMOJI_SIZE = 109
# Plants, food, animals, objects and faces. The jester's card and the suits lie outside these.
EMOJI = [*range(0x1F330, 0x1F394), *range(0x1F400, 0x1F4FD), *range(0x1F600, 0x1F640), *range(0x1F910, 0x1F93A)]
UNLIKE_CARDS = re.compile(r"ital|obli|slant|thin|hair|light|it\.|math|nonuni|size|integ|varia|cmun.[ilou]\.", re.I)

Font = ImageFont.FreeTypeFont


@dataclass(frozen=True)
class Fonts:
    # Grouped by folder, so that a family with forty weights counts no more than a family with one.
    families: list[list[Font]]
    emoji: list[Image.Image]

    @classmethod
    def under(cls, folder: Path) -> "Fonts":
        families: dict[Path, list[Font]] = {}
        for path in sorted(folder.rglob("*.[ot]tf")):
            if path.name != EMOJI_FILE and not path.is_symlink() and not UNLIKE_CARDS.search(path.name):
                font = ImageFont.truetype(path, SIZE)
                # A font draws the same blank or box for every character that it lacks.
                if len({lettering(font, sign).tobytes() for sign in "AK27"}) == 4:
                    families.setdefault(path.parent, []).append(font)
        emoji = ImageFont.truetype(next(folder.rglob(EMOJI_FILE)), EMOJI_SIZE)
        return cls(list(families.values()), [_emoji(emoji, chr(code)) for code in EMOJI])

    @classmethod
    def built_in(cls) -> "Fonts":
        """Pillow's own font alone, which is enough to draw scenes for tests."""
        font = ImageFont.load_default(SIZE)
        assert isinstance(font, Font)
        return cls([[font]], [])

    def pick(self, rng: Random) -> Font:
        return rng.choice(rng.choice(self.families))


def lettering(font: Font, text: str, bold: int = 0) -> Image.Image:
    """A mask of `text`, cut to its ink."""
    left, top, right, bottom = font.getbbox(text, stroke_width=bold)
    mask = Image.new("L", (int(right - left) + 2, int(bottom - top) + 2))
    ImageDraw.Draw(mask).text((1 - left, 1 - top), text, 255, font, stroke_width=bold)
    return trimmed(mask)


def trimmed(mask: Image.Image) -> Image.Image:
    return mask.crop(mask.getbbox())


def _emoji(font: Font, character: str) -> Image.Image:
    picture = Image.new("RGBA", (136, 128))
    ImageDraw.Draw(picture).text((0, 0), character, font=font, embedded_color=True)
    return trimmed(picture)
