"""Opening a file that nobody vouches for as an upright RGB picture, in bounded memory."""

import re
import warnings
from dataclasses import dataclass
from enum import StrEnum
from io import BytesIO

from PIL import ExifTags, Image

MOST_BYTES = 15 * 2**20
MOST_PIXELS = 50_000_000
# Pillow holds four whole copies of a WebP picture while it decodes one. No camera writes that format.
MOST_WEBP_PIXELS = 16_000_000
# JPEG's own limit. Each row costs memory, however narrow it is.
LONGEST_SIDE = 65_535
# Pictures are reduced by a whole factor, as far as leaves their long side at least this many pixels.
ENOUGH = 1_600
STRIP_ROWS = 64

# Patterns for the start of a file.
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG",
    "WebP": rb"RIFF....WEBP",
    "AVIF": rb"....ftypavi",
    "HEIC": rb"....ftyp(he|mif1|msf1)",
    "MP4": rb"....ftyp(mp4|isom)",
    "MOV": rb"....ftypqt",
    "GIF": rb"GIF8",
    "TIFF": rb"II\*\0|MM\0\*",
    "BMP": rb"BM....\0{4}",
    "JPEG XL": rb"\xff\x0a|....JXL ",
    "PDF": rb"%PDF",
    "SVG": rb"(<\?xml.{,300})?<svg",
}
_ACCEPTED = ("JPEG", "PNG", "WebP")
# By EXIF orientation. From 5 on, width and height change places.
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Cause(StrEnum):
    NOT_A_PICTURE = "not_a_picture"
    FORMAT = "format"
    DAMAGED = "damaged"
    BYTES = "bytes"
    PIXELS = "pixels"
    SIDE = "side"


class BadPicture(Exception):
    """A refusal. Its facts are the file's `format`, and the `limit` that it passes, where those apply."""

    def __init__(self, cause: Cause, **facts: str | int) -> None:
        super().__init__(cause, facts)
        self.cause, self.facts = cause, facts


@dataclass(frozen=True)
class Picture:
    # Upright and in RGB. It may be smaller than `size`.
    image: Image.Image
    # Of the whole picture, upright.
    size: tuple[int, int]


def open_picture(data: bytes) -> Picture:
    """Decode a JPEG, PNG or WebP file, or raise `BadPicture`. Every limit is checked before decoding."""
    if len(data) > MOST_BYTES:
        raise BadPicture(Cause.BYTES, limit=MOST_BYTES)
    name = _format_of(data)
    most_pixels = MOST_WEBP_PIXELS if name == "WebP" else MOST_PIXELS
    try:
        # Pillow's warnings describe the file, and nothing of it may reach a log.
        with warnings.catch_warnings(action="ignore"), Image.open(BytesIO(data), formats=[name.upper()]) as image:
            if image.width * image.height > most_pixels:
                raise Image.DecompressionBombError
            if max(image.size) > LONGEST_SIDE:
                raise BadPicture(Cause.SIDE, limit=LONGEST_SIDE)
            return _decode(image)
    except Image.DecompressionBombError:
        raise BadPicture(Cause.PIXELS, format=name, limit=most_pixels) from None
    except BadPicture:
        raise
    except Exception:  # Pillow's decoders raise errors of many kinds
        raise BadPicture(Cause.DAMAGED, format=name) from None


def _format_of(data: bytes) -> str:
    name = next((name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)
    if name is None:
        raise BadPicture(Cause.NOT_A_PICTURE)
    if name not in _ACCEPTED:
        raise BadPicture(Cause.FORMAT, format=name)
    return name


def _decode(image: Image.Image) -> Picture:
    width, height = image.size
    factor = _reduction(image)
    # A JPEG can be decoded at a half, a quarter or an eighth of its size. Other formats ignore this.
    image.draft(None, (max(1, width // factor), max(1, height // factor)))
    image.load()
    small, orientation = _reduced(image), _orientation(image)
    if orientation not in _TO_UPRIGHT:
        return Picture(small, (width, height))
    return Picture(small.transpose(_TO_UPRIGHT[orientation]), (height, width) if orientation >= 5 else (width, height))


def _reduction(image: Image.Image) -> int:
    return max(1, max(image.size) // ENOUGH)


def _orientation(image: Image.Image) -> int:
    """Broken metadata does not spoil the picture: cards are read at any angle."""
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:
        return 1


def _reduced(image: Image.Image) -> Image.Image:
    """Strip by strip, since converting the whole picture would take its memory a second time."""
    factor = _reduction(image)
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)))
    rows = factor * max(1, STRIP_ROWS // factor)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        small.paste(_in_rgb(strip).reduce(factor), (0, top // factor))
    return small


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Sixteen bits of grey, which converting would clip instead of scaling.
        return image.point(lambda value: value / 257).convert("L").convert("RGB")
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    return image.convert("RGB")
